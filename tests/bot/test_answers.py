"""Each question, through the real bot: the command, its form and its buttons."""

import pytest

from bot.chat.messages import Message, pages
from linreg_core import DataError, read_problem
from linreg_core.wording.lessons import LESSONS
from tests.bot.reading import Form, check_limits, checked
from tests.core.test_wording import AWKWARD, REQUESTS
from tests.samples import DIVES, EXAM, reply_to, table

EXAM_LINE = "ŷ = −173.51 + 4.8274x"


async def test_fit_gives_the_picture_and_the_sentences(room):
    fit = await room.ana.slash("fit", data=EXAM.replace("\n", " "))
    assert not fit.private
    assert fit.text.startswith("Predicting final exam score from third exam score")
    assert all(part in fit for part in (EXAM_LINE, "r = 0.6631", "r² = 0.4397", "7.39", "Read 11 pairs"))
    assert (await fit.files["plot.png"].read()).startswith(b"\x89PNG") and EXAM_LINE in fit.alt


WORKED = [
    (EXAM, "steps", {"form": "sums", "quantity": "r"}, "761 1765 122500 52729 287529 81.636 394.09 0.6631"),
    (EXAM, "test", {}, "1902.43 2424.30 4326.73 16.412 1.8165 2.6576 0.02615 7.0626 0.602 0.718 8.937"),
    (EXAM, "test", {"alternative": "greater", "alpha": 0.01}, "0.01308 fail"),
    (EXAM, "predict", {"x": "73"}, "178.89 159.61 198.16 137.05 220.72"),
    (EXAM, "predict", {"x": "73", "decimals": 1, "level": 90.0}, "178.9 90%"),
    (EXAM, "predict", {"x": "50"}, "67.86 Extrapolation"),
    (EXAM, "diagnose", {}, "34.73 32.82 outlier"),
    (EXAM, "diagnose", {"without": "1"}, "−355.19 7.3878 0.9121"),
    (EXAM, "compare", {"line": "ŷ = −120 + 4x"}, "2633 2424.30"),
    (EXAM, "compare", {"line": "4.83x - 173.5"}, "rounded"),
    (DIVES, "fit", {"decimals": 3}, "127.238 −0.963 curved"),
    (DIVES, "fit", {}, "1.1143 −0.9629"),
    (DIVES, "diagnose", {}, "curved 0.027"),
    (DIVES, "predict", {"x": "110, 120"}, "4.67 −6.48 Extrapolation positive"),
    (DIVES, "predict", {"x": "y=0"}, "114.19 Extrapolation"),
    ("ŷ = 1.6 + 29x", "predict", {"x": "0.45"}, "14.65 checked"),
    (
        "Chest girth = 13.2 + 0.43 weight",
        "predict",
        {"x": "120", "observed": "62.1"},
        "64.8 −2.7 over-predicts",
    ),
    ("n = 19, r = -0.58", "test", {}, "−2.9356 0.00923"),
    ("x̄ = 40, ȳ = 110, sx = 8, sy = 20, r = 0.6", "predict", {"x": "70"}, "155 Extrapolation"),
]


async def test_the_worked_values(room):
    for data, command, options, values in WORKED:
        seen = await room.ana.slash(command, data=data, **options)
        assert [value for value in values.split() if value not in seen] == [], seen


async def test_an_extrapolation_is_flagged_before_the_answer(room):
    await room.ana.slash("fit", data=EXAM)
    outside = await room.ana.slash("predict", x="50")
    assert outside.text.index("Extrapolation") < outside.text.index("67.86")
    assert "15 points below the range of third exam score (65 to 75)" in outside
    assert "xtrapolation" not in await room.ana.slash("predict", x="65, 75")


async def test_every_button_under_a_fit_works_after_a_restart(room):
    ana = room.ana
    fit = await ana.slash("fit", data=EXAM)
    await ana.slash("fit", data=DIVES)
    predict = await ana.press(fit, "Predict")
    await room.restart()
    assert "178.89" in await ana.submit(predict, x="73")
    steps = await ana.press(fit, "Steps")
    assert "b = Sxy ÷ Sxx" in steps and "(Σx)²" in await ana.press(steps, "Use shortcut sums")
    test = await ana.press(fit, "Test")
    assert "0.02615" in test and "0.01308" in await ana.press(test, "Test slope > 0")
    assert "2633" in await ana.submit(await ana.press(fit, "Compare my line"), line="y=4x-120")
    check = await ana.submit(await ana.press(fit, "Check my answer"), quantity=["r2"], answer="44%")
    assert check.private and "Right" in check
    assert "44% of the variation" in await ana.choose(fit, "Explain…", "r2")
    swapped = await ana.press(fit, "Swap x and y")
    assert "Predicting third exam score from final exam score" in swapped and "0.09108" in swapped
    assert swapped.message.id != fit.message.id


async def test_decimals_carry_into_follow_ups(room):
    fit = await room.ana.slash("fit", data=EXAM, decimals=1)
    assert "ŷ = 178.9 at" in await room.ana.submit(await room.ana.press(fit, "Predict"), x="73")


async def test_carrying_on_without_a_row_leaves_the_stored_data_whole(room):
    ana = room.ana
    fit = await ana.slash("fit", data=EXAM)
    residuals = await ana.press(fit, "Residuals")
    assert "Without rows 1 and 2" in await ana.submit(
        await ana.press(residuals, "Leave out rows"), without="1-2"
    )
    reduced = await ana.press(await ana.press(residuals, "Refit without row 1"), "Carry on without row 1")
    assert "10 pairs, without row 1" in reduced
    assert "184.12" in await ana.slash("predict", x="73")
    assert "11 pairs" in await ana.press(fit, "Test")


async def test_the_form_takes_data_and_edit_reopens_it(room):
    ana = room.ana
    form = await ana.slash("fit", x_name="depth (feet)")
    assert form.filled == {"x_name": "depth (feet)"}
    fit = await ana.submit(form, data="50 80\n60 55\n70 45", y_name="time")
    assert "1-foot rise in depth" in fit and not fit.private
    edit = await ana.press(fit, "Edit data")
    assert edit.filled == {"data": "depth (feet) | time\n50 | 80\n60 | 55\n70 | 45"}
    assert "Predicting kg from cm" in await ana.submit(
        await ana.press(fit, "Edit data"), data="cm,kg\n1,2\n2,5"
    )
    turned = await ana.submit(await ana.press(fit, "Edit data"), x_name="time", y_name="depth")
    assert "Predicting depth from time" in turned and "(80, 50)" in turned
    assert "4 pairs" in await ana.submit(edit, data=edit.filled["data"] + "\n80 | 35")


async def test_a_missing_figure_is_named_and_can_be_added(room):
    ana = room.ana
    lacking = await ana.slash("test", data="r = -0.58")
    assert "n (the number of points)" in lacking
    form = await ana.press(lacking, "Add it")
    assert form.filled["data"].endswith("n = ")
    assert "−2.9356" in await ana.submit(form, data=form.filled["data"] + "19")
    unchecked = await ana.slash("predict", data="y = 1.6 + 29x", x="4")
    form = await ana.press(unchecked, "Add the x-range")
    filled = form.filled["data"].replace("min x = ", "min x = 0") + "3"
    assert "Extrapolation" in await ana.submit(form, data=filled)


async def test_every_lesson_and_an_unknown_topic(room):
    for topic in LESSONS:
        lesson = await room.ana.slash("explain", topic=topic)
        assert "the built-in example" in lesson and "The usual mistake" in lesson
    unknown = await room.ana.slash("explain", topic="residul")
    assert unknown.private and "observed − predicted" in await room.ana.press(unknown, "residual")
    for typed, first in (("R^2", "r2"), ("extrap", "extrapolation"), ("", "slope")):
        choices = await room.ana.actor.autocomplete(room.ana.channel, "explain", "topic", typed)
        assert choices[0]["value"] == first and len(choices) <= 25


async def test_bad_options_are_refused_privately_and_kept(room):
    ana = room.ana
    refused = await ana.slash("predict", data=EXAM, x="7O, " + "66, " * 40, observed="150")
    assert refused.private and "7O" in refused and not room.public_text
    form = await ana.press(refused, "Edit and try again")
    assert form.filled["x"].startswith("7O, 66") and form.filled["observed"] == "150"
    mended = await ana.submit(form, x="70")
    assert not mended.private and "−14.40" in mended
    assert "ana's data" in await room.ben.slash("test")


@pytest.mark.parametrize("has_data", [False, True])
async def test_pairs_pasted_into_x_get_an_offer_to_fit(room, has_data):
    if has_data:
        await room.ana.slash("fit", data=DIVES)
    offer = await room.ana.slash("predict", x="(1, 2) (3, 8)")
    assert "ŷ = −1 + 3x" in await room.ana.press(offer, "Fit this data")


async def test_data_given_beside_pairs_in_x_is_kept(room):
    await room.ana.slash("fit", data=DIVES)
    await room.ana.slash("predict", data=EXAM, x="(1, 2) (3, 8)")
    assert "11 pairs" in await room.ana.slash("predict", x="70")


async def test_help_is_one_screen_with_an_example_to_press(room):
    start = await room.ana.slash("help")
    assert start.private and len(start.text) < 700
    assert EXAM_LINE in await room.ana.press(start, "Try an example")
    assert isinstance(await room.ana.press(start, "Enter my data"), Form)


async def test_it_works_in_a_dm_and_may_be_installed_by_a_user(room):
    user = room.ana.actor.user
    assert EXAM_LINE in checked(await user.slash("fit", data=EXAM))
    assert "178.89" in checked(await user.slash("predict", x="73"))
    registered = {
        each["name"]: each for each in await room.bot.http.get_global_commands(room.bot.application_id)
    }
    for name, command in registered.items():
        anywhere = name not in ("dataset", "course")
        assert (command["integration_types"], command["contexts"]) == (
            ([0, 1], [0, 1, 2]) if anywhere else ([0], [0])
        )
    assert len(registered) == 14
    assert not (room.bot.intents.message_content or room.bot.intents.members or room.bot.intents.presences)


async def test_commands_are_registered_only_when_they_change(room):
    await room.restart()
    assert sum(request.method == "PUT" for request in room.env.http_requests) == 1
    await room.bot.http.bulk_upsert_global_commands(
        room.bot.application_id, [{"name": "fit", "description": "Old"}]
    )
    await room.restart()
    assert EXAM_LINE in await room.ana.slash("fit", data=EXAM)


async def test_names_show_as_typed_and_ping_nobody(room):
    for name in ("@everyone", "$x^2$", "[a](b)", "<@1> **b** ||c|| `d` https://e.example", "# _f_"):
        fit = await room.ana.slash("fit", data=DIVES, x_name=name)
        assert f"rise in {name}, the" in fit and "plot.png" in fit.files
        assert not any(active in fit.markdown for active in ("[a](", " <@", "**b", "||", "https://"))
    sent = [request.json for request in room.env.http_requests if request.method == "PATCH"]
    assert len(sent) == 5 and all(body["allowed_mentions"] == {"parse": []} for body in sent)


@pytest.mark.parametrize("name", ["*_~|" * 70, "😀" * 300, "long name " * 25 + "(" + "unit" * 10 + ")"])
def test_extreme_names_and_numbers_stay_within_discords_limits(name):
    many = [f"{row}.{'123456789' * 4}" for row in range(30)]
    widest = table([f"{value}e-150" for value in many], [f"-{value[::-1]}e110" for value in many])
    for text in (widest, table(many, many[::-1]), *(case["text"] for case in AWKWARD[:12])):
        source = read_problem(text, x=name, y=name[1:])
        for command, options in REQUESTS:
            try:
                reply = reply_to(command, source, **options)
            except DataError as error:
                assert len(str(error)) < 1000
                continue
            found = pages(Message(reply, png=b""))
            assert len(found) <= 5  # a user-installed app gets five follow-ups
            for page in found:
                check_limits(page.view.to_components())
