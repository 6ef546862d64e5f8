"""Sets a problem on a topic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from random import Random

from linreg_core.stats.data import Dataset
from linreg_core.stats.fitting import fit
from linreg_core.tutor.practice.settings import cloud, invent
from linreg_core.wording import meanings
from linreg_core.wording.numbers import Shown, percent, show, written
from linreg_core.wording.style import Style
from linreg_core.wording.voice import Voice


@dataclass(frozen=True)
class Choice:
    text: str
    why_not: str = ""
    """Empty for the right one."""


@dataclass(frozen=True)
class Problem:
    """Its answer is a number, named by `quantity` and `x`, or else one of `choices`."""

    topic: str
    story: str
    data: Dataset
    question: str
    quantity: str = ""
    x: str = ""
    choices: tuple[Choice, ...] = ()
    hints: tuple[str, ...] = ()
    """For a problem with choices. The others' hints are worked out from the data."""


def new_problem(topic: str, random: Random) -> Problem:
    return TOPICS[topic](random)


def pick_topic(random: Random, missed: Mapping[str, int]) -> str:
    """Any topic, but more often one that the person has missed."""
    return random.choices(list(TOPICS), [1 + 3 * min(missed.get(topic, 0), 3) for topic in TOPICS])[0]


def _start(random: Random) -> tuple[str, Dataset, Voice]:
    setting, data = invent(random)
    return setting.story, data, Voice(fit(data), Style())


def _shuffled(random: Random, *choices: Choice) -> tuple[Choice, ...]:
    return tuple(random.sample(choices, len(choices)))


def _slope(random: Random) -> Problem:
    story, data, say = _start(random)
    return Problem(
        "slope",
        story,
        data,
        f"Find the slope of the least-squares line for predicting {say.y} from {say.x}.",
        "slope",
    )


def _prediction(random: Random) -> Problem:
    story, data, say = _start(random)
    x = random.choice([Fraction(low + high) / 2 for low, high in pairwise(data.x)])
    question = f"Use the line to predict {say.y} when {say.x} is {say.x.at(x)}."
    return Problem("prediction", story, data, question, "prediction", str(written(x)))


def _residual(random: Random) -> Problem:
    story, data, say = _start(random)
    index = random.choice([index for index in range(len(data.x)) if say.model.points().residual(index)])
    return Problem(
        "residual",
        story,
        data,
        f"Find the residual of the point {say.point(index)}.",
        "residual",
        str(data.x[index]),
    )


def _r2(random: Random) -> Problem:
    story, data, say = _start(random)
    question = (
        f"The total sum of squares is SST = {say.figure('sst')} and the residual sum of squares is "
        f"SSE = {say.figure('sse')}. Find r², to three decimals."
    )
    return Problem("r2", story, data, question, "r2")


def _extrapolation(random: Random) -> Problem:
    story, data, say = _start(random)
    low, high = say.model["x_min"], say.model["x_max"]
    width = high - low
    inside = f"That is within the data ({say.x_span}), so it is an interpolation."
    choices = _shuffled(
        random,
        Choice(say.x.at(high + width * random.choice((1, 2)) / 2)),
        Choice(
            say.x.at(random.choice((low, high))), f"The ends of the range ({say.x_span}) count as inside it."
        ),
        Choice(say.x.at(low + width / 4), inside),
        Choice(say.x.at(high - width / 4), inside),
    )
    hints = (
        "A prediction is backed by data only where there is data.",
        f"Find the smallest and largest value of {say.x}.",
    )
    return Problem(
        "extrapolation",
        story,
        data,
        f"At which value of {say.x} would a prediction be an extrapolation?",
        choices=choices,
        hints=hints,
    )


def _guess_r(random: Random) -> Problem:
    size, other = (
        Fraction(hundredths, 100)
        for hundredths in random.choice(((95, 50), (50, 95), (80, 30), (40, 90), (90, 40)))
    )
    sign = random.choice((1, -1))
    spread = "loosely" if other > size else "tightly"
    wrong_way = (
        "Look at the direction: r is positive when the points rise to the right, and negative when they fall."
    )
    choices = _shuffled(
        random,
        Choice(f"r = {Shown(sign * size, 2)}"),
        Choice(
            f"r = {Shown(sign * other, 2)}",
            f"The direction is right, but the points follow a line more {spread} than that.",
        ),
        Choice(f"r = {Shown(-sign * size, 2)}", wrong_way),
        Choice(f"r = {Shown(-sign * other, 2)}", wrong_way),
    )
    hints = (
        "Settle the sign first: do the points rise or fall to the right?",
        "Near ±0.9 the points form a narrow band; near ±0.4, a wide cloud with a slight tilt.",
    )
    return Problem(
        "guess-r",
        "The plot shows 30 points.",
        cloud(random, sign * size),
        "Which is their correlation?",
        choices=choices,
        hints=hints,
    )


def _interpretation(random: Random) -> Problem:
    story, data, say = _start(random)
    x, y, b = say.x, say.y, say.model["slope"]
    one, change, moves = written(Fraction(1)), show(abs(b)), "rise" if b > 0 else "fall"
    share = percent(say.model["r2"])
    if random.random() < 0.5:
        question = "Which is the best interpretation of the slope?"
        choices = (
            Choice(meanings.slope(say)),
            Choice(
                f"Each {x.rise(one)} causes {y} to {moves} by about {y.change(change)}, on average.",
                "A fitted line shows an association. It does not show a cause.",
            ),
            Choice(
                f"For each {x.rise(one)}, the actual {y} always {moves}s by exactly {y.change(change)}.",
                "The slope is about the predicted value. Actual values scatter about the line.",
            ),
            Choice(
                f"For each {y.rise(one)}, the {x.predicted} {moves}s by about {x.change(change)}, on "
                "average.",
                "That has x and y the wrong way round.",
            ),
        )
        hints = (
            "The slope is a change in y for one unit of x.",
            "Look for “predicted”, and rule out any claim of cause.",
        )
    else:
        question = f"Here r² = {say.figure('r2')}. Which is the best interpretation of it?"
        choices = (
            Choice(
                f"About {share}% of the variation in {y} is explained by its linear relationship with {x}."
            ),
            Choice(
                f"About {share}% of the points in the plot of {y} against {x} lie exactly on the line.",
                "r² does not count points. It is a share of variation.",
            ),
            Choice(
                f"The line's prediction of {y} from {x} is correct about {share}% of the time.",
                "r² is not a success rate. It is a share of variation.",
            ),
            Choice(
                f"About {share}% of the variation in {y} is directly caused by the changes in {x}.",
                "“Explained by” does not mean “caused by”.",
            ),
        )
        hints = ("r² compares two sums of squares.", "Look for “variation”, and rule out any claim of cause.")
    return Problem("interpretation", story, data, question, choices=_shuffled(random, *choices), hints=hints)


TOPICS: dict[str, Callable[[Random], Problem]] = {
    "slope": _slope,
    "prediction": _prediction,
    "extrapolation": _extrapolation,
    "residual": _residual,
    "r2": _r2,
    "guess-r": _guess_r,
    "interpretation": _interpretation,
}
