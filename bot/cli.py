"""The command line. Imports wait until they are needed, because every worker process loads this module."""

import argparse
import io
import sys
import time

STALE = 90
"""Seconds after which the health file counts as stale."""
Argument = tuple[str, str]
_DECIMALS = ("--decimals", "decimal places to show")
QUESTIONS: dict[str, tuple[str, tuple[Argument, ...]]] = {
    "fit": ("the line, and what it means", (_DECIMALS,)),
    "predict": (
        "ŷ at some x",
        (
            ("x", "one value or several; y=0 solves for x"),
            ("--observed", "the actual y, for the residual"),
            ("--level", "confidence level (95)"),
            _DECIMALS,
        ),
    ),
    "explain": ("a short lesson", (("topic", "such as r2, slope or residual"),)),
    "steps": (
        "the calculation by hand",
        (("--quantity", "line, r, r2, sse, s or t"), ("--form", "deviations or sums")),
    ),
    "test": (
        "the t test of the slope",
        (("--alternative", "two-sided, less or greater"), ("--alpha", "α (0.05)")),
    ),
    "diagnose": ("residuals and unusual points", (("--without", "row numbers to leave out, from 1"),)),
    "compare": ("your line against least squares", (("line", "such as 'y = -120 + 4x'"),)),
    "check": (
        "mark your answer",
        (
            ("quantity", "slope, intercept, equation, r, r2, prediction, residual, sse, s, t or p"),
            ("answer", "as you would write it"),
            ("--x", "for a prediction or a residual"),
        ),
    ),
}


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # ŷ crashes a cp1252 console
    args = _parse(sys.argv[1:] if argv is None else argv)
    if args.command == "run":
        from bot.service import run

        return run()
    if args.command == "health":
        return _health()
    from bot.terminal import ask

    names = [name.lstrip("-") for name, _ in QUESTIONS[args.command][1]]
    return ask(args, {name: getattr(args, name) for name in names if getattr(args, name)})


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("linreg-tutor", description="A tutor for simple linear regression.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="start the Discord bot")
    commands.add_parser("health", help="exit 0 if the running bot is connected and responsive")
    for name, (summary, arguments) in QUESTIONS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(command=name)
        for argument, text in arguments:
            command.add_argument(argument, help=text)
        command.add_argument(
            "data", nargs="?", help="text, a file's path, or - for standard input; an example if left out"
        )
        command.add_argument("--x-name", default="", help="x's name and unit, or the header of its column")
        command.add_argument("--y-name", default="", help="the same for y")
        command.add_argument("--sheet", default="", help="which sheet of a workbook")
        command.add_argument(
            "--choose", action="append", default=[], metavar="KEY=N", help="the answer to a question"
        )
        command.add_argument(
            "--notation", default="a + bx", help="'a + bx', 'b0 + b1x', 'mx + b' or 'ax + b'"
        )
        command.add_argument("--image", metavar="FILE", help="write the picture here, as PNG")
        command.add_argument(
            "--table", metavar="FILE", help="write the whole of a shortened table here, as CSV"
        )
        command.add_argument("--json", action="store_true", help="print the figures as JSON")
    # A leading space keeps argparse from taking "-120+4x" or "-1,2 3,4" for an option.
    argv = [f" {word}" if word[:1] == "-" and word[1:2] in tuple("0123456789.") else word for word in argv]
    if argv and argv[0] in QUESTIONS:
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def _health() -> int:
    from bot.settings import Settings

    path = Settings().health_file
    if path is None:
        print("Set LINREG_HEALTH_FILE, for the bot and for this check.", file=sys.stderr)
        return 1
    healthy = path.exists() and time.time() - path.stat().st_mtime < STALE
    print("healthy" if healthy else f"unhealthy: no sign of life for {STALE} seconds")
    return 0 if healthy else 1
