"""/help and /forget."""

from dataclasses import replace

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import TutorBot
from bot.chat.controls import Button
from bot.chat.exchange import Exchange
from bot.chat.messages import Message, notice
from bot.desk import answering, links
from linreg_core.tutor.examples import EXAMPLE_PASTE
from linreg_core.tutor.reply import Offer, Reply, Request, Section

HELP = Reply(
    "Regression tutor",
    [
        Section(
            "Start",
            "Use /fit with a file, an equation, summary statistics, or pasted data like this:",
            EXAMPLE_PASTE,
        ),
        Section(
            "Then, on the same data",
            "/predict a value\n"
            "/explain r2, the slope and more\n"
            "/steps by hand\n"
            "/test the slope\n"
            "/diagnose residuals and outliers\n"
            "/compare your own line\n"
            "/check your answer, privately",
        ),
        Section("More", "/practice sets a problem. /dataset and /course are for a class."),
    ],
    small_print=[
        "Add private: True to keep an answer to yourself. /forget deletes all that I store about you."
    ],
)


class About(commands.Cog):
    def __init__(self, bot: TutorBot) -> None:
        self.bot = bot
        bot.verbs["example"] = self.fit_example

    @app_commands.command(description="How to start")
    async def help(self, interaction: Interaction) -> None:
        async def handle(exchange: Exchange) -> None:
            own = await links.button(
                self.bot, exchange, Offer("Enter my data", Request("fit"), "edit"), "", False
            )
            await exchange.tell(
                Message(HELP, [Button("Try an example", "example", discord.ButtonStyle.primary), own])
            )

        await self.bot.serve(interaction, handle)

    async def fit_example(self, exchange: Exchange) -> None:
        await answering.answer(
            self.bot, exchange, Request("fit"), replace(answering.EXAMPLE_DATA, id=""), True, chosen=True
        )

    @app_commands.command(description="Delete all that is stored about you")
    async def forget(self, interaction: Interaction) -> None:
        async def handle(exchange: Exchange) -> None:
            # In turn, so that a request of theirs that is still being worked on finishes first.
            async with self.bot.workers.turn(exchange.place.user_id, 0):
                await self.bot.store.forget(exchange.place.user_id)
            await exchange.tell(
                notice(
                    "I have deleted your data sets, drafts and practice history, in every server. Messages "
                    "that are already posted stay in Discord, and sets saved with /dataset belong to their "
                    "server."
                )
            )

        await self.bot.serve(interaction, handle)


async def setup(bot: TutorBot) -> None:
    await bot.add_cog(About(bot))
