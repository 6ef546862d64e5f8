"""Faults that simcord can show. Those that need a real process are in test_process.py."""

import asyncio
import logging
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest
from sqlalchemy import event

from bot import jobs
from bot.admission import Admission
from bot.logs import Discreet
from tests.bot.reading import Form
from tests.samples import DIVES, EXAM, table


def die(*_):
    os._exit(1)


def hang(*_):
    time.sleep(60)


def crash(request, payload, *_):
    raise ValueError(payload)


@pytest.mark.parametrize("fault", [die, hang, crash])
async def test_a_failed_worker_costs_one_apology(room, monkeypatch, caplog, fault):
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "answer", fault)
        patch.setattr(room.bot.workers, "deadline", 3)
        apology = await room.ana.slash("fit", data=EXAM)
    assert apology.private and "Sorry" in apology
    assert "4.8274" in await room.ana.slash("fit", data=EXAM)
    (record,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    logged = Discreet("").format(record)
    assert "Traceback" in logged and "exam" not in logged


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
async def test_a_worker_killed_while_idle_is_replaced(room):
    os.kill(await room.bot.workers.run(os.getpid), signal.SIGKILL)
    assert "4.8274" in await room.ana.slash("fit", data=EXAM)


async def test_the_text_survives_a_failed_drawing(room, monkeypatch):
    monkeypatch.setattr(jobs, "draw", die)
    fit = await room.ana.slash("fit", data=EXAM)
    assert "4.8274" in fit and "could not draw" in fit and fit.alt is None


async def test_the_text_arrives_without_permission_to_attach(room):
    room.env.inject_error("PATCH", "/webhooks/*", status=403, code=50013)
    fit = await room.ana.slash("fit", data=EXAM)
    assert "4.8274" in fit and "may not attach" in fit and not fit.files and "Steps" in fit.buttons


async def test_an_expired_interaction_harms_no_other(room, caplog):
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not (await room.ana.actor.slash(room.ana.channel, "fit", data=EXAM)).acknowledged
    assert "could not be delivered: NotFound 10062" in caplog.text
    assert "4.8274" in await room.ana.slash("fit", data=EXAM)


async def test_a_locked_database_still_gives_the_fit(room, sqlite_url):
    await room.ana.slash("fit", data=DIVES)
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        fit = await room.ana.slash("fit", data=EXAM)
        refused = await room.ana.slash("fit", data="1,2\n3,4O")
    assert "4.8274" in fit and "not saved" in fit and not fit.buttons
    assert await refused.files["data.txt"].read() == b"1,2\n3,4O"
    # The older set must not stand in for the one that was lost.
    assert isinstance(await room.ana.slash("predict", x="70"), Form)


async def test_a_full_database_still_gives_the_fit(room):
    def no_more_pages(connection, *_):
        connection.cursor().execute("PRAGMA max_page_count = 1")

    event.listen(room.bot.store.database._engine.sync_engine, "checkout", no_more_pages)
    fit = await room.ana.slash("fit", file=("a.csv", table(range(9000), range(0, 18000, 2)).encode()))
    assert "ŷ = 2x" in fit and "not saved" in fit


async def test_a_slow_lookup_goes_private(room, monkeypatch):
    await room.ana.slash("fit", data=EXAM)
    datasets = room.bot.store.datasets
    lookup = datasets.cursor

    async def slow(place):
        await asyncio.sleep(1)
        return await lookup(place)

    monkeypatch.setattr(datasets, "cursor", slow)
    answer = await room.ana.slash("predict", x="73")
    assert answer.private and "178.89" in answer
    late = await room.elsewhere.slash("predict", x="73")
    assert isinstance(await room.elsewhere.press(late, "Open the form"), Form)


async def test_past_the_rate_the_reply_is_busy(room):
    room.bot.admission = Admission(queue_length=10, per_minute=2)
    replies = [await room.ana.slash("help") for _ in range(3)]
    assert ["try again" in seen for seen in replies] == [False, False, True]
    assert "Regression tutor" in await room.ben.slash("help")


async def test_past_the_queue_length_the_reply_is_busy(room):
    room.bot.admission = Admission(queue_length=1, per_minute=10)
    with room.bot.admission.serving(user_id=1):
        assert "very busy" in await room.ana.slash("help")
    assert "Regression tutor" in await room.ana.slash("help")
