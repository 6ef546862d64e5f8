"""Logging that holds no token and no student's data."""

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    """Prints an error's type and where it came from, but not its message, which may quote the input."""

    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the full text
        text = super().format(record)
        return text.replace(self._secret, "[token]") if self._secret else text

    def formatException(self, ei: Any) -> str:
        lines: list[str] = []
        error: BaseException | None = ei[1]
        for _ in range(5):
            if error is None:
                break
            # Pebble attaches the worker's traceback as text.
            remote = [
                f"{line}\n"
                for line in getattr(error, "traceback", "").splitlines()
                if line.startswith('  File "')
            ]
            codes = "".join(
                f" {name}={value}"
                for name in ("status", "code", "errno")
                if isinstance(value := getattr(error, name, None), int)
            )
            frames = traceback.format_tb(error.__traceback__)
            lines[:0] = [
                "Traceback (most recent call last):\n",
                *frames,
                *remote,
                f"{type(error).__qualname__}{codes}\n",
            ]
            error = None if remote else error.__cause__ or error.__context__
        return "".join(lines).rstrip()


def set_up(secret: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secret))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for chatty in ("alembic", "discord"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
