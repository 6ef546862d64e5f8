"""/explain: a short lesson in the student's own numbers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from linreg_core.errors import DataError
from linreg_core.plots import scenes
from linreg_core.plots.picture import Picture
from linreg_core.reading.values.cells import quoted
from linreg_core.stats.diagnostics import diagnose
from linreg_core.stats.inference import SlopeTest, slope_test
from linreg_core.stats.models import Missing
from linreg_core.tutor import offers
from linreg_core.tutor.reply import Offer, Reply, Request, Role, Section
from linreg_core.wording import diagnosis, lessons, provenance
from linreg_core.wording.lessons.lesson import in_notation
from linreg_core.wording.lessons.the_line import far_x, farthest, round_run
from linreg_core.wording.numbers import listed
from linreg_core.wording.voice import Voice


class UnknownTopic(DataError):
    def __init__(self, topic: str) -> None:
        self.nearest = [lesson.key for lesson in lessons.nearest(topic)[:3]]
        super().__init__(f"I have no lesson on {quoted(topic)}. The nearest are {listed(self.nearest)}.")


def _residual_plot(say: Voice) -> Picture:
    """Marks outliers only: these lessons do not speak of leverage or influence."""
    found = diagnose(say.model.points())
    outliers = replace(found, influential=[], high_leverage=[])
    return scenes.residual_plot(say, outliers, diagnosis.verdict(say, found)[0])


def _tails(say: Voice) -> Picture | None:
    test = slope_test(say.model)
    return scenes.tails(say, test) if isinstance(test, SlopeTest) else None


def _influence(say: Voice) -> Picture:
    found = diagnose(say.model.points())
    return scenes.fitted(say, list(dict.fromkeys((*found.influential, *found.high_leverage))))


_PICTURES: dict[str, Callable[[Voice], Picture | None]] = {
    "slope": lambda say: scenes.rise_over_run(say, round_run(say.model.line())),
    "intercept": lambda say: scenes.predicted(say, [say.model.line().predict(0)]),
    "extrapolation": lambda say: scenes.predicted(say, [say.model.line().predict(far_x(say.model.line()))]),
    "residual": lambda say: scenes.residuals(say, farthest(say.model.points())),
    "scatterplot": scenes.scatter,
    "s": scenes.residuals,
    "p-value": _tails,
    "intervals": scenes.bands,
    "influence": _influence,
    **dict.fromkeys(("equation", "r"), scenes.fitted),
    **dict.fromkeys(("least-squares", "sse"), scenes.squares),
    **dict.fromkeys(("r2", "variation"), scenes.variation),
    **dict.fromkeys(("outlier", "conditions"), _residual_plot),
}


def answer_explain(say: Voice, topic: str) -> Reply:
    lesson = lessons.find(topic, say.style.notation)
    if lesson is None:
        raise UnknownTopic(topic)
    picture, block = None, ""
    follow_ups: list[Offer] = []
    try:
        yours = lesson.yours(say)
    except Missing as missing:
        yours = f"To show this in your numbers I would also need {provenance.needs(missing.keys)}."
        follow_ups.append(offers.add(missing.keys, Request("explain", {"topic": lesson.key})))
    except DataError as undefined:
        yours = str(undefined)
    else:
        with suppress(DataError):
            picture = _PICTURES[lesson.key](say) if lesson.key in _PICTURES else None
    with suppress(DataError):
        block = lesson.block(say) if lesson.block else ""
    sections = [
        Section("In your numbers", yours, block if lesson.block_is_result else ""),
        Section(
            "The idea", in_notation(lesson.idea, say), "" if lesson.block_is_result else block, Role.METHOD
        ),
        Section("The usual mistake", lesson.mistake, role=Role.METHOD),
    ]
    if block and not lesson.block_is_result:  # a how-to: the steps come before what they give
        sections[:2] = [Section("How", sections[1].text, block, Role.METHOD), sections[0]]
    return Reply(lesson.title, sections, picture=picture, offers=follow_ups, topics=offers.TOPICS)
