"""Runs a Python attempt as LeetCode would. process.rs describes the files."""

from __future__ import annotations

import builtins
import collections
import json
import os
import random
import sys
import threading
import time
from typing import Any, NoReturn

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
    return {**names, **modules}


def load(method: str) -> Any:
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
    solution = vars(module).get("Solution")
    if not hasattr(solution, method):
        give_up("signature", [], "")
    return solution


def shown(answer: object) -> str:
    if isinstance(answer, (tuple, collections.deque, range)) or hasattr(
        answer, "__next__"
    ):
        answer = list(answer)  # type: ignore[call-overload]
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


def answer_all(method: str) -> None:
    try:
        with open("inputs", encoding="utf-8") as inputs:
            os.write(answers, b"+\n")
            solution = load(method)
            for line in inputs:
                os.write(2, b"\x1ekata\x1e")
                answer = shown(getattr(solution(), method)(*json.loads(line)))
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
    method, memory, stack = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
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
    threading.Thread(target=answer_all, args=(method,)).start()
    while os.getppid() == judge:
        time.sleep(0.1)
    import shutil

    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


main()
