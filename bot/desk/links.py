"""The ids that tie a button to its data and its request."""

from typing import TYPE_CHECKING

from bot.chat.controls import LONGEST_ID, Button, control_id, decode_request, encode_request
from bot.chat.exchange import Exchange
from bot.store import UNUSED_DAYS, UPLOAD_DAYS
from bot.store.drafts import Draft
from linreg_core.errors import DataError
from linreg_core.tutor.reply import Offer, Request

if TYPE_CHECKING:
    from bot.app import TutorBot

EXAMPLE_ID = "example"
_STORED = "~"
_LONGEST_VERB = len("submit")


class Gone(DataError):
    def __init__(self) -> None:
        super().__init__(
            f"The data behind that button has expired or was deleted. I keep data for {UNUSED_DAYS} days "
            f"after its last use, and a file that was never fitted for {UPLOAD_DAYS}. Send it again with "
            "/fit."
        )


async def link(
    bot: "TutorBot", exchange: Exchange, verb: str, data_id: str, private: bool, request: Request
) -> str:
    """A request that is too long for an id is stored, and the id points to it."""
    text = encode_request(request)
    if len(control_id("v" * _LONGEST_VERB, data_id, int(private), text)) > LONGEST_ID:
        text = _STORED + await bot.store.drafts.add(exchange.place, Draft(request, private))
    return control_id(verb, data_id, int(private), text)


async def request_in(bot: "TutorBot", exchange: Exchange, text: str) -> Request:
    if not text.startswith(_STORED):
        return decode_request(text)
    return (await draft_in(bot, exchange, text.removeprefix(_STORED))).request


async def draft_in(bot: "TutorBot", exchange: Exchange, draft_id: str) -> Draft:
    draft = await bot.store.drafts.get(exchange.place, draft_id)
    if draft is None:
        raise Gone
    return draft


async def button(bot: "TutorBot", exchange: Exchange, offer: Offer, data_id: str, private: bool) -> Button:
    return Button(offer.label, await link(bot, exchange, offer.via, data_id, private, offer.request))
