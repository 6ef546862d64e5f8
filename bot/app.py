"""The Discord client: what it owns, and the one gate that every interaction passes through."""

import logging
import pkgutil
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.admission import Admission
from bot.chat.exchange import Exchange
from bot.chat.messages import notice
from bot.desk import presses
from bot.registration import register_commands
from bot.settings import Settings
from bot.store import Store
from bot.store.database import Unavailable
from bot.store.datasets import Data
from bot.upkeep import Upkeep
from bot.workers import Workers
from linreg_core.errors import DataError
from linreg_core.tutor.reply import Request

log = logging.getLogger(__name__)
GRACE = 25
"""Seconds that the work in hand gets at shutdown."""
_COGS = "cogs"
_EXPIRED = (10015, 10062, 50027)
_APOLOGY = "Sorry, something went wrong on my side. It has been logged. Please try again."
_NO_DATABASE = (
    "Sorry, my database is unavailable, so nothing was saved or changed. Please try again in a moment."
)


class TutorBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids or list(range(settings.shard_count)),
        )
        self.settings = settings
        self.store = Store(settings.database_url.get_secret_value())
        self.workers = Workers(settings.workers)
        self.admission = Admission(settings.queue_length, settings.requests_per_minute)
        self.upkeep = Upkeep(self)
        self.verbs: dict[str, Callable[..., Awaitable[None]]] = {
            verb.__name__: partial(verb, self) for verb in presses.VERBS
        }
        """The handler for each verb that starts a control's id. Cogs add their own."""
        self.data_commands: dict[str, Callable[[Exchange, Request, Data], Awaitable[None]]] = {}
        """Commands that take "the current data" but are not questions for the tutor."""
        self.unsaved: set[tuple[int, int]] = set()
        """Each person and channel whose latest data the store failed to take."""
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await self.store.database.open()
        for module in pkgutil.iter_modules(import_module(_COGS).__path__, f"{_COGS}."):
            if module.name not in self.extensions:
                await self.load_extension(module.name)
        if 0 in (self.shard_ids or [0]):
            await register_commands(self)
        await self.workers.start()
        self.upkeep.start()

    async def close(self) -> None:
        await self.admission.drain(GRACE)
        await self.upkeep.stop()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if custom_id := dict(interaction.data or {}).get("custom_id"):
            verb, *args = str(custom_id).split(":")
            await self.serve(interaction, lambda exchange: self.verbs[verb](exchange, *args))

    async def serve(
        self, interaction: discord.Interaction, handle: Callable[[Exchange], Awaitable[None]]
    ) -> None:
        """Run a handler so that it is acknowledged in time and never ends in silence."""
        exchange = Exchange(interaction)
        try:
            if refusal := self.admission.refusal(interaction.user.id):
                await exchange.tell(notice(refusal))
                return
            with self.admission.serving(interaction.user.id):
                async with exchange.in_time():
                    if problem := await _attempt(handle, exchange):
                        await exchange.tell(notice(problem))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning(
                "A reply could not be delivered: %s %s", type(error).__name__, getattr(error, "code", "")
            )

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """For what fails before a handler runs, such as a command that has since changed."""

        async def fail(_: Exchange) -> None:
            raise error

        await self.serve(interaction, fail)


async def _attempt(handle: Callable[[Exchange], Awaitable[None]], exchange: Exchange) -> str:
    """What to tell the person if it failed."""
    try:
        await handle(exchange)
    except DataError as error:
        return str(error)
    except Unavailable as error:
        log.warning("The database is unavailable: %s", error)
        return _NO_DATABASE
    except Exception as error:
        if isinstance(error, discord.HTTPException) and error.code in _EXPIRED:
            raise
        log.exception("A request failed")
        return _APOLOGY
    return ""


def create_bot() -> TutorBot:
    """An unstarted client, set up from the environment."""
    return TutorBot(Settings())
