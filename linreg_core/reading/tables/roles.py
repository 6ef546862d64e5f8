"""Which variable the words around the data say is predicted: "predict sales from temperature"."""

import re
from collections.abc import Iterable, Iterator, Sequence

SMALL_WORDS = re.compile(
    r"(?i)'s\b|\b(?:the|a|an|and|with|has|have|had|is|are|was|were|of|for|while|their|its|whose|to|on)\b"
    r"|[^\w\s()/]"
)
_PHRASE = r"[^.,;:?\n…]{1,60}"
_Y_THEN_X = re.compile(
    rf"(?i)\b(?:predict\w*|estimat\w+|regress\w*(?: line)?(?: of)?) ({_PHRASE}?) "
    rf"(?:from|using|on|based on|given) ({_PHRASE})"
)
_X_THEN_Y = re.compile(rf"(?i) to (?:predict|estimate) ({_PHRASE})")


def stated(text: str) -> Iterator[tuple[str, str]]:
    """The phrase for x and the phrase for y, in each sentence that gives both."""
    yield from ((found[2], found[1]) for found in _Y_THEN_X.finditer(text))
    for found in _X_THEN_Y.finditer(text):
        yield re.split(r"[.,;:?\n…]", text[max(0, found.start() - 60) : found.start()])[-1], found[1]


def words(text: str) -> set[str]:
    found = re.findall(r"[^\W_]+", SMALL_WORDS.sub(" ", text.lower()))
    return {word.removesuffix("s") or word for word in found}


def assign(names: Sequence[str], clues: Iterable[tuple[str, str]]) -> tuple[int, int] | None:
    """The places of x and y among the names, by the first clue that leaves no doubt."""
    every = [words(name) for name in names]
    own = [each.difference(*every[:place], *every[place + 1 :]) for place, each in enumerate(every)]
    for of_x, of_y in ((words(x), words(y)) for x, y in clues):
        xs, ys = (
            {place for place, each in enumerate(own) if each & phrase}
            for phrase in (of_x - of_y, of_y - of_x)
        )
        if len(names) == 2 and len(xs) + len(ys) == 1:
            xs, ys = xs or {0, 1} - ys, ys or {0, 1} - xs
        if len(xs) == len(ys) == 1 and xs != ys:
            return xs.pop(), ys.pop()
    return None
