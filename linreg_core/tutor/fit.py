"""/fit: the line, and what its figures mean."""

from dataclasses import replace
from typing import Literal

from linreg_core.plots import scenes
from linreg_core.reading.typed.options import read_rows
from linreg_core.stats.data import Dataset
from linreg_core.stats.diagnostics import diagnose
from linreg_core.stats.fitting import fit
from linreg_core.stats.formulas import would_supply
from linreg_core.stats.inference import USUAL_ALPHA
from linreg_core.stats.models import NO_VARIATION, Fit, Line
from linreg_core.tutor import offers
from linreg_core.tutor.reply import Reply, Request, Section
from linreg_core.wording import cautions, feedback, meanings, provenance
from linreg_core.wording.numbers import p_value
from linreg_core.wording.voice import Voice


def answer_fit(say: Voice) -> Reply:
    model = say.model
    if not isinstance(model, Line):
        return _without_a_line(say)
    warnings = cautions.coarse_equation(say) + [cautions.TWO_POINTS] * (model.n == 2)
    flagged = []
    if isinstance(model, Fit):
        found = diagnose(model)
        warnings += cautions.about_fit(say, found)
        flagged = [index for index in (found.lone, found.outlier) if index is not None][:1]
    return Reply(
        say.equation,
        [
            Section("Slope", meanings.slope(say)),
            Section("Intercept", meanings.intercept(say)),
            *_strength(say),
        ],
        warnings=warnings,
        small_print=provenance.what_was_read(model.source),
        picture=scenes.fitted(say, flagged),
        offers=offers.under_a_fit(model),
        topics=offers.TOPICS,
        hint=_hint(say),
    )


def answer_swap(say: Voice) -> Reply:
    data = say.model.points().source.swapped()
    note = "x and y are swapped from the order in which they were given."
    notes = [each for each in data.notes if each != note] + [note] * (note not in data.notes)
    return _refit(say, replace(data, notes=tuple(notes)))


def answer_reduce(say: Voice, without: str) -> Reply:
    return _refit(say, say.model.points().source.without(read_rows(without)))


def _hint(say: Voice) -> str:
    keys: tuple[Literal["slope", "intercept", "r", "r2"], ...] = ("slope", "intercept", "r", "r2")
    to_find = [key for key in keys if say.model.has(key) and not say.is_given(key)]
    return "\n".join([*(feedback.method(say, key) for key in to_find), feedback.HOW_TO_INTERPRET])


def _refit(say: Voice, data: Dataset) -> Reply:
    return replace(answer_fit(Voice(fit(data), say.style)), derived=data)


def _strength(say: Voice) -> list[Section]:
    model = say.model
    if not model.has("r2"):
        return [Section("r and r² are undefined", NO_VARIATION)] if model.get("sst") == 0 else []
    r = (
        Section(f"r = {say.figure('r')}", meanings.r(say))
        if model.has("r")
        else Section("r", meanings.r_without_sign(say))
    )
    return [r, Section(f"r² = {say.figure('r2')}", meanings.r2(say))]


def _without_a_line(say: Voice) -> Reply:
    """Whatever follows from loose figures, and what the line would need."""
    model = say.model
    sections = [Section(f"Slope = {say.figure('slope')}", meanings.slope(say))] if model.has("slope") else []
    sections += _strength(say)
    if model.has("s"):
        sections.append(Section(f"s = {say.figure('s')}", meanings.s(say)))
    if model.has("t") and model.p is not None:
        sections.append(
            Section(
                "Test of the slope", f"t = {say.figure('t')}, two-sided p {p_value(model.p, USUAL_ALPHA)}."
            )
        )
    needed = would_supply(model.known, ("slope", "intercept"))
    return Reply(
        "What follows from these figures" if sections else "Not enough for a line yet",
        [*sections, Section("The line", f"For the equation I would also need {provenance.needs(needed)}.")],
        small_print=provenance.what_was_read(model.source),
        offers=[offers.add(needed, Request("fit")), *offers.under_a_fit(model)],
        topics=offers.TOPICS,
        hint="\n".join(feedback.method(say, key) for key in ("r2", "s", "t") if model.has(key)),
    )
