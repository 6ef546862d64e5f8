"""What a page draws as a formula is copied twice: "x=5x=5", or a table's "00 7676"."""

import re
from itertools import pairwise

from linreg_core.reading.copying.rewriting import FEWEST

_DOUBLED = re.compile(r"(?<!\S)([^\W\d][^\s=]{0,20}=\S{1,60}?)\1(?!\w)")
_DOUBLED_SYMBOL = re.compile(r"\b([xyXY])\1\b(?:( is )([\d.]{1,12})\3\b)?")
_ROWS = re.compile(r"(?:(?<!\S)-?\d[-\d.]*+(?:\s+|\Z)){6,}+")
_TWICE = re.compile(r"(.+)\1")
_TOO_MANY_FOR_CHANCE = 8


def undoubled(text: str) -> str:
    return _with_single_formulas(_with_single_numbers(re.sub(r"\(([xy])\1\)", r"(\1)", text)))


def _with_single_formulas(text: str) -> str:
    single, count = _DOUBLED.subn(r"\1", text) if "=" in text else (text, 0)
    return _DOUBLED_SYMBOL.sub(lambda found: "".join(filter(None, found.groups())), single) if count else text


def _with_single_numbers(text: str) -> str:
    """Where a table's cells or a decimal come twice, so do the other numbers."""
    every = " ".join(_ROWS.findall(text)).split()
    all_come_twice = (
        len(every) > _TOO_MANY_FOR_CHANCE and all(map(_TWICE.fullmatch, every)) and max(map(len, every)) > 3
    )
    single = _ROWS.sub(lambda rows: _single(rows, all_come_twice), text)
    single = re.sub(r"(?<![\d.])(\d+\.\d+)\1(?!\d)", r"\1", single)
    return re.sub(r"(?<![\d.])(\d{3,})\1(?![\d.]*\d)", r"\1", single) if single != text else text


def _single(rows: re.Match[str], all_come_twice: bool) -> str:
    """Each cell may be written twice over, or stand on two lines."""
    cells = rows[0].split()
    halves = [cell[: len(cell) // 2] for cell in cells]
    are_many = all_come_twice or (len(cells) >= _TOO_MANY_FOR_CHANCE and max(map(len, cells)) > 4)
    is_telling = are_many or _counts_up(halves[::2]) or any(cell.count(".") == 2 for cell in cells)
    if is_telling and all(cell == 2 * half for cell, half in zip(cells, halves, strict=True)):
        return re.sub(r"(\S+)\1(?!\S)", r"\1", rows[0])
    come_in_twos = cells[::2] == cells[1::2] and len(cells) % 4 == 0
    if come_in_twos and _counts_up(cells[::4]) and not _counts_up(cells[::2]):
        return re.sub(r"(?<!\S)(\S+)\s+\1(?!\S)", r"\1", rows[0])
    return rows[0]


def _counts_up(cells: list[str]) -> bool:
    """From 0, as years since a base year do."""
    are_whole = len(cells) >= FEWEST and cells[0] == "0" and all(map(str.isdigit, cells))
    return are_whole and all(int(later) - int(earlier) == 1 for earlier, later in pairwise(cells))
