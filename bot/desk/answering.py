"""Asks the tutor in a worker, stores the data, and sends the reply with its picture and buttons."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from bot import jobs
from bot.chat import forms
from bot.chat.controls import Button, Control, Menu, MenuOption, control_id
from bot.chat.exchange import Exchange
from bot.chat.messages import Message, notice
from bot.desk import links
from bot.store.database import Unavailable
from bot.store.datasets import Data
from bot.store.drafts import Draft
from bot.store.servers import Course
from linreg_core.errors import DataError
from linreg_core.tutor import offers
from linreg_core.tutor.examples import EXAMPLE
from linreg_core.tutor.explain import UnknownTopic
from linreg_core.tutor.predict import PairsInX
from linreg_core.tutor.reply import Offer, Reply, Request, Section

if TYPE_CHECKING:
    from bot.app import TutorBot

log = logging.getLogger(__name__)
EXAMPLE_DATA = Data(*jobs.packed(EXAMPLE), origin="the built-in example", id=links.EXAMPLE_ID)
_NOT_SAVED = (
    "This was not saved, because my database is unavailable, so it has no buttons. Give the data again with "
    "your next command."
)
_NOT_DRAWN = "Sorry, I could not draw the picture this time. The text is not affected."


def is_private(request: Request, asked: bool) -> bool:
    """A verdict, or an answer that a course keeps back, is for the one who asked."""
    return asked or request.command in ("check", "reveal") or "show" in request.options


async def answer(
    bot: "TutorBot", exchange: Exchange, request: Request, data: Data, private: bool, *, chosen: bool
) -> None:
    """`chosen` says that the person gave this data or pressed its button, so it becomes their current set."""
    if handler := bot.data_commands.get(request.command):
        await handler(exchange, request, data)
        return
    sharing = request.command == "share"
    exchange.set_private(not sharing and is_private(request, private or data.private))
    if bot.admission.in_hand > bot.workers.count:
        await exchange.defer()
    try:
        async with bot.workers.turn(exchange.place.user_id, len(data.payload)):
            course = await course_of(bot, exchange)
            hints_first = course.hints_first and "show" not in request.options
            reply, derived = await bot.workers.run(
                jobs.answer, request.but(show=""), data.payload, course.style, hints_first, not data.id
            )
            message = await drawn(bot, reply)
    except DataError as error:
        await _refuse(bot, exchange, request, data, error, chosen)
        return
    await exchange.defer()
    if sharing:
        subject = (
            f"Shared by {exchange.place.user_name} · {'on private data' if data.private else reply.subject}"
        )
        await exchange.send(Message(replace(reply, subject=subject)))
        return
    data = Data(*derived, data.origin) if derived else data
    reply = replace(message.reply, subject=described(exchange, data, reply.subject))
    controls: list[Control] = []
    try:
        data = await keep(bot, exchange, data, exchange.private, chosen=chosen, posted=not exchange.private)
        controls += [
            await links.button(bot, exchange, offer, data.id, exchange.private) for offer in reply.offers
        ]
    except Unavailable:
        reply = replace(reply, warnings=[*reply.warnings, _NOT_SAVED])
    if reply.topics and data.id:
        options = [MenuOption(key, title) for key, title in reply.topics]
        controls.append(Menu("Explain…", control_id("topic", data.id, int(exchange.private)), options))
    await exchange.send(Message(reply, controls, message.png))


async def course_of(bot: "TutorBot", exchange: Exchange) -> Course:
    try:
        return await bot.store.servers.course(exchange.place.guild_id)
    except Unavailable:
        return Course()


async def drawn(bot: "TutorBot", reply: Reply) -> Message:
    """The text survives a failed drawing."""
    if reply.picture is None:
        return Message(reply)
    try:
        return Message(reply, png=await bot.workers.run(jobs.draw, reply.picture))
    except Exception:
        log.exception("A picture could not be drawn")
        return Message(replace(reply, warnings=[*reply.warnings, _NOT_DRAWN]))


def described(exchange: Exchange, data: Data, title: str = "") -> str:
    """Names the data, where it came from, and whose it is if it is someone else's."""
    owner = f"{data.user_name}'s data" if data.user_id not in (0, exchange.place.user_id) else ""
    return " · ".join(filter(None, (title or data.title, data.origin, owner)))


async def keep(
    bot: "TutorBot", exchange: Exchange, data: Data, private: bool, *, chosen: bool, posted: bool
) -> Data:
    """Store new data, or note the use of old. Raises Unavailable only if new data could not be stored."""
    place = exchange.place
    if data.id == links.EXAMPLE_ID:
        return data
    try:
        if data.id:
            await bot.store.datasets.touch(place, data, chosen=chosen, posted=posted)
        else:
            data = await bot.store.datasets.add(place, replace(data, private=private), posted=posted)
    except Unavailable as error:
        log.warning("The database is unavailable: %s", error)
        if chosen:
            bot.unsaved.add((place.user_id, place.channel_id))
        if not data.id:
            raise
    else:
        if chosen:
            bot.unsaved.discard((place.user_id, place.channel_id))
    return data


async def offer_to_fit(bot: "TutorBot", exchange: Exchange, text: str, private: bool) -> None:
    exchange.private = True
    draft_id = await bot.store.drafts.add(exchange.place, Draft(Request("fit"), private, text))
    button = Button("Fit this data", control_id("pick", draft_id, ""))
    await exchange.tell(notice(str(PairsInX()), button))


async def _refuse(
    bot: "TutorBot", exchange: Exchange, request: Request, data: Data, error: DataError, chosen: bool
) -> None:
    """Say privately what is wrong. The data is kept, and a button reopens what was typed."""
    private, exchange.private = exchange.private, True
    if isinstance(error, PairsInX):
        with suppress(Unavailable):
            await keep(bot, exchange, data, private, chosen=chosen, posted=False)
        await offer_to_fit(bot, exchange, request.options["x"], private)
        return
    fixes = []
    if isinstance(error, UnknownTopic):
        fixes = [offers.explain(topic, topic) for topic in error.nearest]
    elif request.command in forms.OPTION_FORMS and request.options:
        fixes = [Offer("Edit and try again", request, "form")]
    buttons = []
    with suppress(Unavailable):
        data = await keep(bot, exchange, data, private, chosen=chosen, posted=False)
        fixes += [] if isinstance(error, UnknownTopic) else [offers.EDIT]
        buttons = [await links.button(bot, exchange, offer, data.id, private) for offer in fixes]
    await exchange.tell(Message(Reply("", [Section("", str(error))], described(exchange, data)), buttons))
