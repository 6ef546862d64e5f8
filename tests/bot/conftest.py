"""The real bot under simcord, with a class of people in two servers."""

import asyncio
import os
from dataclasses import dataclass

import discord
import pytest
import simcord
from sqlalchemy import text

from bot.app import create_bot
from bot.store.database import Database
from bot.workers import Workers
from tests.bot.reading import checked


class Person:
    """Someone in a channel. Each action returns the one message that answers it, or the form that opened."""

    def __init__(self, actor, channel):
        self.actor, self.channel = actor, channel

    async def slash(self, command, /, **options):
        return checked(await self.actor.slash(self.channel, command, **options))

    async def press(self, seen, label):
        return checked(await self.actor.click(seen.message, label=label))

    async def choose(self, seen, placeholder, value):
        return checked(
            await self.actor.select(seen.message, [value], custom_id=seen.menus[placeholder]["custom_id"])
        )

    async def submit(self, form, **values):
        return checked(await self.actor.submit_modal(form.result, {**form.filled, **values}))


@dataclass
class Classroom:
    env: simcord.Env
    ana: Person
    ben: Person
    ta: Person
    elsewhere: Person
    """The TA again, in another server."""

    @property
    def bot(self):
        return self.env.bot

    def wait(self, *, minutes=0, days=0):
        database = self.bot.store.database
        database.clock = lambda clock=database.clock, by=60 * minutes + 86400 * days: clock() + by

    async def restart(self):
        workers = self.bot.workers
        bot = create_bot()
        bot.workers = workers
        await self.env.restart_bot(bot)

    @property
    def public_text(self):
        return "\n".join(
            str(message.components)
            for message in self.ben.channel.history(viewer=self.ben.actor)
            if not message.flags.ephemeral
        )


class LastingWorkers(Workers):
    """Real workers that outlive each test's bot, since starting them takes seconds."""

    pools = []  # noqa: RUF012

    async def start(self):
        if not self.pools:
            await super().start()
            LastingWorkers.pools = self._pools
            return
        self._pools, self._idle = self.pools, asyncio.Queue()
        for slot in range(self.count):
            self._idle.put_nowait(slot)

    async def close(self):
        pass


@pytest.fixture(scope="session", autouse=True)
def stop_workers():
    yield
    for pool in LastingWorkers.pools:
        pool.stop()
        pool.join()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'data' / 'tutor.db'}"


@pytest.fixture(params=["sqlite", "postgresql"])
async def any_url(request, sqlite_url):
    """Each kind of database, empty. PostgreSQL needs LINREG_TEST_POSTGRES_URL, and is wiped."""
    if request.param == "sqlite":
        return sqlite_url
    url = os.environ.get("LINREG_TEST_POSTGRES_URL") or pytest.skip("LINREG_TEST_POSTGRES_URL is not set")
    database = Database(url)
    async with database.writing() as connection:
        await connection.execute(text("DROP SCHEMA public CASCADE"))
        await connection.execute(text("CREATE SCHEMA public"))
    await database.close()
    return url


@pytest.fixture
def simcord_bot(sqlite_url, monkeypatch):
    for name in [name for name in os.environ if name.startswith("LINREG_") and "TEST" not in name]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LINREG_DATABASE_URL", sqlite_url)
    monkeypatch.setenv("LINREG_REQUESTS_PER_MINUTE", "1000")
    bot = create_bot()
    bot.workers = LastingWorkers(1)
    return bot


@pytest.fixture
def room(simcord_env):
    env = simcord_env
    env.settle_timeout = 30
    course, other = env.create_guild("Stats 101"), env.create_guild("Physics")
    staff = discord.Permissions(manage_messages=True, manage_guild=True)
    channel, ta = course.create_text_channel("homework"), env.create_user("ta")
    return Classroom(
        env,
        *(Person(course.add_member(env.create_user(name)), channel) for name in ("ana", "ben")),
        Person(course.add_member(ta, roles=[course.create_role("TA", permissions=staff)]), channel),
        Person(
            other.add_member(ta, roles=[other.create_role("TA", permissions=staff)]),
            other.create_text_channel("lab"),
        ),
    )
