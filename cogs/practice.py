"""/practice: a problem for the channel, which each person answers privately."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import TutorBot
from bot.chat import forms
from bot.chat.controls import Button, control_id
from bot.chat.exchange import Exchange
from bot.chat.messages import Message, notice, pages
from bot.desk import answering
from bot.store import UNUSED_DAYS
from bot.store.database import Unavailable
from linreg_core.errors import DataError
from linreg_core.tutor.practice import replies
from linreg_core.tutor.practice.problems import TOPICS, Problem, new_problem, pick_topic
from linreg_core.wording.style import Style

_PRIMARY = discord.ButtonStyle.primary


class Practice(commands.Cog):
    """Its ids carry the problem, then the public message, so that a private retry can update the count."""

    def __init__(self, bot: TutorBot) -> None:
        self.bot, self.problems = bot, bot.store.practice
        self.random = Random()
        self._count_is_stale: dict[str, bool] = {}
        bot.verbs |= {
            "answer": self.open_answer,
            "attempt": self.attempt,
            "hint": self.hint,
            "another": self.pose,
        }

    @app_commands.command(description="A new problem that everyone here can answer")
    @app_commands.describe(topic="Left out, it leans to what you have missed")
    @app_commands.choices(topic=[app_commands.Choice(name=topic, value=topic) for topic in TOPICS])
    async def practice(self, interaction: Interaction, topic: str = "") -> None:
        await self.bot.serve(interaction, lambda exchange: self.pose(exchange, topic))

    async def pose(self, exchange: Exchange, topic: str = "") -> None:
        exchange.set_private(False)
        await exchange.defer()
        async with self.bot.workers.turn(exchange.place.user_id, 0):
            topic = topic or pick_topic(self.random, await self.problems.missed(exchange.place.user_id))
            problem = new_problem(topic, self.random)
            problem_id = await self.problems.add(exchange.place, problem)
            style = (await answering.course_of(self.bot, exchange)).style
            message = await answering.drawn(self.bot, replies.posed(problem, style, 0))
        await exchange.send(replace(message, controls=_public_buttons(problem, problem_id)))

    async def open_answer(self, exchange: Exchange, problem_id: str, posted: str) -> None:
        await exchange.open(
            forms.answer_form(control_id("attempt", problem_id, posted or _pressed(exchange), ""))
        )

    async def attempt(self, exchange: Exchange, problem_id: str, posted: str, letter: str) -> None:
        posted = posted or _pressed(exchange)
        problem, style = await self._load(exchange, problem_id)
        again = Button("Try again", control_id("answer", problem_id, posted), _PRIMARY)
        try:
            reply, right = replies.marked(
                problem, style, letter or forms.submitted(exchange.interaction)[0]["answer"]
            )
        except DataError as error:
            await exchange.tell(notice(str(error), again))
            return
        buttons = [*[again] * (not problem.choices), _next_help(problem_id, 0)]
        if right:
            buttons = [_next_help(problem_id, replies.HINT_COUNT), Button("Another problem", "another")]
        if right is not None:
            with suppress(Unavailable):
                await self.problems.record(exchange.place.user_id, problem_id, missed=not right, solved=right)
                if right:
                    await self._show_count(exchange, problem, problem_id, posted, style)
        await exchange.tell(Message(reply, buttons))

    async def hint(self, exchange: Exchange, problem_id: str, step: str) -> None:
        problem, style = await self._load(exchange, problem_id)
        if int(step) <= replies.HINT_COUNT:
            await exchange.tell(
                Message(replies.hint(problem, style, int(step)), [_next_help(problem_id, int(step))])
            )
            return
        await exchange.tell(Message(replies.solution(problem, style), [Button("Another problem", "another")]))
        with suppress(Unavailable):
            await self.problems.record(exchange.place.user_id, problem_id, saw_solution=True)

    async def _load(self, exchange: Exchange, problem_id: str) -> tuple[Problem, Style]:
        problem = await self.problems.get(exchange.place, problem_id)
        if problem is None:
            raise DataError(
                f"That problem has expired: I keep one for {UNUSED_DAYS} days. Try /practice for a new one."
            )
        return problem, (await answering.course_of(self.bot, exchange)).style

    async def _show_count(
        self, exchange: Exchange, problem: Problem, problem_id: str, posted: str, style: Style
    ) -> None:
        """One edit at a time, so that an older count cannot arrive last; a crowd's edits merge into few."""
        editing = problem_id in self._count_is_stale
        self._count_is_stale[problem_id] = True
        if editing:
            return
        try:
            while self._count_is_stale[problem_id]:
                self._count_is_stale[problem_id] = False
                reply = replies.posed(problem, style, await self.problems.solved_count(problem_id))
                message = Message(
                    reply, _public_buttons(problem, problem_id), b""
                )  # its picture is already there
                with suppress(
                    discord.HTTPException
                ):  # the message is gone, or the bot cannot see the channel
                    if _pressed(exchange) != posted or not await exchange.edit_pressed(message):
                        channel = self.bot.get_partial_messageable(exchange.place.channel_id)
                        await channel.get_partial_message(int(posted)).edit(view=pages(message)[0].view)
        finally:
            del self._count_is_stale[problem_id]


def _pressed(exchange: Exchange) -> str:
    return str(exchange.interaction.message.id) if exchange.interaction.message else "0"


def _public_buttons(problem: Problem, problem_id: str) -> list[Button]:
    letters = [
        Button(letter, control_id("attempt", problem_id, "", letter), _PRIMARY) for letter in replies.LETTERS
    ]
    answers = (
        letters if problem.choices else [Button("Answer", control_id("answer", problem_id, ""), _PRIMARY)]
    )
    return [*answers, _next_help(problem_id, 0)]


def _next_help(problem_id: str, seen: int) -> Button:
    label = "Worked solution" if seen >= replies.HINT_COUNT else "Next hint" if seen else "Hint"
    return Button(label, control_id("hint", problem_id, seen + 1))


async def setup(bot: TutorBot) -> None:
    await bot.add_cog(Practice(bot))
