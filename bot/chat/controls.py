"""Buttons and menus. All of a control's state is in its id, so it works after a restart."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import discord

from linreg_core.tutor.reply import Request
from linreg_core.wording.names import clipped

LONGEST_ID = 100
MOST_OPTIONS = 25
_BUTTONS_IN_A_ROW = 4


@dataclass(frozen=True)
class Button:
    label: str
    id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


@dataclass(frozen=True)
class MenuOption:
    value: str
    label: str
    description: str = ""
    selected: bool = False


@dataclass(frozen=True)
class Menu:
    placeholder: str
    id: str
    options: Sequence[MenuOption]


Control = Button | Menu


def control_id(verb: str, *args: object) -> str:
    """The verb picks the handler, and the rest are its arguments. None may hold a colon."""
    return ":".join(map(str, (verb, *args)))


def encode_request(request: Request) -> str:
    return f"{request.command}?{urlencode(request.options)}".rstrip("?")


def decode_request(text: str) -> Request:
    command, _, query = text.partition("?")
    return Request(command, dict(parse_qsl(query)))


def rows(controls: Sequence[Control]) -> list[discord.ui.ActionRow[discord.ui.LayoutView]]:
    unique = {control.id: control for control in controls}.values()
    buttons: list[discord.ui.Button[discord.ui.LayoutView]] = [
        discord.ui.Button(label=clipped(each.label, 80), custom_id=each.id, style=each.style)
        for each in unique
        if isinstance(each, Button)
    ]
    menus = [_select(each) for each in unique if isinstance(each, Menu)]
    return [
        *(
            discord.ui.ActionRow(*buttons[at : at + _BUTTONS_IN_A_ROW])
            for at in range(0, len(buttons), _BUTTONS_IN_A_ROW)
        ),
        *(discord.ui.ActionRow(menu) for menu in menus),
    ]


def _select(menu: Menu) -> discord.ui.Select[discord.ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=clipped(each.label, 100) or "(no name)",
            value=each.value,
            description=clipped(each.description, 100) or None,
            default=each.selected,
        )
        for each in menu.options[:MOST_OPTIONS]
    ]
    return discord.ui.Select(custom_id=menu.id, placeholder=menu.placeholder, options=options)
