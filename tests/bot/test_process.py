"""The real process, against a stand-in for Discord."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from bot.cli import main
from tests.bot.standin import TOKEN, StandIn
from tests.samples import EXAM, table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
async def discord():
    async with StandIn().serving() as standin:
        yield standin


def own_data(user):
    """Data whose slope is the user's number."""
    return f"(0, 1) (1, {1 + user}) (2, {1 + 2 * user})"


async def output(process):
    return (await asyncio.wait_for(process.communicate(), 60))[0].decode()


def still_running(processes):
    return [
        each for each in psutil.wait_procs(processes, timeout=10)[1] if each.status() != psutil.STATUS_ZOMBIE
    ]


@pytest.mark.parametrize(
    ("token", "settings", "advice"),
    [
        ("", {}, "Set DISCORD_TOKEN"),
        ("wrong", {}, "rejected DISCORD_TOKEN"),
        (TOKEN, {"workers": "many"}, "LINREG_WORKERS"),
    ],
)
async def test_bad_settings_end_with_one_line(discord, sqlite_url, token, settings, advice):
    async with discord.bot(sqlite_url, token, **settings) as process:
        (line,) = (await output(process)).splitlines()
    assert advice in line and process.returncode == 78


async def test_a_crowd_is_answered_and_sigterm_finishes_the_work_in_hand(discord, sqlite_url):
    async with discord.bot(sqlite_url) as process:
        await discord.ready()
        children = psutil.Process(process.pid).children(recursive=True)
        crowd = {user: await discord.slash(user, "fit", data=own_data(user)) for user in range(2, 62)}
        await asyncio.gather(*(exchange.acknowledged.wait() for exchange in crowd.values()))
        assert not all(exchange.answered.is_set() for exchange in crowd.values())
        process.send_signal(signal.SIGTERM)
        logged = await output(process)
    for user, exchange in crowd.items():
        assert f"ŷ = 1 + {user}x" in exchange.text and exchange.files[0].startswith(b"\x89PNG")
    assert process.returncode == 0 and len(children) >= 2 and not still_running(children)
    assert "Invite link: https://discord.com/oauth2/authorize?client_id=1000" in logged
    assert TOKEN not in logged and "(0, 1)" not in logged and "Traceback" not in logged


async def test_it_rides_out_discords_faults(discord, sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setenv("LINREG_HEALTH_FILE", str(tmp_path / "alive"))
    assert main(["health"]) == 1
    async with discord.bot(sqlite_url, workers=1, health_file=tmp_path / "alive"):
        await discord.ready()
        discord.faults = [("POST", 429), ("PATCH", 502), ("PATCH", 429)]
        retried = await discord.slash(1, "fit", data=EXAM)
        assert (
            "4.8274" in await retried.answer()
            and retried.files[0].startswith(b"\x89PNG")
            and not discord.faults
        )
        assert "could not download" in await (await discord.slash(1, "fit", file=("gone.csv", None))).answer()
        await discord.sockets[0].close(code=4000)
        assert await discord.ready() == "resumed"
        assert "178.89" in await (await discord.slash(1, "predict", x="73")).answer()
        for _ in range(150):
            if main(["health"]) == 0:
                break
            await asyncio.sleep(0.2)
        assert main(["health"]) == 0
    os.utime(tmp_path / "alive", (0, 0))
    assert main(["health"]) == 1


async def test_one_persons_large_files_do_not_starve_the_others(discord, sqlite_url):
    large = table(range(100_000), (row % 977 for row in range(100_000))).encode()
    async with discord.bot(sqlite_url):
        await discord.ready()
        uploads = [await discord.slash(1, "fit", file=("large.csv", large)) for _ in range(4)]
        others = [await discord.slash(user, "fit", data=own_data(user)) for user in range(2, 8)]
        await asyncio.gather(*(exchange.answer() for exchange in others))
        assert sum(exchange.answered.is_set() for exchange in uploads) <= 1
        assert "100,000 pairs" in await uploads[0].answer()


async def test_every_confirmed_save_survives_sigkill(discord, sqlite_url):
    async with discord.bot(sqlite_url) as process:
        await discord.ready()
        children = psutil.Process(process.pid).children(recursive=True)
        crowd = {user: await discord.slash(user, "fit", data=own_data(user)) for user in range(2, 82)}
        await crowd[20].answer()
        process.kill()
    confirmed = [user for user, exchange in crowd.items() if "Edit data" in exchange.text]
    assert 0 < len(confirmed) < len(crowd) and not still_running(children)
    async with discord.bot(sqlite_url, workers=1):
        await discord.ready()
        for user in confirmed:
            assert f"ŷ = {1 + user} at x = 1" in await (await discord.slash(user, "predict", x="1")).answer()
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_two_shards_start_at_once_and_share_a_database(discord, any_url):
    def shard(number):
        return discord.bot(any_url, workers=1, shard_count=2, shard_ids=number)

    async with shard(0), shard(1):
        await discord.ready()
        await discord.ready()
        assert "4.8274" in await (await discord.slash(1, "fit", data=EXAM, shard=0)).answer()
        assert "178.89" in await (await discord.slash(1, "predict", x="73", shard=1)).answer()
