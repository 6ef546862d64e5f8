"""The real process against a stand-in for Discord on 127.0.0.1: a lecture hall, then a long day."""

import asyncio
import random
import tempfile
import time

import psutil

from tests.bot.standin import Exchange, StandIn

CROWD = 300
LONG_DAY = 2000


def own_data(user: int) -> str:
    """Eleven points, of which the first is the user's own."""
    rng = random.Random(user)
    return f"(0, {user}) " + " ".join(f"({x}, {user + 5 * x + rng.randint(-9, 9)})" for x in range(1, 11))


async def rush(discord: StandIn, url: str) -> None:
    async with discord.bot(url, workers=2):
        await discord.ready()
        await asyncio.sleep(3)
        crowd: dict[int, Exchange] = {}
        start = time.perf_counter()
        for user in range(CROWD):
            await asyncio.sleep(start + 0.95 * user / CROWD - time.perf_counter())
            crowd[user + 1] = await discord.slash(user + 1, "fit", data=own_data(user + 1))
        sending = time.perf_counter() - start
        await asyncio.gather(*(exchange.answer() for exchange in crowd.values()))
    right = sum(
        f"pairs: (0, {user})," in each.text and bool(each.files) and "Edit data" in each.text
        for user, each in crowd.items()
    )
    print(
        f"{CROWD} /fit sent in {sending:.2f} s; {right} answered with their own data, a picture and buttons"
    )
    print(
        "slowest acknowledgement: "
        f"{max(each.acknowledged_at - each.sent_at for each in crowd.values()):.2f} s"
    )
    print(f"slowest answer: {max(each.answered_at - each.sent_at for each in crowd.values()):.1f} s")


async def long_day(discord: StandIn, url: str) -> None:
    follow_ups = (("predict", {"x": "5"}), ("explain", {"topic": "r2"}), ("test", {}), ("diagnose", {}))

    async def visit(user: int) -> None:
        for command, options in (("fit", {"data": own_data(user)}), *follow_ups):
            assert "plot.png" in await (await discord.slash(user, command, **options)).answer()

    async with discord.bot(url, workers=1) as process:
        await discord.ready()
        for first in range(0, LONG_DAY // 5, 4):
            await asyncio.gather(*(visit(1000 + first + offset) for offset in range(4)))
            discord.exchanges.clear()
            if (replies := 5 * (first + 4)) % 400 == 0:
                main = psutil.Process(process.pid)
                resident = sum(each.memory_info().rss for each in (main, *main.children(recursive=True)))
                print(
                    f"one worker, after {replies} replies: {resident / 1e6:.0f} MB resident in all processes"
                )


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn().serving() as discord:
            await rush(discord, f"sqlite:///{folder}/rush.db")
            await long_day(discord, f"sqlite:///{folder}/day.db")


if __name__ == "__main__":
    asyncio.run(main())
