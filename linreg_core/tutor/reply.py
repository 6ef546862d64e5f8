"""A question and its answer as plain data. Discord and the terminal are two renderings of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from linreg_core.plots.picture import Picture
from linreg_core.stats.data import Source


@dataclass(frozen=True)
class Request:
    command: str
    options: Mapping[str, str] = field(default_factory=dict)

    def but(self, **options: str) -> "Request":
        """With these options changed. An empty one is removed."""
        merged = {**self.options, **options}
        return Request(self.command, {name: value for name, value in merged.items() if value})


class Role(Enum):
    RESULT = auto()
    """Kept back where a course wants hints first."""
    METHOD = auto()


@dataclass(frozen=True)
class Section:
    """All text in a Reply is plain: it holds no markup, and a rendering must show it as it is."""

    title: str
    text: str = ""
    block: str = ""
    """A table or code, for fixed-width type."""
    role: Role = Role.RESULT


@dataclass(frozen=True)
class Offer:
    """A follow-up on the same data."""

    label: str
    request: Request
    via: Literal["press", "form", "edit"] = "press"
    """At once; after a form for the request's options; or after a form that edits the data."""


@dataclass(frozen=True)
class Reply:
    heading: str
    sections: Sequence[Section] = ()
    subject: str = ""
    """Names the data."""
    alerts: Sequence[Section] = ()
    """Warnings that come before everything else."""
    warnings: Sequence[str] = ()
    small_print: Sequence[str] = ()
    picture: Picture | None = None
    offers: Sequence[Offer] = ()
    topics: Sequence[tuple[str, str]] = ()
    """The key and title of each lesson to offer in a menu."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    hint: str = ""
    """How to work it out, for where a course wants hints first."""
    figures: Mapping[str, object] = field(default_factory=dict)
    """For programs: the figures that are particular to this answer."""
    derived: Source | None = None
    """New data that this reply is about, made from the data that was asked about."""
