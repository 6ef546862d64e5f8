"""/course: a server's settings."""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.app import TutorBot
from bot.chat.exchange import Exchange
from bot.chat.messages import Message
from bot.store.servers import Course
from linreg_core.errors import DataError
from linreg_core.tutor.reply import Reply, Section
from linreg_core.wording.style import NOTATIONS

_HINTS = {
    True: "On. Replies show the method first, and anyone can press Show answer. It is a nudge, not a lock.",
    False: "Off. Replies show their results at once.",
}


class CourseSettings(commands.Cog):
    def __init__(self, bot: TutorBot) -> None:
        self.bot = bot

    @app_commands.command(description="See this server's settings, or change them (needs Manage Server)")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    @app_commands.allowed_installs(guilds=True, users=False)
    @app_commands.describe(
        notation="How your course writes the line", hints_first="Keep results behind a button"
    )
    @app_commands.choices(notation=[app_commands.Choice(name=form, value=form) for form in NOTATIONS])
    async def course(
        self, interaction: Interaction, notation: str = "", hints_first: bool | None = None
    ) -> None:
        async def handle(exchange: Exchange) -> None:
            servers, guild_id = self.bot.store.servers, exchange.guild_id
            course = await servers.course(guild_id)
            changing = bool(notation) or hints_first is not None
            if changing:
                if not interaction.permissions.manage_guild:
                    raise DataError("Changing the course's settings needs the Manage Server permission.")
                course = Course(
                    notation or course.notation, course.hints_first if hints_first is None else hints_first
                )
                await servers.set_course(guild_id, course)
            sections = [
                Section("Notation", f"ŷ = {course.notation}"),
                Section("Hints first", _HINTS[course.hints_first]),
            ]
            await exchange.tell(
                Message(Reply("Settings saved" if changing else "This server's settings", sections))
            )

        await self.bot.serve(interaction, handle)


async def setup(bot: TutorBot) -> None:
    await bot.add_cog(CourseSettings(bot))
