"""Student's t distribution."""

from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import special

Alternative = Literal["two-sided", "less", "greater"]
Floats = NDArray[np.float64]


def p_value(t: Fraction | float, df: int, alternative: Alternative = "two-sided") -> float:
    # Each tail is taken directly: 1 − cdf would lose a small p.
    if alternative == "two-sided":
        return 2 * float(special.stdtr(df, -abs(float(t))))
    return float(special.stdtr(df, float(t if alternative == "less" else -t)))


def critical_t(tail: Fraction, df: int) -> Fraction:
    """The t with that much area to its right."""
    return Fraction(-float(special.stdtrit(df, float(tail))))


def density(t: Floats, df: int) -> Floats:
    height = 1 / (np.sqrt(df) * special.beta(0.5, df / 2))
    return np.asarray(height * (1 + t * t / df) ** (-(df + 1) / 2), dtype=np.float64)
