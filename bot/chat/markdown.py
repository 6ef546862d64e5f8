"""Plain text in, Discord markdown that shows exactly that text out."""

import re

# discord.utils.escape_markdown leaves mentions, timestamps and bare links alive.
_ACTIVE = re.compile(
    r"[\\*_~|`\[\]]|<(?=\S)|:(?=//)|(?<=discord)\.(?=gg|com)|(?:^|(?<=^ ))[#>-]|(?<=^\d)\.(?= )", re.MULTILINE
)


def escape(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", text)


def code_block(text: str) -> str:
    return f"```\n{text.replace('`', 'ˋ')}\n```"
