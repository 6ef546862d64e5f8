"""The lessons behind /explain, and how a typed topic finds one."""

import re
from difflib import SequenceMatcher

from linreg_core.wording.lessons import fit_quality, inference, software, the_line
from linreg_core.wording.lessons.lesson import Lesson

LESSONS = {
    lesson.key: lesson for module in (the_line, fit_quality, inference, software) for lesson in module.LESSONS
}


def _folded(text: str) -> str:
    text = text.casefold().replace("²", "2").replace("squared", "2").replace("square", "2")
    return re.sub(r"^(?:what (?:is|are|does) )?(?:the |an? )?|[\W_]+", "", text[:100].strip())


_NAMES = {
    _folded(name): lesson
    for lesson in reversed(LESSONS.values())
    for name in (lesson.title, *lesson.aliases, lesson.key)
}


def find(topic: str) -> Lesson | None:
    folded = _folded(topic)
    return _NAMES.get(folded) or (_NAMES.get(folded.removesuffix("s")) if len(folded) > 3 else None)


def nearest(topic: str) -> list[Lesson]:
    """Every lesson, the most like the topic first."""
    typed = _folded(topic)
    if not typed:
        return list(LESSONS.values())

    def likeness(name: str) -> float:
        contained = typed in name or (len(name) > 3 and name in typed)
        return name.startswith(typed) + contained + SequenceMatcher(None, typed, name).ratio()

    return list(dict.fromkeys(_NAMES[name] for name in sorted(_NAMES, key=likeness, reverse=True)))
