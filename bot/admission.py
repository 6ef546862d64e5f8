"""Who is let in: a bound on the requests in hand, and on each person's rate."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PER_PERSON_IN_HAND = 10
"""So that one person's waiting uploads cannot fill the memory."""


class Admission:
    def __init__(self, queue_length: int, per_minute: int) -> None:
        self._queue_length, self._per_minute = queue_length, per_minute
        self._minute_began = time.monotonic()
        self._this_minute: Counter[int] = Counter()
        self._in_hand: Counter[int] = Counter()
        self._closing = False
        self._empty = asyncio.Event()
        self.in_hand = 0

    def refusal(self, user_id: int) -> str:
        """Why this request cannot be taken now; empty if it can."""
        if time.monotonic() - self._minute_began > 60:
            self._minute_began = time.monotonic()
            self._this_minute.clear()
        if self._closing:
            return "I am busy restarting. Please try again in a minute."
        if self.in_hand >= self._queue_length:
            return "I am very busy right now. Please try again in a minute."
        if self._this_minute[user_id] >= self._per_minute or self._in_hand[user_id] >= PER_PERSON_IN_HAND:
            return "I am busy with all that you have just sent. Please try again in a minute."
        return ""

    @contextmanager
    def serving(self, user_id: int) -> Iterator[None]:
        self._this_minute[user_id] += 1
        self._in_hand[user_id] += 1
        self.in_hand += 1
        try:
            yield
        finally:
            self.in_hand -= 1
            self._in_hand[user_id] -= 1
            if not self._in_hand[user_id]:
                del self._in_hand[user_id]
            if self._closing and not self.in_hand:
                self._empty.set()

    async def drain(self, seconds: float) -> None:
        """Take no more, and wait for the work in hand."""
        self._closing = True
        if self.in_hand:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._empty.wait(), seconds)
