"""Calls an attempt on one case, in the way that the problem's signature says."""

from __future__ import annotations

import json
from typing import Any

import nodes

with open("signature", encoding="utf-8") as file:
    KIND, CLASS, METHODS, IS_RELINKED = json.load(file)


class Caller:
    def __init__(self, names: dict[str, Any]) -> None:
        self.glue = nodes.Glue(names)
        self.cls: Any = names.get(CLASS)
        if self.cls is None and KIND == "RoundTrip":
            self.cls = names.get("Solution")  # As other sites set the premium ones.

    def fits(self) -> bool:
        return self.cls is not None and all(hasattr(self.cls, m[0]) for m in METHODS)

    def answer(self, case: list[Any]) -> str:
        self.glue.forget()
        try:
            if KIND == "Class":
                return shown(self.drive(*case))
            if KIND != "RoundTrip":
                return shown(self.call(0, case))
            half, value = case
            if half < len(METHODS):
                return shown(self.call(half, [value]))
            return shown(self.call(1, [self.call(0, [value])]))
        except nodes.Broken as broken:
            return f"?{broken}"

    def call(self, method: int, values: list[Any]) -> Any:
        name, reads, writes = METHODS[method]
        args = list(map(self.glue.read, reads, values))
        answer = getattr(self.cls(), name)(*args)
        if KIND == "InPlace":
            answer, writes = args[0], reads[0]
        if KIND == "Prefix":
            if type(answer) is not int or not 0 <= answer <= len(args[0]):
                raise nodes.Broken("a length out of range")
            answer, writes = args[0][:answer], reads[0]
        return self.glue.write("relinked" if IS_RELINKED else writes, answer)

    def drive(self, calls: list[list[Any]]) -> list[Any]:
        read, write = self.glue.read, self.glue.write
        made = self.cls(*map(read, METHODS[0][1], calls[0][1:]))
        results: list[Any] = [None]
        for index, *args in calls[1:]:
            name, reads, writes = METHODS[index]
            result = getattr(made, name)(
                *(map(read, reads, args) if any(reads) else args)
            )
            results.append(None if writes is None else write(writes, result))
        return results


def shown(answer: object) -> str:
    if isinstance(answer, int) and answer.bit_length() > 1000:
        return f"{'-' if answer < 0 else ''}1e{int(answer.bit_length() * 0.30103)}"
    return repr(answer)[: 1 << 22].replace("\n", " ")
