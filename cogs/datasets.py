"""/dataset: a server's named data sets."""

import asyncio
import re
import zlib
from contextlib import suppress

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot import jobs
from bot.app import TutorBot
from bot.chat.controls import MOST_OPTIONS, Button, control_id
from bot.chat.exchange import ACKNOWLEDGE_WITHIN, Exchange
from bot.chat.messages import Message, notice
from bot.desk import answering, links, which_data
from bot.store.database import Unavailable
from bot.store.datasets import Data
from bot.store.drafts import Draft
from linreg_core.errors import DataError
from linreg_core.reading.values.cells import quoted
from linreg_core.tutor.reply import Offer, Reply, Request, Section
from linreg_core.wording.names import clipped

_NAME = re.compile(r"[\w][\w .#()-]{0,39}")
_MOST_WITH_TITLES = 25


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
class NamedSets(commands.GroupCog, name="dataset", description="This server's named data sets"):
    def __init__(self, bot: TutorBot) -> None:
        self.bot, self.servers = bot, bot.store.servers
        bot.data_commands["save"] = self.store
        bot.verbs["delete"] = self.confirmed_delete

    @app_commands.command(description="Save your current data for the whole server (needs Manage Messages)")
    @app_commands.describe(name="Like: hw3-q2")
    async def save(self, interaction: Interaction, name: str) -> None:
        async def handle(exchange: Exchange) -> None:
            _check_allowed(exchange)
            if not _NAME.fullmatch(_folded(name)):
                raise DataError("A name has up to 40 letters, digits, spaces and dashes, like hw3-q2.")
            await which_data.ask(self.bot, exchange, Draft(Request("save", {"name": _folded(name)}), True))

        await self.bot.serve(interaction, handle)

    async def store(self, exchange: Exchange, request: Request, data: Data) -> None:
        exchange.private = True
        _check_allowed(exchange)
        name = request.options["name"]
        data = (
            await answering.keep(self.bot, exchange, data, True, chosen=False, posted=False)
            if not data.id
            else data
        )
        if data.private and "publish" not in request.options:
            question = (
                f"This data is private. Saving it as {quoted(name)} lets everyone in the server load it."
            )
            await self._confirm(
                exchange, data, question, Offer("Save for everyone", request.but(publish="1"))
            )
        elif not await self.servers.save(
            exchange.guild_id, name, data, may_replace="replace" in request.options
        ):
            question = f"{quoted(name)} is already saved here. Replace it with this data?"
            await self._confirm(exchange, data, question, Offer("Replace it", request.but(replace="1")))
        else:
            read = await self.bot.workers.run(jobs.describe, data.payload)
            sections = [
                Section("", "\n".join(read)),
                Section("", f"Anyone here can load it with /dataset use {name}"),
            ]
            await exchange.tell(
                Message(Reply(f"Saved as {name}", sections, answering.described(exchange, data)))
            )

    @app_commands.command(description="Load a saved data set and fit it")
    @app_commands.describe(name="Its name", private="Show the answer only to you")
    async def use(self, interaction: Interaction, name: str, private: bool = False) -> None:
        async def handle(exchange: Exchange) -> None:
            exchange.set_private(private)
            data = await self._load(exchange, name)
            await answering.answer(self.bot, exchange, Request("fit"), data, private, chosen=True)

        await self.bot.serve(interaction, handle)

    @app_commands.command(name="list", description="List the saved data sets")
    async def show_list(self, interaction: Interaction) -> None:
        async def handle(exchange: Exchange) -> None:
            saved = await self.servers.names(exchange.guild_id)
            sections = [Section(name, clipped(title, 90)) for name, title in saved.items()]
            if not 0 < len(saved) <= _MOST_WITH_TITLES:
                sections = [Section("", ", ".join(saved) or "None yet. A TA can add one with /dataset save.")]
            await exchange.tell(Message(Reply("Saved data sets", sections)))

        await self.bot.serve(interaction, handle)

    @app_commands.command(description="Delete a saved data set (needs Manage Messages)")
    @app_commands.describe(name="Its name")
    async def delete(self, interaction: Interaction, name: str) -> None:
        async def handle(exchange: Exchange) -> None:
            _check_allowed(exchange)
            data = await self._load(exchange, name)
            button = Button(
                "Delete it",
                control_id("delete", _folded(name), _fingerprint(data)),
                discord.ButtonStyle.danger,
            )
            await exchange.tell(notice(f"Delete {quoted(name)} for everyone? {data.title}", button))

        await self.bot.serve(interaction, handle)

    async def confirmed_delete(self, exchange: Exchange, name: str, fingerprint: str) -> None:
        _check_allowed(exchange)
        if _fingerprint(await self._load(exchange, name)) != fingerprint:
            raise DataError(f"{quoted(name)} has been replaced since you asked, so I did not delete it.")
        await self.servers.delete(exchange.guild_id, name)
        await exchange.update(notice(f"Deleted {quoted(name)}."))

    @use.autocomplete("name")
    @delete.autocomplete("name")
    async def names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        with suppress(Unavailable, TimeoutError):
            saved = await asyncio.wait_for(self.servers.names(interaction.guild_id or 0), ACKNOWLEDGE_WITHIN)
            return [Choice(name=name, value=name) for name in saved if _folded(typed) in name][:MOST_OPTIONS]
        return []

    async def _load(self, exchange: Exchange, name: str) -> Data:
        data = await self.servers.load(exchange.guild_id, _folded(name))
        if data is None:
            raise DataError(f"This server has no data set named {quoted(name)}. See /dataset list.")
        return data

    async def _confirm(self, exchange: Exchange, data: Data, question: str, offer: Offer) -> None:
        button = await links.button(self.bot, exchange, offer, data.id, True)
        await exchange.tell(
            Message(Reply("", [Section("", question)], answering.described(exchange, data)), [button])
        )


def _fingerprint(data: Data) -> str:
    return f"{zlib.crc32(data.payload):x}"


def _folded(name: str) -> str:
    return clipped(name, 100).lower()


def _check_allowed(exchange: Exchange) -> None:
    if not exchange.interaction.permissions.manage_messages:
        raise DataError("Saving and deleting data sets needs the Manage Messages permission.")


async def setup(bot: TutorBot) -> None:
    await bot.add_cog(NamedSets(bot))
