"""Arithmetic that loses nothing: scaled integers for sums, fractions for results."""

from collections.abc import Sequence
from decimal import MAX_PREC, Context, Decimal, localcontext
from fractions import Fraction
from math import isqrt

UNROUNDED = Context(prec=MAX_PREC)
_ROOT_SCALE = 10**60


def scaled(values: Sequence[Decimal]) -> tuple[list[int], int]:
    """The values as whole numbers, and the power of ten that they were multiplied by."""
    with localcontext(UNROUNDED):
        # An exact sum has as many decimal places as its finest term.
        scale = 10 ** -int(sum(values, Decimal(0)).as_tuple().exponent)
        factor = Decimal(scale)
        return [int(value * factor) for value in values], scale


def sqrt(value: Fraction) -> Fraction:
    """Exact where the root is rational, otherwise good to 60 digits. ValueError below zero."""
    top, bottom = value.as_integer_ratio()
    return Fraction(isqrt(top * bottom * _ROOT_SCALE**2), bottom * _ROOT_SCALE)


def sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)


def magnitude(value: Fraction) -> int:
    """The power of ten of the leading digit; 0 for zero."""
    if not value:
        return 0
    size = abs(value)
    power = Decimal(size.numerator).adjusted() - Decimal(size.denominator).adjusted()
    return power if size >= unit_of(-power) else power - 1


def unit_of(places: int) -> Fraction:
    """The value of a 1 in that decimal place."""
    return Fraction(1, 10**places) if places > 0 else Fraction(10**-places)


def rounded(value: Fraction, places: int) -> Fraction:
    """Round half away from zero, as taught in class. Negative places round to tens and up."""
    return Fraction(rounded_units(value, places)) * unit_of(places)


def rounded_units(value: Fraction, places: int) -> int:
    """The rounded value, counted in units of its last place."""
    top, bottom = abs(value.numerator) * 10 ** max(places, 0), value.denominator * 10 ** max(-places, 0)
    units: int = (2 * top + bottom) // (2 * bottom)
    return -units if value.numerator < 0 else units


def places_of(value: Decimal) -> int:
    """How many decimal places a number was written with."""
    return -int(value.as_tuple().exponent)
