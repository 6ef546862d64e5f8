"""The full-credit sentence for each figure. None of them claims a cause."""

from fractions import Fraction

from linreg_core.stats.exact import sqrt
from linreg_core.wording.numbers import Shown, correlation, percent, show, written
from linreg_core.wording.voice import Voice

STRENGTHS = ((Fraction(4, 10), "weak"), (Fraction(7, 10), "moderate"), (Fraction(9, 10), "strong"))
"""Each word holds below its bound; above the last it is "very strong"."""
LITTLE_OR_NONE = Fraction(1, 10)
JUST_OUTSIDE = Fraction(1, 4)
"""As a share of the x-range."""


def slope(say: Voice, over: Fraction = Fraction(1)) -> str:
    change = say.model["slope"] * over
    rise = say.x.rise(written(over))
    if not change:
        return f"The line is flat: for each {rise}, the {say.y.predicted} stays the same."
    size = written(abs(change)) if say.is_given("slope") else show(abs(change))
    return (
        f"For each {rise}, the {say.y.predicted} {'rises' if change > 0 else 'falls'} "
        f"by about {say.y.change(say.as_asked(size))}, on average."
    )


def intercept(say: Voice) -> str:
    line = say.model.line()
    value = say.figure("intercept") if say.is_given("intercept") else say.y_gap(line["intercept"])
    claim = f"When {say.x} is {say.x.at(Fraction(0))}, the {say.y.predicted} is {say.y.amount(value)}."
    if not line.x_range:
        if line.outside(Fraction(0)):
            return f"{claim} Zero is far from the mean of {say.x}, so this has no practical meaning."
        return (
            f"{claim} That has a practical meaning only if 0 is a possible value of {say.x}, near the data."
        )
    low, high = line.x_range
    if low <= 0 <= high:
        return f"{claim} Zero is within the data ({say.x_span}), so this is a usable prediction."
    if min(abs(low), abs(high)) <= JUST_OUTSIDE * (high - low):
        return (
            f"{claim} Zero is just outside the data ({say.x_span}), so this is an extrapolation: use it "
            "with care."
        )
    return f"{claim} Zero is far outside the data ({say.x_span}), so this has no practical meaning."


def strength(r: Fraction) -> str:
    size = abs(correlation(r).value)  # the word must agree with the printed figure
    return (
        "perfect" if size == 1 else next((word for bound, word in STRENGTHS if size < bound), "very strong")
    )


def r(say: Voice) -> str:
    value = say.model["r"]
    if abs(correlation(value).value) < LITTLE_OR_NONE:
        return f"There is little or no linear association between {say.x} and {say.y}."
    direction = "positive" if value > 0 else "negative"
    return f"There is a {strength(value)}, {direction}, linear association between {say.x} and {say.y}."


def r_without_sign(say: Voice) -> str:
    size = correlation(sqrt(say.model["r2"]))
    return f"r is {size} or −{size}. It takes the sign of the slope." if size.value else "r is 0."


def explained(say: Voice) -> Shown:
    share = say.model["r2"]
    whole = percent(share)
    # A given 82.7% should come back as it was given.
    return written(100 * share) if say.is_given("r2") and written(100 * share).value * 100 % 1 == 0 else whole


def r2(say: Voice) -> str:
    share = explained(say)
    rest = Shown(100 - share.value, share.places)
    about = "" if share.value == share.exact else "About "
    return (
        f"{about}{share}% of the variation in {say.y} is explained by its linear relationship "
        f"with {say.x}; {rest}% is not."
    )


def s(say: Voice) -> str:
    if not say.model["s"]:
        return f"Every actual value of {say.y} equals its prediction."
    return (
        f"The actual values of {say.y} are typically about {say.y.change(show(say.model['s'], 3, 0))} from "
        "the predicted values."
    )


def residual(say: Voice, x: Fraction, observed: Fraction) -> str:
    predicted = say.model.line().at(x)
    gap = say.y_gap(observed - predicted)
    guess = Shown(observed - gap.value, max(gap.places, written(observed).places))
    sum_line = f"Residual = observed − predicted = {written(observed)} − {guess.term} = {gap}."
    if not gap.exact:
        return f"{sum_line} The point is exactly on the line."
    side, error = ("above", "under") if gap.exact > 0 else ("below", "over")
    return (
        f"{sum_line} The actual value of {say.y} is {say.y.change(abs(gap))} {side} the prediction, "
        f"so the line {error}-predicts it."
    )


def equation(say: Voice) -> str:
    if not (say.x.is_named or say.y.is_named):
        return "ŷ is the predicted value of y."
    return f"ŷ is the predicted {say.y.with_unit(say.y.noun)}, and x is {say.x.label}."
