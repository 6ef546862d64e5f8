"""Data and helpers that many tests share."""

import json
from pathlib import Path

from bot.terminal import as_text
from linreg_core import read_problem
from linreg_core.tutor.answers import answer
from linreg_core.tutor.reply import Request

DATA = Path(__file__).parent / "data"
EXAM_X = [65, 67, 71, 71, 66, 75, 67, 70, 71, 69, 69]
EXAM_Y = [175, 133, 185, 163, 126, 198, 153, 163, 159, 151, 159]
DIVES = "depth (feet): 50 60 70 80 90 100  time (minutes): 80 55 45 35 25 22"


def cases(name):
    return [json.loads(line) for line in (DATA / name).read_bytes().splitlines()]


def case_id(case):
    return case.get("id") or case["file"]


def table(xs, ys, header="x\ty"):
    return "\n".join([header, *(f"{x}\t{y}" for x, y in zip(xs, ys, strict=True))])


EXAM = table(EXAM_X, EXAM_Y, "third exam score (points)\tfinal exam score (points)")


def reply_to(command, data=EXAM, **options):
    source = read_problem(data) if isinstance(data, str) else data
    return answer(Request(command, {name: str(value) for name, value in options.items()}), source)


def said(command, data=EXAM, **options):
    """The whole reply on one line."""
    return " ".join(as_text(reply_to(command, data, **options)).split())


def pairs(data):
    return list(zip(map(float, data.x), map(float, data.y), strict=True))
