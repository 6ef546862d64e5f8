"""The follow-ups that several answers share."""

from linreg_core.stats.formulas import Key
from linreg_core.stats.models import Figures, Fit, Line
from linreg_core.tutor.reply import Offer, Request
from linreg_core.wording.lessons import LESSONS

PREDICT = Offer("Predict", Request("predict"), "form")
STEPS = Offer("Steps", Request("steps"))
TEST = Offer("Test", Request("test"))
RESIDUALS = Offer("Residuals", Request("diagnose"))
COMPARE = Offer("Compare my line", Request("compare"), "form")
CHECK = Offer("Check my answer", Request("check"), "form")
SWAP = Offer("Swap x and y", Request("swap"))
EDIT = Offer("Edit data", Request("fit"), "edit")
TOPICS = tuple((lesson.key, lesson.title) for lesson in LESSONS.values())


def under_a_fit(model: Figures) -> list[Offer]:
    """Only those that can work for this data."""
    offers = [PREDICT] * isinstance(model, Line) + [STEPS]
    if not isinstance(model, Fit):
        return [*offers, TEST, CHECK, EDIT]
    offers += [TEST] * model.has("t") + [RESIDUALS] * model.has("s") + [COMPARE, CHECK]
    return [*offers, *[SWAP] * bool(model["sst"]), EDIT]


def explain(topic: str, label: str) -> Offer:
    return Offer(label, Request("explain", {"topic": topic}))


def add(keys: tuple[Key, ...], then: Request, label: str = "") -> Offer:
    """Opens the data for editing, with a line started for each figure, then asks again."""
    label = label or ("Add the points" if not keys else "Add it" if len(keys) == 1 else "Add them")
    return Offer(label, then.but(add=",".join(keys) or "points"), "edit")
