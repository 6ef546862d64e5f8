"""What a text shows about its commas. Between digits, one may be inside a number or between two."""

import re
from dataclasses import dataclass

from linreg_core.reading.values.cells import DECIMAL_COMMA, THOUSANDS

CHAIN = re.compile(r"(?<![\d.])\.?\d++(?:[.,]\d++)++")
"""Digits joined by commas or dots, with no space."""
_SEPARATING = re.compile(r"\d,[-+]\d|[(\[{]\d+,\d+[)\]}]")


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

    @property
    def may_be_careless(self) -> bool:
        """In "1,2, 3, 4" the first comma may be a decimal mark, or only lack its space."""
        return self.also_spaced and not self.may_all_group

    @classmethod
    def of(cls, text: str) -> "Commas":
        chains = [chain for chain in CHAIN.findall(text) if "," in chain]
        distinct = set(chains)
        grouped = [bool(THOUSANDS.fullmatch(chain)) for chain in distinct]
        separating = _SEPARATING.search(text) and not all(grouped)
        join = bool(chains) and not separating and all(map(is_one_number, distinct))
        zeros = join and bool(re.search(r",0\d", " ".join(distinct)))
        return cls(
            chains, join, join and all(grouped), any(grouped), zeros, bool(re.search(r"\d, +[-\d$]", text))
        )
