"""What the buttons, menus and forms under an answer do. Each is named by the verb in its id."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from bot import codec, jobs
from bot.chat import forms
from bot.chat.controls import control_id
from bot.chat.exchange import Exchange
from bot.desk import answering, intake, links, questions
from bot.store.datasets import Data
from bot.store.drafts import Draft
from linreg_core.errors import DataError
from linreg_core.reading import editing
from linreg_core.stats.formulas import Key
from linreg_core.stats.symbols import statement
from linreg_core.tutor.reply import Request

if TYPE_CHECKING:
    from bot.app import TutorBot

_SMALL_PAYLOAD = 40_000
"""Bytes. Anything larger is too long for a form, and is not decoded on the event loop."""


async def press(bot: "TutorBot", exchange: Exchange, data_id: str, private: str, text: str) -> None:
    await _answer(bot, exchange, data_id, private, await links.request_in(bot, exchange, text))


async def topic(bot: "TutorBot", exchange: Exchange, data_id: str, private: str) -> None:
    await _answer(bot, exchange, data_id, private, Request("explain", {"topic": exchange.values[0]}))


async def form(bot: "TutorBot", exchange: Exchange, data_id: str, private: str, text: str) -> None:
    await _data(bot, exchange, data_id)  # say that it has expired before anything is typed
    request = await links.request_in(bot, exchange, text)
    await exchange.open(forms.options_form(control_id("submit", data_id, private, text), request))


async def submit(bot: "TutorBot", exchange: Exchange, data_id: str, private: str, text: str) -> None:
    values, _ = forms.submitted(exchange.interaction)
    request = await links.request_in(bot, exchange, text)
    await _answer(
        bot, exchange, data_id, private, request.but(**{name: v.strip() for name, v in values.items()})
    )


async def edit(bot: "TutorBot", exchange: Exchange, data_id: str, private: str, text: str) -> None:
    """Open the data form: filled in, or empty if there is no `data_id`."""
    request = await links.request_in(bot, exchange, text)
    wanted = request.options.get("add", "")
    draft = Draft(request.but(add=""), private == "1")
    if data_id:
        data = await _data(bot, exchange, data_id)
        draft = replace(draft, private=draft.private or data.private)
        shown = editing.editable(codec.decode(data.payload)) if len(data.payload) < _SMALL_PAYLOAD else None
        if shown is None or not forms.fits(shown.text):
            async with bot.workers.turn(exchange.place.user_id, len(data.payload)):
                content = await bot.workers.run(jobs.export, data.payload)
            await intake.hand_back(bot, exchange, draft, "data.csv", content)
            return
        prompts = [statement(cast("Key", key)) for key in wanted.split(",") if key not in ("", "points")]
        lines = "" if wanted == "points" else "\n".join([shown.text, *prompts])
        draft = replace(draft, text=lines, x_name=shown.x_name, y_name=shown.y_name)
    await intake.reopen(bot, exchange, draft)


async def data(bot: "TutorBot", exchange: Exchange, _: str, private: str, text: str) -> None:
    """The data form was submitted."""
    values, attachment = forms.submitted(exchange.interaction)
    request = await links.request_in(bot, exchange, text)
    names = values.get("x_name", "").strip(), values.get("y_name", "").strip()
    await intake.take(
        bot, exchange, Draft(request, private == "1", values.get("data", ""), *names), attachment
    )


async def retry(bot: "TutorBot", exchange: Exchange, draft_id: str) -> None:
    await intake.reopen(bot, exchange, await links.draft_in(bot, exchange, draft_id))


async def pick(bot: "TutorBot", exchange: Exchange, draft_id: str, answers: str) -> None:
    draft = await links.draft_in(bot, exchange, draft_id)
    await intake.take(bot, exchange, draft, answers=questions.decode_answers(answers), draft_id=draft_id)


async def choose(bot: "TutorBot", exchange: Exchange, draft_id: str, key: str, so_far: str) -> None:
    answers = questions.decode_answers(so_far)
    if exchange.values[0] == questions.MORE:
        answers["page"] = answers.get("page", 0) + 1
    else:
        answers[key] = int(exchange.values[0])
        if "x_column" in answers and answers["x_column"] == answers.get("y_column"):
            raise DataError("x and y are the same column. Choose a different one.")
    await pick(bot, exchange, draft_id, questions.encode_answers(answers))


VERBS = (press, topic, form, submit, edit, data, retry, pick, choose)


async def _answer(bot: "TutorBot", exchange: Exchange, data_id: str, private: str, request: Request) -> None:
    # The id settles this before the lookup, which may be slow. Private data overrides it afterwards.
    exchange.set_private(request.command != "share" and answering.is_private(request, private == "1"))
    held = await _data(bot, exchange, data_id)
    await answering.answer(bot, exchange, request, held, private == "1", chosen=True)


async def _data(bot: "TutorBot", exchange: Exchange, data_id: str) -> Data:
    if data_id == links.EXAMPLE_ID:
        return answering.EXAMPLE_DATA
    found = await bot.store.datasets.get(exchange.place, data_id)
    if found is None:
        raise links.Gone
    return found
