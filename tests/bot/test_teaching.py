"""/check, /practice, /dataset and /course, with several people and two servers."""

import re

import pytest

from bot.store.database import Place
from linreg_core.tutor.practice import replies
from linreg_core.tutor.practice.problems import TOPICS
from linreg_core.wording.lessons import LESSONS
from tests.bot.reading import Seen, checked
from tests.samples import DIVES, EXAM


async def test_a_verdict_is_private_until_it_is_shared(room):
    ana = room.ana
    verdict = await ana.slash("check", data=EXAM, quantity="slope", answer="6.922")
    assert verdict.private and "sorted separately" in verdict and "4.8" not in verdict
    revealed = await ana.press(verdict, "Show the answer")
    assert revealed.private and "4.8274" in revealed
    assert "Right" in await ana.submit(await ana.press(verdict, "Try again"), answer="4.83")
    assert not room.public_text
    shared = await ana.press(verdict, "Share")
    assert not shared.private and "Shared by ana" in shared and "sorted separately" in shared
    assert not shared.buttons and not re.search(r"exam|175|4\.8", shared.text)


async def problem_behind(room, posted):
    place = Place(0, "", None, room.ana.channel.id)
    return await room.bot.store.practice.get(place, posted.buttons["Hint"].split(":")[1])


async def attempt(person, posted, answer):
    if "Answer" not in posted.buttons:
        return await person.press(posted, answer)
    return await person.submit(await person.press(posted, "Answer"), answer=answer)


def now(posted):
    return Seen(posted.result, posted.result.response)


@pytest.mark.parametrize("topic", TOPICS)
async def test_everyone_answers_a_problem_privately(room, topic):
    posted = await room.ta.slash("practice", topic=topic)
    assert not posted.private and "Solved by 0 people" in posted
    problem = await problem_behind(room, posted)
    right = replies.right_answer(problem)
    wrong = min({*"ABCD"} - {right}) if problem.choices else "98765"
    await room.restart()
    for person in (room.ana, room.ana):
        solved = await attempt(person, posted, right)
        assert solved.private and "Right" in solved
    seen = await attempt(room.ben, posted, wrong)
    assert seen.private and "Not right" in seen
    for label in ("Hint", "Next hint", "Worked solution"):
        seen = await room.ben.press(seen, label)
        assert seen.private
    assert f"Solution: {right}" in seen
    await attempt(room.ben, posted, right)
    assert now(posted).text == posted.text.replace("0 people", "1 person")
    assert now(posted).alt == posted.alt and now(posted).files.keys() == posted.files.keys()


async def test_a_private_retry_counts_too(room):
    posted = await room.ana.slash("practice", topic="slope")
    unreadable = await attempt(room.ana, posted, "no idea")
    right = replies.right_answer(await problem_behind(room, posted))
    solved = await room.ana.submit(await room.ana.press(unreadable, "Try again"), answer=right)
    assert "Solved by 1 person" in now(posted)
    assert not (await room.ana.press(solved, "Another problem")).private


async def test_practice_leans_to_what_was_missed_until_forgotten(room):
    for _ in range(3):
        await attempt(room.ana, await room.ta.slash("practice", topic="residual"), "98765")
    room.bot.get_cog("Practice").random.seed(1)
    headings = [await room.ana.slash("practice") for _ in range(12)]
    assert sum("Practice: residual" in seen for seen in headings) >= 5
    await room.ana.slash("forget")
    assert not await room.bot.store.practice.missed(room.ana.actor.id)


async def test_a_ta_saves_a_set_that_only_this_server_can_load(room):
    await room.ta.slash("fit", data=EXAM)
    saved = await room.ta.slash("dataset save", name="HW3-q2")
    assert "Saved as hw3-q2" in saved and "(65, 175)" in saved
    await room.ta.slash("forget")
    await room.restart()
    for person, names in ((room.ana, ["hw3-q2"]), (room.elsewhere, [])):
        choices = await person.actor.autocomplete(person.channel, "dataset use", "name", "hw")
        assert [choice["value"] for choice in choices] == names
    assert "saved set hw3-q2" in await room.ana.slash("dataset use", name="hw3-q2")
    assert "178.89" in await room.ana.slash("predict", x="73")
    assert "hw3-q2" in await room.ben.slash("dataset list")
    assert "no data set named" in await room.elsewhere.slash("dataset use", name="hw3-q2")
    assert "None yet" in await room.elsewhere.slash("dataset list")


async def test_publishing_replacing_and_deleting_ask_first(room):
    ta = room.ta
    await room.ben.slash("fit", data=EXAM)
    await ta.press(await ta.slash("dataset save", name="hw"), "Use ben's")
    await ta.slash("fit", data=DIVES, private=True)
    replace = await ta.press(await ta.slash("dataset save", name="hw"), "Save for everyone")
    assert "exam" in await room.ana.slash("dataset use", name="hw")
    stale = await ta.slash("dataset delete", name="hw")
    await ta.press(replace, "Replace it")
    assert "did not delete" in await ta.press(stale, "Delete it")
    delete = await ta.slash("dataset delete", name="hw")
    assert "depth" in await room.ana.slash("dataset use", name="hw")
    assert "Deleted" in await ta.press(delete, "Delete it")
    assert "None yet" in await room.ana.slash("dataset list")


async def test_a_member_without_the_permission_changes_nothing(room):
    ana = room.ana
    await room.ta.slash("fit", data=EXAM)
    await room.ta.slash("dataset save", name="hw")
    delete = await room.ta.slash("dataset delete", name="hw")
    await ana.slash("fit", data=DIVES)
    assert "Manage Messages" in await ana.slash("dataset save", name="hw")
    assert "Manage Messages" in await ana.slash("dataset delete", name="hw")
    pressed = {"custom_id": delete.buttons["Delete it"], "component_type": 2}
    assert "Manage Messages" in checked(await ana.actor._dispatch_interaction(3, ana.channel, pressed))
    assert "Manage Server" in await ana.slash("course", notation="mx + b", hints_first=True)
    assert "ŷ = −173.51 + 4.8274x" in await ana.slash("dataset use", name="hw")


async def test_a_courses_notation_holds_in_its_server_only(room):
    await room.ta.slash("course", notation="mx + b")
    await room.restart()
    fit = await room.ana.slash("fit", data=EXAM)
    assert "ŷ = 4.8274x − 173.51" in fit and "ŷ = 4.8274x − 173.51" in fit.alt
    assert "m = Sxy ÷ Sxx" in await room.ana.press(fit, "Steps")
    assert "ŷ = −173.51 + 4.8274x" in await room.elsewhere.slash("fit", data=EXAM)


async def test_hints_first_keeps_every_result_behind_a_button(room):
    await room.ta.slash("course", hints_first=True)
    results = re.compile(
        r"4\.8|173\.5|0\.66|0\.4397|44%|2424|67\.86|2\.657|0\.026|34\.7|7\.3|2633|16\.4|rises|falls"
    )
    asked = [
        ("fit", {"data": EXAM}),
        ("predict", {"x": "50"}),
        ("steps", {"quantity": "t"}),
        ("test", {}),
        ("diagnose", {}),
        ("diagnose", {"without": "1"}),
        ("compare", {"line": "y = 4x - 120"}),
    ]
    for command, options in asked:
        seen = await room.ana.slash(command, **options)
        assert not results.search(f"{seen.text} {seen.alt}") and "How to work it out" in seen, seen
        assert ("Extrapolation" in seen) == (command == "predict")
        assert ("Check my answer" in seen.buttons) == (command not in ("diagnose", "compare"))
        shown = await room.ben.press(seen, "Show answer")
        assert shown.private and results.search(shown.text)
    for topic in LESSONS:
        lesson = await room.ana.slash("explain", topic=topic)
        assert not results.search(f"{lesson.text} {lesson.alt}") and "Show answer" in lesson.buttons, lesson
    assert "4.8274" in await room.elsewhere.slash("fit", data=EXAM)
