"""The built-in example. Data from OpenStax Introductory Statistics (Illowsky and Dean), chapter 12."""

from decimal import Decimal

from linreg_core.stats.data import Dataset, Variable

EXAMPLE = Dataset(
    tuple(map(Decimal, (65, 67, 71, 71, 66, 75, 67, 70, 71, 69, 69))),
    tuple(map(Decimal, (175, 133, 185, 163, 126, 198, 153, 163, 159, 151, 159))),
    x_var=Variable("third exam score (points)"),
    y_var=Variable("final exam score (points)"),
)
EXAMPLE_PASTE = "hours: 1, 2, 3, 4\nscore: 52, 60, 63, 71"
