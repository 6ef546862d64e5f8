"""The one place where a reading of pasted text is accepted, asked about, or refused."""

import itertools
import re
from dataclasses import replace

from linreg_core.errors import DataError
from linreg_core.reading.cells import THOUSANDS, Kind, is_number, kind, quoted
from linreg_core.reading.columns import read_table
from linreg_core.reading.dates import CLOCK
from linreg_core.reading.layouts import FREE_TEXT
from linreg_core.reading.layouts.delimited import delimited
from linreg_core.reading.questions import AmbiguousData, Fork, Hints
from linreg_core.reading.table import AS_LISTS, IN_TURN, Table
from linreg_core.reading.tokens import Paste, chains, is_one_number
from linreg_core.reading.values import parse
from linreg_core.stats.data import Dataset

_MOST_STRAYS_IN_A_ROW = 3


def read_pairs(text: str, hints: Hints) -> Dataset:
    """`text` has been cleaned."""
    return read_one_of(delimited(text) or _free_text(text, hints), hints)


def read_one_of(tables: list[Table], hints: Hints) -> Dataset:
    table = hints.choose("layout", tables[0].doubt, [(table.label, table) for table in tables])
    return read_table(_accounted_for(table), hints)


def _free_text(text: str, hints: Hints) -> list[Table]:
    """Weigh the two meanings of "1,200" and "6:30": one number, or two."""
    found = chains(text)
    all_numbers = all(map(is_one_number, found))
    thousands = [chain for chain in found if THOUSANDS.fullmatch(chain)]
    if not (thousands or (found and all_numbers) or re.search(CLOCK, text)):
        return _propose(Paste(text))
    joined, joined_error = _viable(Paste(text, joined=True), hints)
    split, split_error = _viable(Paste(text), hints)
    comma_header = split and all(split[0].names[:2]) and re.search(r'[^\W\d][")]?,"?[^\W\d]', text)
    if all_numbers:
        # As two cells, "12,000" has a leading zero; and commas that part only some cells part none.
        zeros = any(re.search(r",0\d", chain) for chain in found)
        spaced = re.search(r"\d, +[-\d$]", text)
        grouped = spaced and len(thousands) == len(found) > 0
        split = [
            table
            for table in split
            if not zeros
            and (_width(table) == 2 or comma_header)
            and not (grouped and table.label == AS_LISTS)
        ]
    if split and comma_header and not (joined and joined[0].label != IN_TURN):
        return split
    if joined and not joined[0].guessed:
        sloppy = len(thousands) < len(found) and re.search(r"\d, +[-\d]", text)
        one_line = "\n" not in text.strip() and joined[0].label == IN_TURN
        return _either(split, joined) if split and (sloppy or one_line) and found else joined
    if joined and split and found and "\n" not in text.strip():
        first = [float(cell) for cell in split[0].columns[0] if re.fullmatch(r"-?[\d.]*\d", cell)]
        rising = all(low < high for low, high in itertools.pairwise(first))
        same_places = len({len(chain.rpartition(",")[2]) for chain in found}) == 1
        named = any(split[0].names)
        if not named and all_numbers and (len(thousands) == len(found) or (same_places and not rising)):
            return _either(split, joined)
    if split or joined:
        return split or joined
    raise (
        (joined_error if all_numbers and _mostly_spaced(text) else split_error)
        or joined_error
        or _no_pairs(text)
    )


def _mostly_spaced(text: str) -> bool:
    """Whether the separators are something else than the commas between digits."""
    return bool(re.search(r"\d(?:, +|[;\t|] *| +)[-$]?\d+[^\d,]|\d(?:, +|[;\t|] *)[-$]?\d", text))


def _either(split: list[Table], joined: list[Table]) -> list[Table]:
    return [
        *(replace(table, label="Commas separate the numbers") for table in split[:1]),
        *(replace(table, label=f"Commas are inside numbers: {table.label.lower()}") for table in joined),
    ]


def _width(table: Table) -> int:
    return sum(any(map(is_number, column[:5])) for column in table.columns)


def _viable(paste: Paste, hints: Hints) -> tuple[list[Table], DataError | None]:
    tables = []
    try:
        tables = _propose(paste)
        read_table(_accounted_for(tables[0]), hints)
    except (Fork, AmbiguousData):
        pass
    except DataError as error:
        return [], error
    return tables, None


def _propose(paste: Paste) -> list[Table]:
    for layout in FREE_TEXT:
        if tables := layout(paste):
            return tables
    for token in paste.tokens:
        if kind(token.text) is Kind.BROKEN:
            parse(token.text)  # raises, naming the cell
    raise _no_pairs(paste.text)


def _no_pairs(text: str) -> DataError:
    if not re.search(r"\d", text):
        return DataError("I found no numbers in that.")
    return DataError(
        "I could not find a table or two lists of numbers in that. "
        "A line needs at least two points, each with an x and a y."
    )


def _accounted_for(table: Table) -> Table:
    """No number goes unmentioned: a few in the words around the table are noted, more are refused."""
    runs = Paste(table.outside, joined=True).runs
    for run in runs:
        if len(run) > _MOST_STRAYS_IN_A_ROW:
            raise DataError(
                f"The numbers {quoted(table.outside[run.start : run.end])} stand apart from the rest, "
                "and I cannot tell where they belong. Paste only the data, laid out one way."
            )
    strays = [token.text[:20] for run in runs for token in run.tokens if not token.missing]
    if not strays:
        return table
    listed = ", ".join(strays[:6]) + (" …" if len(strays) > 6 else "")
    return replace(table, notes=[*table.notes, f"Not used, from the text around the data: {listed}."])
