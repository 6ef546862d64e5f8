"""One unbroken run of numbers: a table that lost its line breaks, or a cell to a line.

The width comes from the separators if they repeat, else from the header, else from the values.
"""

import re
from collections.abc import Sequence

from linreg_core.errors import DataError
from linreg_core.reading import headers
from linreg_core.reading.cells import is_total, quoted
from linreg_core.reading.columns import is_index
from linreg_core.reading.layouts import rhythm
from linreg_core.reading.table import AS_LISTS, IN_TURN, Table, unequal_lists
from linreg_core.reading.tokens import Paste, Run, Token

_WIDEST = 12


def stream(paste: Paste) -> list[Table]:
    run = max(paste.runs, key=len, default=None)
    if run is None or len(run) < 4:
        return []
    header = paste.text[: run.start]
    tables = _by_separators(run, header) or _by_separators(_with_lost_blanks(run), header)
    if not tables and run.gaps[0] == " " and re.search(r"\d[\t,;|].*[^\W\d] $", header[-100:]):
        # The header's last name ends in a number, as its first does: "Exam 1, Exam 2".
        header = paste.text[: run.tokens[1].start]
        tables = _by_separators(run.cut(1, len(run)), header)
    if not tables:
        _check_even(paste, run)
        tables = _by_header_and_values(run, header)
    after = paste.text[run.end :]
    for table in tables:
        last_name = table.names[0] if any(table.names) else None
        end = header.rfind(last_name) if last_name else -1
        table.outside = f"{header[:end] if end >= 0 else header} … {_without_totals(table, after)}"
    return tables


def _by_separators(run: Run, header: str) -> list[Table]:
    cells, gaps = run.cells, run.gaps
    # A Markdown row ends in a bar and the next begins with one, which looks like an empty cell.
    for width in range(2, _WIDEST):
        if len(cells) % (width + 1) == width < len(cells) and not any(cells[width :: width + 1]):
            cells = [cell for place, cell in enumerate(cells, 1) if place % (width + 1)]
            return [_table(cells, width, _names(header, cells, width))]
    if len(set(gaps)) == 1:
        return []
    spaces_only = set(gaps) <= {" ", "  "}
    marks = [gap.replace("\n\n", "\n") for gap in gaps] if len({*gaps} - {"\n", "\n\n"}) else gaps
    for width in (*range(2, _WIDEST + 1), len(cells) // 3, len(cells) // 2):
        if width < 2 or width >= len(cells):
            continue
        ends = set(marks[width - 1 :: width])
        within = {gap for index, gap in enumerate(marks) if (index + 1) % width}
        if ends & within or (spaces_only and len(ends) + len(within) > 2):
            continue
        names = _names(header, cells, width)
        if len(cells) % width:
            if not headers.period(names):
                continue
            cells += [""] * (-len(cells) % width)  # side-by-side blocks end early
        height = len(cells) // width
        if height < width and not names and (height == 2 or not spaces_only):
            rows = [cells[start : start + width] for start in range(0, len(cells), width)]
            return [Table([*rows], headers.names_for(header, height), label=AS_LISTS)]
        return [_table(cells, width, names)]
    return []


def _with_lost_blanks(run: Run) -> Run:
    """In "1,2 3, 4,5" the space after a comma was a line break, so a cell is empty there."""
    tight = {",", ";", "\t"} & set(run.gaps)
    if len(tight) != 1 or " " not in run.gaps:
        return run
    mark = tight.pop()
    mended = Run(run.tokens[:1])
    for gap, token in zip(run.gaps, run.tokens[1:], strict=True):
        if gap in (f"{mark} ", f" {mark}"):
            mended.tokens.append(Token("", token.start, token.start, True))
            mended.gaps.extend(gap)
        else:
            mended.gaps.append(gap)
        mended.tokens.append(token)
    return mended


def _check_even(paste: Paste, run: Run) -> None:
    """Refuse separators that say something about the shape, but nothing that holds throughout."""
    marks = [gap.strip(" ") for gap in run.gaps]
    if (
        len({mark for mark in marks if "\n" not in mark and "and" not in mark}) < 2
        and (len(set(marks)) == 1 or sum("\n" in mark for mark in marks) != 1)
        and ("\n\n" not in marks or len(set(marks)) == 1)
    ):
        return
    rarest = min(marks, key=lambda mark: marks.count(mark)) if len(marks) < 2000 else marks[0]
    if (
        marks.count(rarest) == 1
        and len(set(marks)) == 2
        and 1 < (cut := marks.index(rarest) + 1) < len(run) - 1
    ):
        raise unequal_lists(["", ""], [cut, len(run) - cut])
    odd = next((index for index in range(2, len(marks)) if marks[index] != marks[index - 2]), len(marks) - 1)
    near = paste.text[run.tokens[max(0, odd - 1)].start : run.tokens[odd + 1].end]
    raise DataError(
        f"These {len(run)} numbers do not fall into pairs: the pattern breaks near {quoted(near)}. "
        "Look there for a missing value or separator."
    )


def _by_header_and_values(run: Run, header: str) -> list[Table]:
    cells = run.cells
    values = rhythm.rough_values(cells)
    evident = rhythm.counted_width(cells) or rhythm.evident_width(values)
    options = list(headers.splits(header))
    stacked = [line.strip(" |\t") for line in header.split("\n") if line.strip(" |\t")]
    if "\n" in run.gaps[0] and len(stacked) > 1:
        count = evident if 0 < evident <= len(stacked) else 2 if len(stacked[-2].split()) < 7 else 0
        options.insert(0, (stacked[-count:], True)) if count else None
    names, firm = next(
        (option for option in options if len(option[0]) == evident), options[0] if options else ([], False)
    )
    width = len(names) if names and len(cells) % len(names) == 0 else headers.period(names) or len(names)
    firm = firm or bool(headers.period(names))
    if evident == width + 1 > 2 and is_index(cells[::evident]) and len(cells) % evident == 0:
        indexed = _table(cells, evident, ["", *names], "A row number, then x and y")
        if rhythm.counted_width(cells) or len(cells) % width:
            return [indexed]
        return [indexed, _table(cells, width, names)]
    if width > evident > 2 and rhythm.counted_width(cells) and not headers.period(names):
        names, width = names[-evident:], evident  # the rest was a title
    elif width > evident == 2 and len(cells) % width and rhythm.alternates(values):
        names, width = [], 2
    elif not firm and width != 2 and evident != width:
        names, width = [], evident if evident > 2 or rhythm.alternates(values) else 0
    if len(cells) % (width or 2):
        raise DataError(
            f"I count {len(cells)} numbers, which cannot form "
            f"{'pairs' if width < 3 else f'rows of {width}'}. A value is missing or doubled, and I cannot "
            "see where. Write NA for one that is unknown."
        )
    half = len(cells) // 2
    in_turn = _table(cells, width or 2, names[:width], IN_TURN)
    halves = Table([cells[:half], cells[half:]], names[:2], label="All the x, then all the y")
    if width == 2 and rhythm.out_of_step(values):
        in_turn.doubt = (
            "Small and large values change places partway through, as if some cells were empty. "
            "If they were, edit the data and write NA for each. If not, which reading is right?"
        )
    elif width > 2 or (width == 2 and not rhythm.in_halves(values)):
        if width == 2 and not names:
            in_turn.notes.append("The numbers are read in turn: x, y, x, y.")
        return [in_turn]
    in_turn.guessed = halves.guessed = not names
    return [in_turn, halves]


def _names(header: str, cells: Sequence[str], width: int) -> list[str]:
    names = headers.names_for(header, width)
    if (
        not names
        and width > 2
        and is_index(cells[::width])
        and (shorter := headers.names_for(header, width - 1))
    ):
        return ["", *shorter]
    return names


def _table(cells: Sequence[str], width: int, names: Sequence[str], label: str = "As pairs") -> Table:
    return Table([cells[column::width] for column in range(width)], names, label=label)


def _without_totals(table: Table, after: str) -> str:
    """Move a totals row that follows the numbers into the table, where it is skipped by name."""
    found = re.match(
        r"[\s|,;]*+(\S+?)(?=[\s|,;:=]).*?(?:\d[\s|]*+(?=[^\W\dΣ]{3})|\Z)", after[:300], re.DOTALL
    )
    if not found or not is_total(found[1]) or table.label == AS_LISTS:
        return after
    table.columns = [[*column, found[1]] for column in table.columns]
    return after[found.end() :]
