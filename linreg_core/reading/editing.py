"""Writes a data set back as text that the reader takes, for the student to edit."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from linreg_core.stats.data import Dataset, Given, Source, Variable
from linreg_core.stats.symbols import statement


def as_text(source: Source) -> str:
    """Names are not in it: they go in the form's own boxes. See `as_name`."""
    if isinstance(source, Given):
        figures = dict(source.figures)
        if "p" in figures and "tail" in figures:
            figures["p"] /= 2  # beside a one-sided alternative, it will be read as one-sided
        return "\n".join(statement(key, str(value)) for key, value in figures.items())
    return "\n".join(" | ".join(cells) for cells in (("x", "y"), *as_rows(source)))


def as_name(variable: Variable) -> str:
    """The name, with a unit that came with the numbers moved into brackets."""
    if not variable.unit or variable.writing.origin or variable.label.endswith((")", "]")):
        return variable.label
    return f"{variable.label} ({variable.unit})".strip()


def as_rows(data: Dataset) -> Iterator[tuple[str, str]]:
    """Rows with a blank or a word stay, to be filled in. Totals and removed rows go."""
    rows = {skip.row: skip.cells for skip in data.skipped if skip.reason in ("blank", "word")}
    for row, cells in rows.items():
        rows[row] = _skipped_cell(cells[0], data.x_var), _skipped_cell(cells[1], data.y_var)
    for row, x, y in zip(data.rows, data.x, data.y, strict=True):
        rows[row] = _cell(x, data.x_var), _cell(y, data.y_var)
    return (rows[row] for row in sorted(rows))


def _cell(value: Decimal, variable: Variable) -> str:
    if variable.writing.origin:
        return variable.writing.as_date(Fraction(value))
    return format(value, "f" if abs(value.adjusted()) < 15 else "e")


def _skipped_cell(cell: str, variable: Variable) -> str:
    if variable.writing.marks == "decimal comma" and "," in cell:
        cell = cell.replace(".", "").replace(",", ".")  # as the other rows are now written
    return " ".join(cell.replace("|", "/").split()) or "NA"
