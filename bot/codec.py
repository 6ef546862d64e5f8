"""The stored form of data sets and problems: JSON, with numbers as exact decimal text.

A released format must open in every later release. To change one, raise FORMAT and keep reading the old.
"""

import json
from dataclasses import asdict, replace
from decimal import Decimal
from typing import Any

from linreg_core.stats.data import Dataset, Given, Skipped, Source, Variable, Writing
from linreg_core.tutor.practice.problems import Choice, Problem

FORMAT = 1


def encode(source: Source) -> bytes:
    return pack(_source_fields(source))


def decode(payload: bytes) -> Source:
    return _source(json.loads(payload))


def encode_problem(problem: Problem) -> bytes:
    return pack({**asdict(replace(problem, data=Dataset((), ()))), "data": _source_fields(problem.data)})


def decode_problem(payload: bytes) -> Problem:
    fields = unpack(payload)
    choices = tuple(Choice(**choice) for choice in fields["choices"])
    return Problem(
        **{**fields, "data": _source(fields["data"]), "choices": choices, "hints": tuple(fields["hints"])}
    )


def pack(fields: dict[str, Any]) -> bytes:
    return json.dumps({"format": FORMAT, **fields}, separators=(",", ":")).encode()


def unpack(payload: bytes) -> dict[str, Any]:
    return {name: value for name, value in json.loads(payload).items() if name != "format"}


def _source_fields(source: Source) -> dict[str, Any]:
    named = {"x_var": asdict(source.x_var), "y_var": asdict(source.y_var), "notes": source.notes}
    if isinstance(source, Given):
        return {**named, "figures": {key: str(value) for key, value in source.figures.items()}}
    skipped = [vars(skip) for skip in source.skipped]
    return {**named, "x": " ".join(map(str, source.x)), "y": " ".join(map(str, source.y)), "skipped": skipped}


def _source(fields: dict[str, Any]) -> Source:
    x_var, y_var = (
        Variable(**{**fields[key], "writing": Writing(**fields[key]["writing"])})
        for key in ("x_var", "y_var")
    )
    notes = tuple(fields["notes"])
    if "figures" in fields:
        figures = {key: Decimal(value) for key, value in fields["figures"].items()}
        return Given(figures, x_var=x_var, y_var=y_var, notes=notes)
    x, y = (tuple(map(Decimal, fields[key].split())) for key in "xy")
    skipped = tuple(Skipped(**{**skip, "cells": tuple(skip["cells"])}) for skip in fields["skipped"])
    return Dataset(x, y, skipped, x_var=x_var, y_var=y_var, notes=notes)
