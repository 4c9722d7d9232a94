"""Runs a Python attempt as LeetCode would. process.rs describes the files."""

from __future__ import annotations

import builtins
import json
import os
import random
import sys
import threading
import time
from typing import Any, NoReturn

import nodes

ATTEMPT = "kata_attempt.py"
RECURSION_LIMIT = 200_000
# Where two export the same name, the later one wins.
IMPLICIT_MODULES = (
    "typing", "string", "re", "collections", "heapq", "bisect", "copy", "math",
    "random", "itertools", "functools", "operator", "sys", "json",
)  # fmt: skip

answers = os.open("answers", os.O_WRONLY)


def give_up(kind: str, lines: list[int], message: str) -> NoReturn:
    report = (
        f"!{kind}\t{' '.join(map(str, lines))}\t{' '.join(message[:2000].split())}\n"
    )
    sys.stdout.flush()
    os.write(answers, report.encode(errors="replace"))
    os._exit(1)


def implicit_imports() -> dict[str, Any]:
    modules = {name: __import__(name) for name in IMPLICIT_MODULES}
    names: dict[str, Any] = {}
    for module in modules.values():
        public = [name for name in vars(module) if not name.startswith("_")]
        for name in getattr(module, "__all__", public):
            if not hasattr(builtins, name):
                names[name] = getattr(module, name)
    given = {kind.__name__: kind for kind in nodes.FIELDS}
    return {**names, **modules, **given}


def load() -> dict[str, Any]:
    with open(ATTEMPT, encoding="utf-8") as file:
        source = file.read()
    try:
        try:
            code = compile(source, ATTEMPT, "exec", dont_inherit=True)
        except IndentationError:
            # Tabs typed under the blank attempt's spaces look right in an editor.
            code = compile(source.expandtabs(4), ATTEMPT, "exec", dont_inherit=True)
    except SyntaxError as error:
        give_up("compile", [error.lineno or 1], f"{type(error).__name__}: {error.msg}")
    # Dataclasses look their module up by name.
    module = sys.modules["attempt"] = type(sys)("attempt")
    vars(module).update(implicit_imports())
    exec(code, vars(module))  # noqa: S102
    return vars(module)


class Caller:
    """Calls the attempt on one case, in the way that the signature says."""

    def __init__(self, names: dict[str, Any]) -> None:
        with open("signature", encoding="utf-8") as file:
            self.kind, name, self.methods, self.is_relinked = json.load(file)
        self.glue = nodes.Glue(names)
        self.cls: Any = names.get(name)
        if self.cls is None or not all(hasattr(self.cls, m[0]) for m in self.methods):
            give_up("signature", [], "")

    def answer(self, case: list[Any]) -> str:
        self.glue.forget()
        try:
            return shown(self.drive(*case) if self.kind == "Class" else self.call(case))
        except nodes.Broken as broken:
            return f"?{broken}"

    def call(self, case: list[Any]) -> Any:
        name, reads, writes = self.methods[case.pop(0) if self.kind == "RoundTrip" else 0]
        args = list(map(self.glue.read, reads, case))
        answer = getattr(self.cls(), name)(*args)
        if self.kind == "InPlace":
            answer, writes = args[0], reads[0]
        return self.glue.write("relinked" if self.is_relinked else writes, answer)

    def drive(self, calls: list[list[Any]]) -> list[Any]:
        read, write = self.glue.read, self.glue.write
        made = self.cls(*map(read, self.methods[0][1], calls[0][1:]))
        results: list[Any] = [None]
        for index, *args in calls[1:]:
            name, reads, writes = self.methods[index]
            result = getattr(made, name)(*(map(read, reads, args) if any(reads) else args))
            results.append(None if writes is None else write(writes, result))
        return results


def shown(answer: object) -> str:
    if isinstance(answer, int) and answer.bit_length() > 1000:
        return f"{'-' if answer < 0 else ''}1e{int(answer.bit_length() * 0.30103)}"
    return repr(answer)[: 1 << 22].replace("\n", " ")


def learner_lines(error: BaseException) -> list[int]:
    lines = []
    trace = error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == ATTEMPT:
            lines.append(trace.tb_lineno)
        trace = trace.tb_next
    return lines[-20:]


def answer_all() -> None:
    try:
        with open("inputs", encoding="utf-8") as inputs:
            os.write(answers, b"+\n")
            caller = Caller(load())
            for line in inputs:
                os.write(2, b"\x1ekata\x1e")
                answer = caller.answer(json.loads(line))
                sys.stdout.flush()
                os.write(answers, f"={answer}\n".encode(errors="replace"))
    except MemoryError:
        os.write(answers, b"!memory\t\t\n")
    except SystemExit as error:
        message = "the program exited without returning; use `return` to answer"
        give_up("abort", learner_lines(error), message)
    except BaseException as error:  # noqa: BLE001
        kind = "abort" if isinstance(error, RecursionError) else "crash"
        give_up(kind, learner_lines(error), f"{type(error).__name__}: {error}")
    finally:
        os._exit(0)


def limit_memory(size: int) -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (size, size))
    except (ImportError, ValueError, OSError):
        pass  # Not every platform has the limit; the time limit still holds.


def main() -> None:
    memory, stack = int(sys.argv[1]), int(sys.argv[2])
    judge, folder = os.getppid(), os.getcwd()
    with open("interpreter", "w", encoding="utf-8") as file:
        file.write(sys.executable)
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    random.seed(0)
    limit_memory(memory + stack)
    sys.setrecursionlimit(RECURSION_LIMIT)
    # The limit is matched to the stack, so an attempt's own setting could only do harm.
    sys.setrecursionlimit = lambda _: None
    threading.stack_size(stack - 4096)  # Windows takes only sizes below 256 MiB.
    threading.Thread(target=answer_all).start()
    while os.getppid() == judge:
        time.sleep(0.1)
    import shutil

    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


main()
