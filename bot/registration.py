"""Registers the commands with Discord, but only when they have changed: creations are rationed."""

import logging
from typing import Any

from discord.ext import commands

log = logging.getLogger(__name__)
_DERIVED = ("dm_permission",)
"""Discord works this out from `contexts`, and may answer with another value than it was sent."""


async def register_commands(bot: commands.AutoShardedBot) -> None:
    assert bot.application_id
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    theirs = await bot.http.get_global_commands(bot.application_id)
    if not _matches(*(sorted(side, key=lambda command: str(command["name"])) for side in (ours, theirs))):
        await bot.tree.sync()
        log.info("Registered %d commands", len(ours))


def _matches(ours: Any, theirs: Any) -> bool:
    """Discord adds fields of its own, and leaves out those that are empty."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        keys = {*ours, "options", "choices", "autocomplete", "max_length", "min_value", "max_value"} - {
            *_DERIVED
        }
        return all(_matches(ours.get(key), theirs.get(key)) for key in keys)
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(_matches, ours, theirs))
    return bool(ours == theirs) or not (ours or theirs)
