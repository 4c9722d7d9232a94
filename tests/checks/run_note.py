"""Reads lines of [code, method, arguments], and prints one answer for each."""

import contextlib
import faulthandler
import json
import sys
from typing import Any

# What a submission most often takes for granted on LeetCode.
IMPLICIT = "typing", "collections", "functools", "itertools", "heapq", "bisect", "math"

faulthandler.dump_traceback_later(30, exit=True)
sys.setrecursionlimit(10_000)
for line in sys.stdin.buffer.readlines():
    code, method, arguments = json.loads(line)
    imports = "".join(f"import {name}; from {name} import *; " for name in IMPLICIT)
    names: dict[str, Any] = {}
    try:
        with contextlib.redirect_stdout(None):
            exec(f"{imports}del pow\n{code}", names)  # noqa: S102
            answer = getattr(names["Solution"](), method)(*arguments)
    except Exception as error:  # noqa: BLE001
        answer = error
    print(repr(answer), flush=True)
