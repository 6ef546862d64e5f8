"""/diagnose: the residual plot and the unusual points, or the refit without some rows."""

from math import isnan

from linreg_core.plots import scenes
from linreg_core.reading.typed.options import read_rows
from linreg_core.stats.diagnostics import diagnose
from linreg_core.stats.fitting import fit
from linreg_core.tutor import offers
from linreg_core.tutor.reply import Offer, Reply, Request, Section
from linreg_core.wording import diagnosis, provenance, tables
from linreg_core.wording.numbers import written
from linreg_core.wording.voice import Voice

_MEASURES = ("leverage", "standardized", "studentized", "cooks")


def answer_diagnose(say: Voice, without: str = "") -> Reply:
    points = say.model.points()
    if without:
        return _without(say, without)
    points.require("s")
    found = diagnose(points)
    headline, reason = diagnosis.verdict(say, found)
    rows = points.source.rows
    measures = {
        name: [None if isnan(value) else value for value in getattr(found, name).tolist()]
        for name in _MEASURES
    }
    long = len(rows) > tables.MOST_ROWS
    worst = [*found.influential, *found.beyond_2s][:1]
    return Reply(
        headline,
        [
            Section("Residual plot", reason),
            Section("Outliers", diagnosis.outliers(say, found)),
            Section("High leverage", diagnosis.leverage(say, found)),
            Section("Influential points", diagnosis.influence(say, found)),
            Section("Residuals", block=_table(say)),
        ],
        small_print=["The whole table, with leverage and Cook's distance, is in the CSV file."]
        if long
        else [],
        picture=scenes.residual_plot(say, found, headline),
        offers=[
            *(
                Offer(f"Refit without row {rows[i]}", Request("diagnose", {"without": str(rows[i])}))
                for i in worst
            ),
            Offer("Leave out rows", Request("diagnose"), "form"),
            offers.explain("influence", "Explain influence"),
        ],
        files={"residuals.csv": _csv(say, measures)} if long else {},
        hint=(
            "Find each residual, y − ŷ, and plot it against x. Look for a curve, a fan, and any residual "
            "beyond 2s."
        ),
        figures={"rows": rows, **measures, "curve_p": found.curve_p, "curved": found.curved},
    )


def _table(say: Voice) -> str:
    points = say.model.points()
    rows = points.source.rows

    def row(index: int) -> tuple[object, ...]:
        x, y = points.pair(index)
        return (
            rows[index],
            written(x),
            written(y),
            say.y_value(points.at(x)),
            say.y_value(points.residual(index)),
        )

    return tables.excerpt(("row", "x", "y", "ŷ", "residual"), len(rows), row)


def _csv(say: Voice, measures: dict[str, list[float | None]]) -> bytes:
    points = say.model.points()
    data = points.source
    guesses = [float(y) - miss for y, miss in zip(data.y, points.residuals, strict=True)]
    columns = (guesses, points.residuals, *(measures[name] for name in ("leverage", "studentized", "cooks")))
    rounded = [
        [None if value is None else float(f"{value:.{12 if column is guesses else 6}g}") for value in column]
        for column in columns
    ]
    header = (
        "row",
        data.x_name,
        data.y_name,
        "predicted",
        "residual",
        "leverage",
        "studentized",
        "Cook's distance",
    )
    return tables.as_csv([header, *zip(data.rows, data.x, data.y, *rounded, strict=True)])


def _without(say: Voice, without: str) -> Reply:
    data = say.model.points().source
    removed = sorted(set(read_rows(without)))
    after = Voice(fit(data.without(removed)), say.style)
    places = {row: index for index, row in enumerate(data.rows)}
    named = provenance.rows([str(row) for row in removed])
    keys = ("n", "slope", "intercept", "r", "r2", "s", "t", "p")
    return Reply(
        f"Without {named}: {after.equation}",
        [Section("What changed", diagnosis.what_changed(say, after), diagnosis.before_and_after(say, after))],
        small_print=[
            "Your data is still whole. Carry on without those rows to test or predict from the rest."
        ],
        picture=scenes.refitted(say, after, [places[row] for row in removed]),
        offers=[
            Offer(
                f"Carry on without {named if len(removed) < 3 else 'these rows'}",
                Request("reduce", {"without": without}),
            )
        ],
        hint="Fit the line again from the other rows, and compare the two slopes and the two values of r.",
        figures={"without": {"rows": removed, **{key: getattr(after.model, key) for key in keys}}},
    )
