"""The forms. A submission is routed by its id, so a form left open survives a restart."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.chat.messages import length
from linreg_core.tutor import check, test
from linreg_core.tutor.reply import Request
from linreg_core.wording.feedback import QUANTITIES

MOST_TEXT = 4000
LONGEST_NAME = 300


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    example: str = ""
    required: bool = False
    choices: Mapping[str, str] | None = None


OPTION_FORMS: dict[str, tuple[str, tuple[Field, ...]]] = {
    "predict": (
        "Predict",
        (
            Field("x", "x (one value or several)", "73, or y=150 to solve for x", required=True),
            Field("observed", "Observed y, for the residual"),
            Field("level", "Confidence level", "95"),
        ),
    ),
    "test": (
        "Test the slope",
        (
            Field("alternative", "Alternative", choices={each: each for each in test.ALTERNATIVES}),
            Field("alpha", "α", "0.05"),
        ),
    ),
    "diagnose": (
        "Leave out rows",
        (Field("without", "Row numbers, counting from 1", "1, 4-6", required=True),),
    ),
    "compare": ("Compare my line", (Field("line", "Your line", "y = -120 + 4x", required=True),)),
    "check": (
        "Check my answer",
        (
            Field(
                "quantity",
                "What did you work out?",
                required=True,
                choices={q: QUANTITIES[q] for q in check.QUANTITIES},
            ),
            Field("answer", "Your answer", "4.83", required=True),
            Field("x", "x, for a prediction or a residual"),
        ),
    ),
}


def fits(text: str) -> bool:
    return length(text) <= MOST_TEXT


def data_form(form_id: str, text: str = "", x_name: str = "", y_name: str = "") -> ui.Modal:
    example = "65, 175\n67, 133\n71, 185\nor: y = 1.6 + 29x"
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="data", style=discord.TextStyle.paragraph, required=False, placeholder=example,
        default=text or None, max_length=MOST_TEXT,
    )  # fmt: skip
    return _form(
        "Your data",
        form_id,
        ui.Label(
            text="Data", description="A table, two lists, an equation or summary statistics", component=box
        ),
        ui.Label(
            text="Or a file",
            description="CSV, text, xlsx, xls or ods",
            component=ui.FileUpload(custom_id="file", required=False),
        ),
        _label(Field("x_name", "Name of x", "depth (feet)"), x_name, LONGEST_NAME),
        _label(Field("y_name", "Name of y", "dive time (minutes)"), y_name, LONGEST_NAME),
    )


def options_form(form_id: str, request: Request) -> ui.Modal:
    title, fields = OPTION_FORMS[request.command]
    return _form(
        title, form_id, *(_label(field, request.options.get(field.name, ""), MOST_TEXT) for field in fields)
    )


def answer_form(form_id: str) -> ui.Modal:
    return _form(
        "Practice", form_id, _label(Field("answer", "Your answer (only you see it)", required=True), "", 100)
    )


def submitted(interaction: discord.Interaction) -> tuple[dict[str, str], discord.Attachment | None]:
    """A form's values by name, and its file."""
    data: dict[str, Any] = dict(interaction.data or {})
    values = {
        leaf["custom_id"]: (leaf.get("value") or "".join(leaf.get("values") or ()))
        for leaf in _leaves(data.get("components", ()))
    }
    upload = data.get("resolved", {}).get("attachments", {}).get(values.pop("file", ""))
    return values, discord.Attachment(data=upload, state=interaction._state) if upload else None


def _leaves(components: Any) -> Iterator[dict[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _leaves(
            [component["component"]] if "component" in component else component.get("components", ())
        )


def _label(field: Field, value: str, longest: int) -> ui.Label[ui.Modal]:
    if field.choices:
        options = [
            discord.SelectOption(label=label, value=key, default=key == value)
            for key, label in field.choices.items()
        ]
        return ui.Label(
            text=field.label,
            component=ui.Select(custom_id=field.name, options=options, required=field.required),
        )
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=field.name, required=field.required, placeholder=field.example or None,
        default=" ".join(value.split()) or None, max_length=longest,
    )  # fmt: skip
    return ui.Label(text=field.label, component=box)


def _form(title: str, form_id: str, *labels: ui.Label[ui.Modal]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=form_id, timeout=None)
    for label in labels:
        form.add_item(label)
    form.stop()  # or discord.py would keep every dismissed form in memory
    return form
