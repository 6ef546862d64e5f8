"""Finds the data that a command means. Using the wrong set is a wrong answer, so in doubt it asks."""

from typing import TYPE_CHECKING

import discord

from bot.chat.exchange import Exchange
from bot.chat.messages import Message
from bot.desk import answering, intake, links
from bot.store.database import Unavailable
from bot.store.datasets import Data
from bot.store.drafts import Draft
from linreg_core.reading.typed.options import holds_pairs
from linreg_core.tutor.reply import Offer, Reply, Section

if TYPE_CHECKING:
    from bot.app import TutorBot

STILL_WORKING = 10 * 60
STILL_CURRENT = 2 * 60 * 60
"""Seconds."""
_ASK_FIRST = ("check", "save")


async def ask(
    bot: "TutorBot", exchange: Exchange, draft: Draft, attachment: discord.Attachment | None = None
) -> None:
    """The way in for a slash command."""
    request = draft.request
    if attachment or draft.text.strip():
        await intake.take(bot, exchange, draft, attachment)
        return
    own, posted = await _candidates(bot, exchange) if request.command != "fit" else (None, None)
    if posted and (own or request.command in _ASK_FIRST):
        await _ask_which(bot, exchange, draft, own, posted)
    elif data := own or posted or (answering.EXAMPLE_DATA if request.command == "explain" else None):
        await answering.answer(bot, exchange, request, data, draft.private, chosen=False)
    elif request.command == "predict" and holds_pairs(request.options.get("x", "")):
        await answering.offer_to_fit(bot, exchange, request.options["x"], draft.private)
    else:
        await intake.open_empty(bot, exchange, draft)


async def _candidates(bot: "TutorBot", exchange: Exchange) -> tuple[Data | None, Data | None]:
    """The person's own set, and a posted one that they may mean instead."""
    place, datasets = exchange.place, bot.store.datasets
    if (place.user_id, place.channel_id) in bot.unsaved:
        return None, None  # what the store has is not their latest
    now = bot.store.database.clock()
    try:
        cursor = await datasets.cursor(place)
        if cursor is None:
            return None, await datasets.last_posted(place, now - STILL_CURRENT)
        if now - cursor.used_at < STILL_WORKING:
            return cursor.data, None
        newer = await datasets.last_posted(place, cursor.chosen_at)
    except Unavailable:
        return None, None
    return cursor.data, newer if newer and newer.payload != cursor.data.payload else None


async def _ask_which(
    bot: "TutorBot", exchange: Exchange, draft: Draft, own: Data | None, posted: Data
) -> None:
    choices = [("Use mine", own), (f"Use {posted.user_name}'s", posted)]
    sections, buttons = [], []
    for label, data in choices:
        if data:
            sections.append(Section(label, answering.described(exchange, data)))
            buttons.append(
                await links.button(bot, exchange, Offer(label, draft.request), data.id, draft.private)
            )
    other = Offer("Enter other data", draft.request, "edit")
    buttons.append(await links.button(bot, exchange, other, "", draft.private))
    await exchange.tell(Message(Reply("Which data?", sections), buttons))
