"""One interaction, from its acknowledgement to its last message."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord

from bot.chat.controls import Button
from bot.chat.messages import Message, Page, notice, pages
from bot.store.database import Place
from linreg_core.errors import DataError
from linreg_core.wording.names import clipped

ACKNOWLEDGE_WITHIN = 0.7
"""Seconds. Until then we may still find an error, and report it without a public placeholder."""
_ALREADY_ACKNOWLEDGED = 40060
_FILES_REFUSED = (403, 413)


class Exchange:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        user = interaction.user
        self.place = Place(
            user.id, clipped(user.display_name, 32), interaction.guild_id, interaction.channel_id or 0
        )
        self.private = True
        """Whether the answer is for this person alone. It is, until we know better."""
        self.acknowledged = False
        self._placeholder_is_private: bool | None = None
        self._lock = asyncio.Lock()

    @property
    def guild_id(self) -> int:
        if self.place.guild_id is None:
            raise DataError("That works only in a server.")
        return self.place.guild_id

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return list(data.get("values", ()))

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Acknowledge by the deadline, whatever the work inside is waiting for."""

        async def watch() -> None:
            await asyncio.sleep(ACKNOWLEDGE_WITHIN)
            with suppress(discord.HTTPException, OSError):  # the work inside will meet it again
                await self.defer()

        watcher = asyncio.create_task(watch())
        try:
            yield
        finally:
            watcher.cancel()

    def set_private(self, private: bool) -> None:
        """An answer that has begun in private stays private."""
        self.private = private or bool(self._placeholder_is_private)

    async def defer(self) -> None:
        """Show "thinking…", which also settles whether the answer is private."""
        async with self._lock:
            if self.acknowledged:
                return
            private = self.private
            try:
                response = await self.interaction.response.defer(ephemeral=private, thinking=True)
                # Where a user-installed app may not post, Discord makes the answer private unasked.
                private = private or bool(response and response.is_ephemeral())
            except discord.HTTPException as error:
                if error.code != _ALREADY_ACKNOWLEDGED:  # a retry, after a 5xx that had in fact got through
                    raise
            self.acknowledged = True
            self._placeholder_is_private = private
            self.set_private(self.private)

    async def open(self, form: discord.ui.Modal, again: str = "") -> None:
        """Too late for a form, offer a button with the id `again` (by default, the one just pressed)."""
        async with self._lock:
            if not self.acknowledged:
                await self.interaction.response.send_modal(form)
                self.acknowledged = True
                return
        again = again or str(dict(self.interaction.data or {}).get("custom_id"))
        await self.tell(notice("Press the button to open the form.", Button("Open the form", again)))

    async def tell(self, message: Message) -> None:
        """Send it to this person alone."""
        self.private = True
        await self.send(message)

    async def send(self, message: Message) -> None:
        if any(len(content) > self.interaction.filesize_limit for content in message.reply.files.values()):
            message = message.without_files("The file is too large to attach here.")
        has_files = bool(message.png or message.reply.files)
        if has_files:
            await self.defer()  # an upload can take longer than Discord waits
        try:
            await self._send(pages(message))
        except discord.HTTPException as error:
            if not has_files or error.status not in _FILES_REFUSED:
                raise
            await self._send(
                pages(message.without_files("I may not attach files here, so this is the text alone."))
            )

    async def update(self, message: Message) -> None:
        """Replace the private message that was pressed, or if it is too late for that, send another."""
        if not await self.edit_pressed(message):
            await self.tell(message)

    async def edit_pressed(self, message: Message) -> bool:
        """Acknowledge by editing the pressed message, keeping its files. False if it is too late."""
        async with self._lock:
            if self.acknowledged:
                return False
            await self.interaction.response.edit_message(view=pages(message)[0].view)
            self.acknowledged = True
            return True

    async def _send(self, found: list[Page]) -> None:
        interaction = self.interaction
        async with self._lock:
            for page in found:
                if not self.acknowledged:
                    await interaction.response.send_message(view=page.view, ephemeral=self.private)
                    self.acknowledged = True
                    continue
                if self._placeholder_is_private is False and self.private:
                    await interaction.edit_original_response(content="I have replied privately.")
                elif self._placeholder_is_private is not None:
                    await interaction.edit_original_response(view=page.view, attachments=page.files)
                    self._placeholder_is_private = None
                    continue
                self._placeholder_is_private = None
                await interaction.followup.send(view=page.view, files=page.files, ephemeral=self.private)
