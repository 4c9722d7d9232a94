"""Runs a Python attempt as LeetCode would. process.rs describes the files.

Given the name of one of `kata why`'s tools, it hands each input to that instead.
"""

from __future__ import annotations

import gc
import json
import os
import random
import sys
import threading
from collections.abc import Callable
from typing import Any, NoReturn

import loader
from caller import Caller

# Before Python 3.12 a call through `@cache` counts twice, and an input may be 100,000 long.
RECURSION_LIMIT = 201_000
GARBAGE_BLOCKS = 200_000
OWN_THREAD_STACK = 32 << 20

answers = os.open("answers", os.O_WRONLY)


def report(mark: str, lines: list[int], message: str) -> None:
    line = f"{mark}\t{' '.join(map(str, lines))}\t{' '.join(message[:2000].split())}\n"
    os.write(answers, line.encode(errors="replace"))


def give_up(kind: str, lines: list[int], message: str) -> NoReturn:
    sys.stdout.flush()
    report(f"!{kind}", lines, message)
    os._exit(1)


def described(error: BaseException) -> tuple[list[int], str]:
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    return loader.learner_lines(error), message


def judged() -> Callable[[Any], str]:
    def warn(error: BaseException) -> None:
        lines, message = described(error)
        report("~warning", lines[:1], message)

    try:
        caller = Caller(loader.load(loader.source(), warn))
    except SyntaxError as error:
        give_up("compile", [error.lineno or 1], f"{type(error).__name__}: {error.msg}")
    except loader.NotLoaded as failure:
        give_up("load", *described(failure.__cause__ or failure))
    if not caller.fits():
        give_up("signature", [], "")
    return caller.answer


def answer_all(prepare: Callable[[], Callable[[Any], str]]) -> None:
    try:
        with open("inputs", encoding="utf-8") as inputs:
            os.write(answers, b"+\n")
            answer, kept = prepare(), sys.getallocatedblocks()
            for line in inputs:
                os.write(2, b"\x1ekata\x1e")
                text = answer(json.loads(line))
                sys.stdout.flush()
                os.write(answers, f"={text}\n".encode(errors="replace"))
                # A nested function and its cache form a cycle, which would outlive its case.
                if sys.getallocatedblocks() > kept + GARBAGE_BLOCKS:
                    gc.collect()
                    kept = sys.getallocatedblocks()
    except MemoryError:
        os.write(answers, b"!memory\t\t\n")
    except SystemExit as error:
        message = "the program exited without returning; use `return` to answer"
        give_up("abort", loader.learner_lines(error), message)
    except BaseException as error:  # noqa: BLE001
        give_up(
            "abort" if isinstance(error, RecursionError) else "crash", *described(error)
        )
    finally:
        os._exit(0)


def limit_memory(size: int) -> None:
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (size, size))
    except (ImportError, ValueError, OSError):
        pass  # Not every platform has the limit; the time limit still holds.


def lift_c_recursion_limit() -> None:
    """Python 3.12 and 3.13 count calls through C, as `@cache` makes, against a fixed limit.

    The counter is the one field of this thread's state that leaving such a call raises.
    """
    if not (3, 12) <= sys.version_info < (3, 14):
        return
    try:
        import ctypes

        ctypes.pythonapi.PyThreadState_Get.restype = ctypes.c_void_p
        state = (ctypes.c_int * 24).from_address(ctypes.pythonapi.PyThreadState_Get())
        before = state[:]
        ctypes.pythonapi.Py_LeaveRecursiveCall()
        raised = [at for at, now in enumerate(state[:]) if now == before[at] + 1]
        if len(raised) == 1:
            state[raised[0]] = 4 * RECURSION_LIMIT
    except (ImportError, AttributeError):
        pass  # Deep recursion through C is then a RecursionError.


def on_deep_stack() -> None:
    threading.stack_size(OWN_THREAD_STACK)
    lift_c_recursion_limit()
    answer_all(judged)


def main() -> None:
    memory, stack, tool = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]
    del sys.argv[1:]
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    random.seed(0)
    limit_memory(memory + stack)
    sys.setrecursionlimit(2000 if tool else RECURSION_LIMIT)
    # The limit is matched to the stack, so an attempt's own setting could only do harm.
    sys.setrecursionlimit = lambda _: None
    if tool:
        # A tool stays on the main thread, where a timer can interrupt an endless loop.
        answer_all(lambda: __import__(tool[0]).answer)
    threading.stack_size(stack - 4096)  # Windows takes only sizes below 256 MiB.
    worker = threading.Thread(target=on_deep_stack)
    worker.start()
    worker.join()


main()
