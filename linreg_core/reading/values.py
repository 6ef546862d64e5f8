"""A column of cells as exact numbers, with its unit and what had to be assumed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from fractions import Fraction
from itertools import pairwise

from linreg_core.errors import DataError
from linreg_core.reading import dates
from linreg_core.reading.cells import (
    DECIMAL_COMMA,
    DOT_THOUSANDS,
    GROUP_MARK,
    NUMBER,
    PLAIN,
    THOUSANDS,
    quoted,
    unbracketed,
)
from linreg_core.reading.limits import MAX_DIGITS, MAX_EXPONENT
from linreg_core.reading.questions import Hints
from linreg_core.reading.units import is_unit, singular
from linreg_core.stats.data import Writing
from linreg_core.stats.exact import UNROUNDED

_SUPERSCRIPTS = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789", "^*(){} ")
_MULTIPLIERS = {"k": 3, "K": 3, "M": 6, "m": 6, "B": 9, "bn": 9, "thousand": 3, "million": 6, "billion": 9}
_ORDINALS = ("st", "nd", "rd", "th")
_SHORT_AND_PLAIN = re.compile(r"(?:[-+]?(?:\d{1,20}+(?:\.\d{0,20}+)?|\.\d{1,20}+)\n)*+", re.ASCII)
_MOST_TO_WRAP = 100
_DIVISION = Context(prec=MAX_DIGITS)


class BadCell(DataError):
    """The caller knows the row number, and adds it."""

    def __init__(self, cell: str, problem: str) -> None:
        super().__init__(f"{quoted(cell)} {problem}")
        self.cell = cell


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


def read_column(cells: Sequence[str], setting: Setting) -> Values:
    _check_no_wrap(cells)
    european = setting.semicolons or "," in "".join(setting.other)
    if not european and _SHORT_AND_PLAIN.fullmatch("\n".join(cells) + "\n"):
        return Values(list(map(Decimal, cells)))
    for pattern, read, sort in ((dates.IS_DATE, _dates, "date"), (dates.IS_CLOCK, _clocks, "time")):
        others = [cell for cell in cells if not pattern.fullmatch(cell)]
        if not others:
            return read(cells, setting)
        if 2 * len(others) <= len(cells):
            raise BadCell(others[0], f"is not a {sort} like the others in its column.")
    parts = [parse(cell) for cell in cells]
    writing = _marks(parts, setting)
    suffixes = {part["suffix"] for part in parts} - {None}
    scaled = multiplies(suffixes, any(part["currency"] for part in parts))
    values = Values([number(part, writing, scaled) for part in parts], _unit(parts, scaled), writing)
    if writing.marks == "decimal comma":
        values.notes.append("Commas are read as decimal points.")
        if any(DOT_THOUSANDS.fullmatch(part["digits"] or "") for part in parts):
            values.notes.append("Dots are read as thousands separators.")
    elif any("," in (part["digits"] or "") for part in parts):
        values.notes.append("Commas are read as thousands separators.")
    if values.unit == "%":
        values.notes.append("Percents are kept as written: 54% is 54.")
    if scaled:
        values.notes.append(f"{', '.join(sorted(suffixes))} after a number is multiplied out: 2k is 2000.")
    if any(cell.endswith(")") for cell in cells):
        values.notes.append("An amount in brackets is read as negative.")
    if fractions := [part for part in parts if part["top"]]:
        _check_not_dates(fractions, setting)
        values.notes.append(f"{fractions[0].string} is read as a fraction.")
    return values


def parse(cell: str) -> re.Match[str]:
    if (len(cell) > 2 * MAX_DIGITS and cell.count("0") < len(cell) - MAX_DIGITS) or len(
        cell
    ) > 2 * MAX_EXPONENT:
        raise _too_long(cell)
    if part := NUMBER.fullmatch(unbracketed(cell)):
        return part
    if re.fullmatch(r"[\d.,]+ ?(?:-|to) ?[\d.,]+\D*|[\d.,]+\+|[<>≤≥]=? ?[\d.,]+\D*", cell):
        raise BadCell(cell, "is a range, not one number. Use a single value, such as its midpoint.")
    raise _mistyped(cell)


def number(part: re.Match[str], writing: Writing, scaled: bool = False) -> Decimal:
    """The exact value, with as many decimal places as were written."""
    if part["top"]:
        if not int(part["bottom"]):
            raise BadCell(part.string, "divides by zero.")
        value = decimal(int(part["whole"] or 0) + Fraction(int(part["top"]), int(part["bottom"])))
    elif part["glyph"]:
        share = Fraction(unicodedata.numeric(part["glyph"])).limit_denominator(10)
        value = decimal(int(part["before_glyph"] or 0) + share)
    else:
        power = part["bare_power"] or re.sub(r"^(?:[eE]|.*?10)", "", part["exponent"] or "e0")
        shift = int(power.translate(_SUPERSCRIPTS)) + (_MULTIPLIERS.get(part["suffix"], 0) if scaled else 0)
        if abs(shift) > 3 * MAX_EXPONENT:
            raise _out_of_range(part.string)
        value = Decimal(_bare_digits(part, writing)).scaleb(shift, UNROUNDED)
    if len(value.normalize(UNROUNDED).as_tuple().digits) > MAX_DIGITS:
        raise _too_long(part.string)
    if abs(value.adjusted()) > MAX_EXPONENT:
        raise _out_of_range(part.string)
    return value.copy_negate() if value and "-" in (part["sign"], part["late_sign"]) else value


def decimal(value: Fraction) -> Decimal:
    """Forty digits of it: exact fractions with many denominators would make the sums crawl."""
    return _DIVISION.divide(value.numerator, value.denominator)


def multiplies(suffixes: set[str], money: bool) -> bool:
    """Whether the suffixes stand for thousands or millions. Alone, K is kelvin and M is molar."""
    sizes = {_MULTIPLIERS.get(suffix) for suffix in suffixes}
    return bool(sizes) and None not in sizes and (money or "k" in suffixes or len(sizes) > 1)


def _bare_digits(part: re.Match[str], writing: Writing) -> str:
    digits = re.sub(f"[ '{GROUP_MARK}]", "", part["digits"] or "1")
    if writing.marks == "decimal comma" and DECIMAL_COMMA.fullmatch(digits):
        return digits.replace(".", "").replace(",", ".")
    if THOUSANDS.fullmatch(digits):
        return digits.replace(",", "")
    if not PLAIN.fullmatch(digits):
        raise _mistyped(part.string)
    return digits


def _marks(parts: Sequence[re.Match[str]], setting: Setting) -> Writing:
    """Decide what the column's commas and dots mean. "1,250" and "1.250" can each be read two ways."""
    mine = [part["digits"] for part in parts if part["digits"]]
    theirs = [found[0] for cell in setting.other[:500] if (found := re.search(r"[\d.,]*\d", cell))]
    beside_money = any(re.match(r"-?[$£]", cell) for cell in setting.other[:500])
    commas = [digits for digits in mine if "," in digits]
    dotted = [digits for digits in mine if "." in digits]
    hundreds = any(digits.isdigit() and len(digits) == 3 for digits in mine)

    def european(digits: str) -> bool:
        two_ways = THOUSANDS.fullmatch(digits) or re.fullmatch(r"\d+\.\d+", digits)
        return bool(DECIMAL_COMMA.fullmatch(re.sub(f"[ '{GROUP_MARK}]", "", digits))) and not two_ways

    if odd := [digits for digits in mine if european(digits)]:
        grouped = [digits for digits in commas if THOUSANDS.fullmatch(digits)]
        if len(grouped) > len(odd) and (hundreds or any(part["currency"] for part in parts)):
            raise _mistyped(odd[0])
        return Writing("decimal comma")
    if not commas and not (dotted and all(map(DOT_THOUSANDS.fullmatch, dotted))):
        return Writing("thousands" if any(GROUP_MARK in digits for digits in mine) else "plain")
    english = Writing("thousands" if commas else "plain")
    if (commas and dotted) or any(digits.count(",") > 1 for digits in commas):
        return english
    if any(map(european, theirs)):
        return english if commas and hundreds else Writing("decimal comma")
    if any("." in digits and not DOT_THOUSANDS.fullmatch(digits) for digits in theirs):
        return english
    # "1,234" could well be a measurement; "1,200" and "167,625" hardly.
    measured = commas and all(len(digits) == 5 for digits in commas) and any(d[-1] != "0" for d in commas)
    measured = measured and not any(len(digits) > 5 and THOUSANDS.fullmatch(digits) for digits in theirs)
    if not setting.semicolons and (
        not measured or hundreds or beside_money or any(part["currency"] for part in parts)
    ):
        return english
    example = (commas or dotted)[0]
    whole, fraction = re.sub(r"\D", "", example), example.replace(",", ".")
    as_english, as_european = (whole, fraction) if commas else (fraction, whole)
    return setting.hints.choose(
        "marks",
        f"Does {example} mean {as_english} or {as_european}?",
        [(f"{example} is {as_english}", english), (f"{example} is {as_european}", Writing("decimal comma"))],
    )


def _unit(parts: Sequence[re.Match[str]], scaled: bool) -> str:
    written = [
        (unit.strip(), part)
        for part in parts
        if (unit := part["currency"] or (None if scaled else part["suffix"])) and unit not in _ORDINALS
    ]
    if not written:
        return ""
    commonest, count = Counter(singular(unit) for unit, _ in written).most_common(1)[0]
    for unit, part in written:
        shared = singular(unit) == commonest and count > 1 and 2 * count > len(parts)
        # A letter on one number is more likely a slip of the finger than a unit.
        trusted = is_unit(unit) and (len(unit) > 1 or not unit.isalpha() or f" {unit}" in part.string)
        if re.fullmatch(r"[OoI]+\d*", unit) or not (shared or trusted or part["currency"]):
            raise _mistyped(part.string)
        if part["currency"] and part["suffix"] and not scaled and not is_unit(part["suffix"]):
            raise _mistyped(part.string)
    for unit, part in written:
        if singular(unit) != commonest:
            raise BadCell(
                part.string, f"has another unit than the rest of its column ({commonest}). Use one unit."
            )
    if commonest == "%":
        for part in parts:
            if not part["suffix"] and re.fullmatch(r"0?[.,]\d+", part["digits"] or ""):
                raise BadCell(
                    part.string, "has no % sign, but the rest of its column does. Write all one way."
                )
    return max((unit for unit, _ in written), key=len)


def _check_no_wrap(cells: Sequence[str]) -> None:
    """Two-digit years and 12-hour times start again, which would turn the slope round."""
    start = " ".join(cells[:_MOST_TO_WRAP])
    if years := re.fullmatch(r"(?:[5-9]\d )++(0\d)(?: [0-3]\d)*+", start):
        raise BadCell(years[1], "looks like a year after 1999. Write the years with four digits.")
    if times := re.search(r"\b1[0-2]:\d\d (0?[1-5]:\d\d)\b", start):
        minutes = [dates.clock_count(cell, 2) for cell in cells if re.fullmatch(r"\d\d?:\d\d", cell)]
        if (
            len(minutes) > 3
            and sum(late < early for early, late in pairwise(minutes)) == 1
            and max(minutes) < 13 * 60
        ):
            raise BadCell(times[1], "looks like an afternoon time. Add am and pm, or use the 24-hour clock.")


def _check_not_dates(fractions: Sequence[re.Match[str]], setting: Setting) -> None:
    for part in fractions:
        padded = (part["top"][0] == "0" and len(part["top"]) > 1) or part["bottom"][0] == "0"
        season = len(part["top"]) == 4 and (int(part["top"]) + 1) % 100 == int(part["bottom"]) % 100
        if padded or season or re.search(r"(?i)\bdate\b", setting.name):
            raise BadCell(part.string, "looks like a date. Write it in full (2025-03-14), or as one number.")


def _dates(cells: Sequence[str], setting: Setting) -> Values:
    if all(re.fullmatch(r"\d{4}-\d\d", cell) and int(cell[2:4]) + 1 == int(cell[5:]) for cell in cells):
        raise BadCell(cells[0], "is a range of years, not one number. Use the year in which it starts.")
    readings, failed = {}, cells[0]
    for day_first in (False, True):
        moments = []
        try:
            for failed in cells:
                moments.append(dates.moment(failed, day_first))
        except ValueError:
            continue
        readings[day_first] = moments
    if not readings:
        raise BadCell(failed, "is not a date in the calendar, or not in the same order as the other dates.")
    order: bool | None = None
    if readings.get(False) != readings.get(True):
        options = [("Day first" if first else "Month first", first) for first in readings]
        order = setting.hints.choose("dates", f"In {cells[0]}, is the day or the month first?", options)
    moments = readings[bool(order)]
    monthly = all(map(dates.IS_MONTH.fullmatch, cells))
    writing = Writing(origin=min(moments).isoformat(), step="months" if monthly else "days", day_first=order)
    origin = writing.as_date(Fraction(0))
    note = f"Dates are counted as {writing.step} since the first date, {origin}"
    note += "." if order is None else f" ({'day' if order else 'month'} first)."
    return Values([decimal(writing.since_origin(when)) for when in moments], writing.step, writing, [note])


def _clocks(cells: Sequence[str], setting: Setting) -> Values:
    parts = cells[0].count(":") + 1
    for cell in cells:
        if cell.count(":") + 1 != parts:
            raise BadCell(cell, f"has another number of parts than {cells[0]}. Write all the times one way.")
    counts = [dates.clock_count(cell, parts) for cell in cells]
    of_day = any(cell[-1].isalpha() or cell[-1] == "." for cell in cells)
    units = ["", ""]
    if parts == 3 or of_day or re.search(r"(?i)\bh+:m|hour", setting.name):
        units = ["seconds", "minutes", "hours"][-parts:]
    elif re.search(r"(?i)\bm+(?:in)?:s|\bmin", setting.name):
        units = ["seconds", "minutes"]
    options = [
        (f"{cells[0]} is {float(counts[0] / 60**step):g} {unit}".strip(), (60**step, unit))
        for step, unit in enumerate(units)
    ]
    size, unit = setting.hints.choose(
        f"{setting.axis}_clock", f"How should I count a time like {cells[0]}?", options
    )
    numbers = [decimal(count / size) for count in counts]
    note = f"Times are counted so that {cells[0]} is {float(numbers[0]):g} {unit}".strip() + "."
    return Values(numbers, unit, Writing(clock=size, clock_parts=parts), [note])


def _mistyped(cell: str) -> BadCell:
    return BadCell(cell, "is not a number that I can read. Look for a typo, or two numbers run together.")


def _too_long(cell: str) -> BadCell:
    return BadCell(cell, f"has more than {MAX_DIGITS} digits, the most I can read in one number.")


def _out_of_range(cell: str) -> BadCell:
    return BadCell(
        cell, f"is too large or too small. I read sizes from 1e-{MAX_EXPONENT} to 1e{MAX_EXPONENT}."
    )
