"""Words in a typed row that change what its numbers mean, and would be passed over."""

import re
from collections.abc import Sequence
from itertools import combinations

from linreg_core.errors import DataError
from linreg_core.reading.tables.row_labels import IS_YEAR
from linreg_core.reading.values.cells import quoted
from linreg_core.units import conversion_factor

_TURNS_THE_SIGN = re.compile(r"(?i)\b(?:loss|deficit|down|below)\b")


def check_words_beside_cells(rows: Sequence[Sequence[str]]) -> None:
    """Each row is given as the text after each of its numbers."""
    for pieces in zip(*rows, strict=True):
        units = dict.fromkeys(piece.split()[0].strip(",;") for piece in pieces if piece.split())
        for one, other in combinations(units, 2):
            if min(len(one), len(other)) > 1 and conversion_factor(one, other) not in (None, 1):
                raise DataError(f"One column has both {quoted(one)} and {quoted(other)}. Use one unit.")
        turned = [found[0] for piece in pieces if (found := _TURNS_THE_SIGN.search(piece))]
        if 0 < len(turned) < len(pieces):
            raise DataError(
                f"Write a minus sign in place of {quoted(turned[0])}, and leave out the other words."
            )


def check_header_is_no_row(header: str, width: int) -> None:
    numbers = re.findall(r"(?<![\w.])\d[\d.]*(?![\w-])", header)
    are_years = any(map(IS_YEAR.fullmatch, numbers))
    if re.match(r"[-$]?\d", header.strip()) and len(numbers) == width == 2 and not are_years:
        raise DataError(
            f"The line {quoted(header.strip())} is written unlike the rows under it. Write every row one way."
        )
