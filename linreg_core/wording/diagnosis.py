"""What the residuals show, and what changes when rows are left out."""

from collections.abc import Callable
from math import isnan

from linreg_core.stats.diagnostics import FEWEST_TO_JUDGE, HIGH_LEVERAGE, Diagnosis
from linreg_core.stats.formulas import Key
from linreg_core.wording.cautions import slope_without
from linreg_core.wording.numbers import listed, p_value, show
from linreg_core.wording.tables import aligned
from linreg_core.wording.voice import Voice

_MOST_NAMED = 4


def verdict(say: Voice, found: Diagnosis) -> tuple[str, str]:
    """A headline, and the reason for it."""
    fit = say.model.points()
    if not fit["sse"]:
        return (
            "Every point is on the line",
            "All the residuals are 0, so there is no pattern in them to judge.",
        )
    if len(fit.source.x) < FEWEST_TO_JUDGE:
        return (
            "Too few points to judge",
            f"A residual plot needs at least {FEWEST_TO_JUDGE} points to show a pattern.",
        )
    if found.curved and found.curve_p is not None:
        return "A line does not suit: the pattern is curved", (
            "The residuals bend instead of scattering evenly about 0 (an x² term has p "
            f"{p_value(found.curve_p)}). The line predicts too high in some stretches of x and too low in "
            "others."
        )
    if found.lone is not None:
        return "One point sets this line", (
            f"{say.point(found.lone)} is so far from the other x values that the residuals cannot show "
            "whether a line suits."
        )
    if found.fans:
        return "The residuals fan out" if found.fans > 0 else "The residuals fan in", (
            f"Their spread {'grows' if found.fans > 0 else 'shrinks'} as {say.x} rises. The line still "
            "follows the trend, but the test and the intervals assume an even spread and may mislead."
        )
    reason = "The residuals show no clear curve and no clear fan."
    if found.outlier is not None:
        return (
            "A line suits, apart from one outlier",
            f"{reason} {say.point(found.outlier)} stands well away from the rest.",
        )
    return "A line suits this data", reason


def outliers(say: Voice, found: Diagnosis) -> str:
    fit = say.model.points()
    rule = f"the classroom rule: a residual beyond 2s = {say.y_gap(2 * fit['s'])}"
    if not found.beyond_2s:
        if found.outlier is None:
            return f"None by {rule}."
        return (
            f"None by {rule}. But {say.point(found.outlier)} is far from the line that the other points "
            "follow."
        )
    named = _named(say, found.beyond_2s, lambda index: f"residual {say.y_gap(fit.residual(index))}")
    usual = " About 1 point in 20 is that far out by chance." if len(fit.source.x) >= 20 else ""
    return f"By {rule}. {named}.{usual}"


def leverage(say: Voice, found: Diagnosis) -> str:
    if not found.high_leverage:
        return f"None: no point has over {HIGH_LEVERAGE} times the average leverage."
    named = _named(say, found.high_leverage, lambda index: f"leverage {show(found.leverage[index])}")
    return f"{named}. An unusual x gives a point the power to move the line."


def influence(say: Voice, found: Diagnosis) -> str:
    if not found.influential:
        return "None: no point has a Cook's distance above 1."

    def measure(index: int) -> str:
        cooks = found.cooks[index]
        return f"Cook's distance {'undefined' if isnan(cooks) else show(cooks)}"

    change = f" {slope_without(say, found.influential[0])}" if len(found.influential) == 1 else ""
    return f"{_named(say, found.influential, measure)}.{change}"


def before_and_after(before: Voice, after: Voice) -> str:
    keys: dict[str, Key] = {
        "slope": "slope",
        "intercept": "intercept",
        "r": "r",
        "r²": "r2",
        "s": "s",
        "n": "n",
    }
    rows = [
        (name, *(str(say.figure(key)) if say.model.has(key) else "undefined" for say in (before, after)))
        for name, key in keys.items()
    ]
    return aligned([("", "with", "without"), *rows])


def what_changed(before: Voice, after: Voice) -> str:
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
    return (
        f"{text} Leave a point out of your answer only for a reason, such as a recording error, and say "
        "that you did."
    )


def _named(say: Voice, indices: list[int], measure: Callable[[int], str]) -> str:
    rows = say.model.points().source.rows
    items = [f"row {rows[index]} {say.point(index)}, {measure(index)}" for index in indices[:_MOST_NAMED]]
    more = [f"{len(indices) - _MOST_NAMED:,} more"] * (len(indices) > _MOST_NAMED)
    text = "; ".join(items + more) if len(items) > 1 else listed(items)
    return text[0].upper() + text[1:]
