"""What a text shows about its commas. Between digits, one may be inside a number or between two."""

import re
from dataclasses import dataclass

from linreg_core.reading.values.cells import DECIMAL_COMMA, THOUSANDS

CHAIN = re.compile(r"(?<![\d.])\.?\d++(?:[.,]\d++)++")
"""Digits joined by commas or dots, with no space."""


def is_one_number(chain: str) -> bool:
    return bool(THOUSANDS.fullmatch(chain) or DECIMAL_COMMA.fullmatch(chain))


@dataclass(frozen=True)
class Commas:
    chains: list[str]
    may_all_join: bool
    """Every comma between digits could be inside a number."""
    may_all_group: bool
    """And every one could be grouping thousands."""
    may_some_group: bool
    must_join: bool
    """Cut at its comma, some number would leave a piece with a leading zero, as 12,050 would."""
    also_spaced: bool
    """Elsewhere a comma and a space separate two numbers."""

    @classmethod
    def of(cls, text: str) -> "Commas":
        chains = [chain for chain in CHAIN.findall(text) if "," in chain]
        grouped = [bool(THOUSANDS.fullmatch(chain)) for chain in chains]
        separating = re.search(r"\d,[-+]\d", text) and not all(grouped)
        join = bool(chains) and not separating and all(map(is_one_number, chains))
        zeros = join and any(re.search(r",0\d", chain) for chain in chains)
        return cls(
            chains, join, join and all(grouped), any(grouped), zeros, bool(re.search(r"\d, +[-\d$]", text))
        )
