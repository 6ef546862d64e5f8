"""What the residuals show, and what changes when rows are left out."""

from collections.abc import Callable
from math import isnan

from linreg_core.stats.diagnostics import (
    FEWEST_FOR_SHAPE,
    FEWEST_TO_JUDGE,
    HIGH_LEVERAGE,
    Diagnosis,
    Suitability,
    skew_of_the_residuals,
)
from linreg_core.stats.formulas import Key
from linreg_core.stats.inference import as_the_problem_tests
from linreg_core.wording.cautions import MISSES_THE_ORIGIN, slope_without
from linreg_core.wording.formatter import Formatter
from linreg_core.wording.numbers import listed, p_value, show
from linreg_core.wording.tables import aligned

_MOST_NAMED = 4
_HIDE_THE_SHAPE = (
    Suitability.EXACT,
    Suitability.CURVED,
    Suitability.FAR_POINTS,
    Suitability.MISSES_THE_ORIGIN,
)


def verdict(fmt: Formatter) -> tuple[str, str]:
    """A headline, and the reason for it."""
    found = fmt.diagnosis
    no_pattern = "The residuals show no clear curve and no clear fan."
    match found.verdict:
        case Suitability.EXACT:
            return (
                "Every point is on the line",
                "All the residuals are 0, so there is no pattern in them to judge.",
            )
        case Suitability.TOO_FEW:
            return (
                "Too few points to judge",
                f"A residual plot needs at least {FEWEST_TO_JUDGE} points to show a pattern.",
            )
        case Suitability.CURVED:
            bend = "an S" if found.s_shaped else f"an arc (an x² term has p {p_value(found.curve_p or 0)})"
            return "A line does not suit: the pattern is curved", (
                f"The residuals bend in {bend} instead of scattering evenly about 0. The line predicts "
                f"too high "
                "in some stretches of x and too low in others."
            )
        case Suitability.FAR_POINTS:
            several = len(found.far) > 1
            return (
                f"{len(found.far)} far points decide this line" if several else "One point sets this line",
                (
                    f"{listed([fmt.point(index) for index in found.far])} {'are' if several else 'is'} so "
                    f"far from the "
                    "other x values that the residuals cannot show whether a line suits."
                ),
            )
        case Suitability.MISSES_THE_ORIGIN:
            return "A line through the origin does not suit", MISSES_THE_ORIGIN
        case Suitability.NO_SLOPE:
            p, alpha = as_the_problem_tests(fmt.model)
            return "No evident linear relationship", (
                f"The residuals show no clear curve, but the slope is not significant (p "
                f"{p_value(p or 1, alpha)}, "
                f"r² = {fmt.figure('r2')}). The line may predict no better than the mean of {fmt.y}."
            )
        case Suitability.FANS:
            return "The residuals fan out" if found.fans > 0 else "The residuals fan in", (
                f"Their spread {'grows' if found.fans > 0 else 'shrinks'} as {fmt.x} rises. The line still "
                "follows the trend, but the test and the intervals assume an even spread and may mislead."
            )
        case Suitability.ONE_OUTLIER:
            outlier = fmt.point(found.outlier or 0)
            return (
                "A line suits, apart from one outlier",
                f"{no_pattern} {outlier} stands well away from the rest.",
            )
    return "A line suits this data", f"The slope is significant. {no_pattern}"


def normality(fmt: Formatter) -> str:
    """Empty where the residuals are all 0, or have a pattern that would hide their shape."""
    fit, found = fmt.model.points(), fmt.diagnosis
    if found.verdict in _HIDE_THE_SHAPE:
        return ""
    if fit["n"] < FEWEST_FOR_SHAPE:
        return f"With only {fit['n']} points, the residuals cannot show whether the errors are normal."
    if found.outlier is not None:
        return f"{fmt.point(found.outlier)} is an outlier, which puts normality in doubt."
    if skew := skew_of_the_residuals(fit):
        return f"The residuals are skewed to the {'right' if skew > 0 else 'left'}, so normality is in doubt."
    return "The residuals have no strong skew and no far outlier, so normality is plausible."


def cut_off(fmt: Formatter) -> str:
    limit = fmt.y_gap(2 * fmt.model["s"])
    return (
        f"2s = 2 × {fmt.figure('s')} = {limit}. A point is an outlier if it is more than "
        f"{fmt.y.change(limit)} above or below the line."
    )


def outliers(fmt: Formatter, found: Diagnosis) -> str:
    fit = fmt.model.points()
    rule = f"the classroom rule: a residual beyond 2s = {fmt.y_gap(2 * fit['s'])}"
    if not found.beyond_2s:
        if found.outlier is None:
            return f"None by {rule}."
        return (
            f"None by {rule}. But {fmt.point(found.outlier)} is far from the line that the other points "
            "follow."
        )
    named = _named(fmt, found.beyond_2s, lambda index: f"residual {fmt.y_gap(fit.residual(index))}")
    usual = " About 1 point in 20 is that far out by chance." if len(fit.source.x) >= 20 else ""
    return f"By {rule}. {named}.{usual}"


def the_outlier(fmt: Formatter) -> str:
    """Where a problem says that there is one, and no residual shows it."""
    found = fmt.diagnosis
    if found.beyond_2s or found.outlier is not None or len(found.standing_out) != 1:
        return ""
    index = found.standing_out[0]
    why = "it is far from the rest in x" if index in found.high_leverage else "it moves the line most"
    return f"The point that stands out is {fmt.point(index)}: {why}, though its residual is not large."


def leverage(fmt: Formatter, found: Diagnosis) -> str:
    if not found.high_leverage:
        return f"None: no point has over {HIGH_LEVERAGE} times the average leverage."
    named = _named(fmt, found.high_leverage, lambda index: f"leverage {show(found.leverage[index])}")
    return f"{named}. An unusual x gives a point the power to move the line."


def influence(fmt: Formatter, found: Diagnosis) -> str:
    if not found.influential:
        return "None: no point has a Cook's distance above 1."

    def measure(index: int) -> str:
        cooks = found.cooks[index]
        return f"Cook's distance {'undefined' if isnan(cooks) else show(cooks)}"

    change = f" {slope_without(fmt, found.influential[0])}" if len(found.influential) == 1 else ""
    return f"{_named(fmt, found.influential, measure)}.{change}"


def before_and_after(before: Formatter, after: Formatter) -> str:
    keys: dict[str, Key] = {
        "slope": "slope",
        "intercept": "intercept",
        "r": "r",
        "r²": "r2",
        "s": "s",
        "n": "n",
    }
    rows = [
        (name, *(str(fmt.figure(key)) if fmt.model.has(key) else "undefined" for fmt in (before, after)))
        for name, key in keys.items()
    ]
    return aligned([("", "before", "after"), *rows])


def what_changed(before: Formatter, after: Formatter) -> str:
    old, new = before.model, after.model
    text = "The slope does not change."
    if old["slope"] != new["slope"]:
        flipped = ", so it changes sign" if old["slope"] * new["slope"] < 0 else ""
        text = f"The slope goes from {before.figure('slope')} to {after.figure('slope')}{flipped}."
    if old.has("r") and new.has("r") and old["r2"] != new["r2"]:
        strength = "stronger" if new["r2"] > old["r2"] else "weaker"
        text += (
            f" The linear association gets {strength}: r goes from {before.figure('r')} to "
            f"{after.figure('r')}."
        )
    return text


ONLY_FOR_A_REASON = (
    "Leave a point out of your answer only for a reason, such as a recording error, and say that you did."
)


def _named(fmt: Formatter, indices: list[int], measure: Callable[[int], str]) -> str:
    rows = fmt.model.points().source.rows
    items = [
        f"row {rows[index]}{',' if fmt.row_name(index) else ''} {fmt.point(index)}, {measure(index)}"
        for index in indices[:_MOST_NAMED]
    ]
    if len(indices) > _MOST_NAMED:
        items.append(f"{len(indices) - _MOST_NAMED:,} more")
    text = "; ".join(items)
    return text[0].upper() + text[1:]


def extreme_residuals(fmt: Formatter) -> str:
    points = fmt.model.points()
    order = sorted(range(len(points.residuals)), key=points.residuals.__getitem__)
    above, below = (
        f"{fmt.point(index)}, at {fmt.y_value(points.residual(index))}" for index in (order[-1], order[0])
    )
    total = "" if points.form.through_origin else ", and they add up to 0"
    return (
        f"Each is observed − predicted{total}. Farthest above the line: {above}. Farthest below it: {below}."
    )


BY_THEIR_PATTERN = {
    "none": "The problem says that the residuals show no pattern. So a line suits the data.",
    "curved": (
        "The problem says that the residuals bend. So a line does not suit the data, whatever r is: the "
        "condition of linearity fails."
    ),
    "fanned": (
        "The problem says that the residuals fan out. So the condition of equal spread fails: the line "
        "may still give the trend, but its tests and intervals mislead."
    ),
}


def by_the_rounded_equation(equation: str) -> str:
    return f"Each is observed − predicted, here by the rounded equation, {equation}."
