"""The arithmetic, against R and against exact answers."""

import pickle
import random
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import linregress

from linreg_core import AmbiguousData, DataError, fit, read_text
from linreg_core.stats.data import Dataset
from linreg_core.stats.diagnostics import diagnose
from linreg_core.stats.inference import slope_test
from tests.samples import DIVES, EXAM, case_id, cases, reply_to, table

ORACLE = cases("oracle.jsonl")
decimals = st.decimals(-1000, 1000, places=2)
points = st.lists(st.tuples(decimals, decimals), min_size=3, max_size=20)


def fitted(case):
    return fit(read_text(table(case["x"], case["y"])))


@pytest.mark.parametrize("case", ORACLE, ids=case_id)
def test_agrees_with_r(case):
    result = fitted(case)
    for name in [
        "n",
        "slope",
        "intercept",
        "r",
        "r2",
        "sst",
        "ssr",
        "sse",
        "s",
        "se_slope",
        "se_intercept",
        "t",
        "p",
        "f",
    ]:
        assert getattr(result, name) == approx(case[name], rel=1e-9, abs=0), name
    assert result.residuals == approx(case["residuals"], abs=1e-8)
    assert [float(end) for end in slope_test(result).interval] == approx(case["slope_ci95"], rel=1e-8)
    for where in ("inside", "outside"):
        guess = result.predict(case[where]["x"])
        assert guess.extrapolated is (where == "outside")
        assert guess.value == approx(case[where]["fit"], rel=1e-9)
        assert guess.mean_interval == approx(case[where]["ci95"], rel=1e-8)
        assert guess.prediction_interval == approx(case[where]["pi95"], rel=1e-8)


@pytest.mark.parametrize("case", ORACLE, ids=case_id)
def test_diagnostics_agree_with_r(case):
    figures = reply_to("diagnose", table(case["x"], case["y"])).figures
    for name in ("leverage", "standardized", "studentized", "cooks"):
        assert figures[name] == [value and approx(value, rel=1e-7, abs=1e-9) for value in case[name]], name


@pytest.mark.parametrize("case", cases("hard.jsonl"), ids=case_id)
def test_hard_sets_keep_fifteen_digits(case):
    result = fitted(case)
    for name, exact in case["exact"].items():
        assert result[name] == Fraction(exact)
    for name, expected in case["decimal"].items():
        tolerance = 1e-11 if name == "p" else 1e-15
        assert getattr(result, name) == (expected and approx(float(expected), rel=tolerance, abs=0)), name


@given(points)
def test_matches_scipy_and_obeys_the_identities(rows):
    xs, ys = zip(*rows, strict=True)
    assume(len(set(xs)) > 1 and len(set(ys)) > 1)
    result = fit(Dataset(xs, ys))
    theirs = linregress([*map(float, xs)], [*map(float, ys)])
    assert (result.slope, result.r) == approx((theirs.slope, theirs.rvalue), rel=1e-6, abs=1e-7)
    residuals = [result.residual(index) for index in range(len(xs))]
    assert sum(residuals) == 0
    assert sum(each**2 for each in residuals) == result["sse"]
    assert fit(Dataset(xs, ys).swapped())["r2"] == result["r2"]


def test_what_is_undefined_is_none():
    two = fit(read_text("(1, 2) (3, 8)"))
    assert (two.intercept, two.slope, two.s, two.t, two.p) == (-1, 3, None, None, None)
    assert two.predict(2).mean_interval is None
    flat = fit(read_text("x 1 2 3 y 0.1 0.1 0.1"))
    assert (flat.slope, flat.r, flat.r2) == (0, None, None)


def test_the_ends_of_the_range_are_inside():
    result = fit(read_text("x 0.1 0.2 0.3 y 1 3 4"))
    assert [result.predict(x).extrapolated for x in (0.1, 0.3, 0.3000001, 0.0999)] == [
        False,
        False,
        True,
        True,
    ]


def test_warnings_tell_anscombes_sets_apart():
    found = [diagnose(fitted(case)) for case in ORACLE if case["id"].startswith("anscombe")]
    assert [(each.curved, each.outlier, each.lone) for each in found] == [
        (False, None, None),
        (True, None, None),
        (False, 2, None),
        (False, None, 7),
    ]


def test_the_exam_has_an_outlier_and_the_dives_curve():
    exam, dives = (diagnose(fit(read_text(text))) for text in (EXAM, DIVES))
    assert (exam.outlier, exam.beyond_2s, exam.curved) == (0, [0], False)
    assert dives.curved and dives.curve_p == approx(0.027, abs=0.0005)


def test_one_far_point_is_not_called_a_curve():
    found = diagnose(fit(read_text("x: 1 2 3 4 5 6 20 y: 5 3 6 4 5 3 30")))
    assert (found.curved, found.lone) == (False, 6)


def sample(rng, size, spread=lambda x: 1):
    xs = [rng.uniform(0, 10) for _ in range(size)]
    ys = [2 * x + rng.gauss(0, spread(x)) for x in xs]
    return fit(Dataset(*(tuple(Decimal(f"{value:.3f}") for value in column) for column in (xs, ys))))


@pytest.mark.parametrize(("size", "trials"), [(10, 600), (30, 600), (1000, 300)])
def test_well_behaved_samples_rarely_get_a_warning(size, trials):
    rng = random.Random(size)
    found = [diagnose(sample(rng, size)) for _ in range(trials)]
    assert (
        sum(each.curved or each.outlier is not None or each.lone is not None for each in found) <= trials / 10
    )


def test_a_fan_is_seen():
    assert diagnose(sample(random.Random(1), 80, lambda x: x)).fans == 1
    assert diagnose(sample(random.Random(1), 80)).fans == 0


def test_errors_survive_pickling():
    with pytest.raises(AmbiguousData) as raised:
        read_text("4 7 5 9 6 8 10 12")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(copy, DataError)
    assert (str(copy), copy.readings) == (str(raised.value), raised.value.readings)
