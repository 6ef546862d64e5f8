"""What the readers of a column take and give."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from linreg_core.reading.questions import Hints
from linreg_core.stats.data import Writing


@dataclass
class Values:
    numbers: list[Decimal]
    unit: str = ""
    writing: Writing = field(default_factory=Writing)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Setting:
    """What is known about a column from outside it."""

    axis: str
    name: str
    other: Sequence[str]
    semicolons: bool
    hints: Hints
