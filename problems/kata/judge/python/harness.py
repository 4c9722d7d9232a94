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
from timing import Clock, open_ended_loop, peak_kib

# An input may be 100,000 long, and one step down may count four times: the function, its
# `@cache`, a generator, and the `sum` that drives it. Python 3.9 takes quadratic time to
# go that deep through generators.
RECURSION_LIMIT = 401_000 if sys.version_info >= (3, 10) else 201_000
GARBAGE_BLOCKS = 200_000
OWN_THREAD_STACK = 32 << 20
# How the judge learns that the answers could not be written.
CANNOT_WRITE = 74
LOOK_SECONDS = 0.05
# Counting the blocks is slow, so it waits for this much work.
GARBAGE_SECONDS = 0.002

answers = os.open("answers", os.O_WRONLY)
printing = sys.stdout


clock = Clock()


def send(line: str) -> None:
    data = f"{line}\n".encode(errors="replace")
    try:
        while data:
            data = data[os.write(answers, data) :]
    except OSError:
        os._exit(CANNOT_WRITE)


def flush() -> None:
    try:
        printing.flush()
    except (OSError, ValueError):
        pass  # The attempt has closed it, or the judge has seen too much.


def report(mark: str, lines: list[int], message: str) -> None:
    send(f"{mark}\t{' '.join(map(str, lines))}\t{' '.join(message[:2000].split())}")


def give_up(kind: str, lines: list[int], message: str) -> NoReturn:
    flush()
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


def answer_each(prepare: Callable[[], Callable[[Any], str]]) -> None:
    with open("inputs", encoding="utf-8") as inputs:
        send("+")
        clock.start()
        answer = prepare()
        flush()
        send("+")
        clock.kib_when_loaded = peak_kib()
        kept_blocks = sys.getallocatedblocks()
        uncounted_seconds = 0.0
        for line in inputs:
            os.write(2, b"\x1ekata\x1e")
            clock.start()
            clock.calls += 1
            text = answer(json.loads(line))
            flush()
            seconds = clock.elapsed()
            send(f"={int(seconds * 1e6)},{Caller.nanoseconds},0 {text}")
            uncounted_seconds += seconds
            if uncounted_seconds < GARBAGE_SECONDS:
                continue
            uncounted_seconds = 0.0
            # A nested function and its cache form a cycle, which would outlive its case.
            if sys.getallocatedblocks() > kept_blocks + GARBAGE_BLOCKS:
                clock.start()
                gc.collect()
                kept_blocks = sys.getallocatedblocks()


def answer_all(prepare: Callable[[], Callable[[Any], str]]) -> None:
    try:
        answer_each(prepare)
    except MemoryError:
        send("!memory\t\t")
    except SystemExit as error:
        message = "the program exited without returning; use `return` to answer"
        give_up("abort", loader.learner_lines(error), message)
    except RecursionError as error:
        lines, message = described(error)
        if sys.version_info < (3, 10):
            message += ". If it does end, try a newer Python: 3.9 goes half as deep."
        give_up("abort", lines, message)
    except BaseException as error:  # noqa: BLE001
        # With no memory left for a MemoryError, Python can only say that a call failed.
        if isinstance(error, SystemError) and "without" in str(error):
            give_up("memory", [], "")
        give_up("crash", *described(error))
    finally:
        os._exit(0)


def supervise(worker: threading.Thread) -> None:
    """Passes on what a slow call has printed, and ends an endless loop on a tiny input.

    Other slow code does end, so it gets the whole time limit.
    """
    call = 0
    kib_at_last_look = 0
    kib_before_call = 0
    while worker.is_alive():
        worker.join(LOOK_SECONDS)
        flush()
        if call != clock.calls:
            call = clock.calls
            kib_before_call = max(kib_at_last_look, clock.kib_when_loaded)
        kib_at_last_look = peak_kib()
        if (
            clock.is_slow_on_tiny_input()
            and not clock.may_be_filling_a_table(kib_before_call)
            and (line := open_ended_loop(worker))
        ):
            give_up("loop", [line], "")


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
    memory = int(sys.argv[1])
    stack = int(sys.argv[2])
    tool = sys.argv[3:]
    del sys.argv[1:]
    # Prints are buffered, as a write for each line can take longer than the attempt.
    sys.stderr = sys.stdout
    random.seed(0)
    limit_memory(memory + stack)
    sys.setrecursionlimit(2000 if tool else RECURSION_LIMIT)
    # The limit is matched to the stack, so an attempt's own setting could only do harm.
    sys.setrecursionlimit = lambda _: None
    if tool:
        # A tool stays on the main thread, where a timer of its own interrupts an endless loop.
        clock.has_timer = False
        clock.tiny_inputs = ""
        answer_all(lambda: __import__(tool[0]).answer)
    threading.stack_size(stack - 4096)  # Windows takes only sizes below 256 MiB.
    worker = threading.Thread(target=on_deep_stack)
    worker.start()
    supervise(worker)


main()
