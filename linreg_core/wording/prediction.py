"""The working and the meaning of a prediction."""

from fractions import Fraction

from linreg_core.stats.models import Prediction
from linreg_core.wording.numbers import Shown, apart_from, show, written
from linreg_core.wording.voice import Voice


def substitution(say: Voice, guess: Prediction) -> str:
    result = say.y_value(guess.y)
    a, b = say.coefficients_for(lambda a, b: a + b * guess.x, result)
    return f"{say.line(a, b, x=str(written(guess.x)))} = {result}"


def meaning(say: Voice, guess: Prediction) -> str:
    return (
        f"When {say.x} is {say.x.at(guess.x)}, the {say.y.predicted} is {say.y.amount(say.y_value(guess.y))}."
    )


def solved_x(say: Voice, x: Fraction) -> Shown:
    """With enough digits that an x just outside the range does not look like its end."""
    ends = [abs(end) for end in say.model.line().x_range or ()]
    width = say.model["x_max"] - say.model["x_min"] if ends else x
    return apart_from(say.as_asked(Shown(x, show(width or x).places)), *ends)


def solving(say: Voice, y: Fraction, x: Shown) -> str:
    a, b = say.coefficients_for(lambda a, b: (y - a) / b, x)
    return (
        f"x = ({written(y)} − {a.term}) ÷ {b.term} = {x}\n"
        f"The {say.y.predicted} is {say.y.amount(written(y))} when {say.x} is {say.x.at(x.value, x)}."
    )


def interval(say: Voice, guess: Prediction, which: int) -> str:
    assert guess.margins
    margin = guess.margins[which]
    places = say.y_gap(margin).places
    return f"{Shown(guess.y - margin, places)} to {Shown(guess.y + margin, places)}"


def level(guess: Prediction) -> str:
    return f"{written(100 * guess.level)}%"


def intervals(say: Voice, guess: Prediction) -> str:
    return (
        f"For the mean {say.y.noun} of all cases at this x: {interval(say, guess, 0)} (confidence "
        "interval).\n"
        f"For one individual case: {interval(say, guess, 1)} (prediction interval)."
    )
