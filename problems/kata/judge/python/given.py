"""The names that LeetCode gives an attempt without an import."""

from __future__ import annotations

import builtins
import heapq
import re
from typing import Any

import nodes
from caller import HAS_INTERVAL_OBJECTS, METHODS, Interval

# Where two export the same name, the later one wins.
IMPLICIT_MODULES = (
    "typing", "string", "re", "collections", "heapq", "bisect", "copy", "math",
    "random", "itertools", "functools", "operator", "sys", "json",
)  # fmt: skip
# These are slow to import or may be missing, so they wait until a word calls for them.
ON_DEMAND = {
    "datetime": r"date|datetime|timedelta|timezone",
    "statistics": r"statistics|f?mean|median\w*|(multi)?mode|p?variance|p?stdev",
    "io": r"io|StringIO|BytesIO",
    "array": r"array(?=\.array)",
    "sortedcontainers": r"sortedcontainers|Sorted(List|Dict|Set|KeyList)",
}
CLASSES: dict[str, type] = {
    "ListNode": nodes.ListNode,
    "TreeNode": nodes.TreeNode,
    "Node": nodes.RandomNode if "random" in METHODS[0].reads else nodes.Node,
}
if HAS_INTERVAL_OBJECTS:
    CLASSES["Interval"] = Interval


def names_for(source: str) -> dict[str, Any]:
    supply_max_heaps()
    wanted = [
        name
        for name, words in ON_DEMAND.items()
        if re.search(rf"\b({words})\b", source)
    ]
    names: dict[str, Any] = {}
    modules = {}
    for name in [*wanted, *IMPLICIT_MODULES]:
        try:
            modules[name] = __import__(name)
        except ImportError:
            continue
        names.update(exports(modules[name]))
    modules.pop("datetime", None)  # The class goes before its module.
    return {**names, **modules, **CLASSES}


def exports(module: Any) -> dict[str, Any]:
    public = [name for name in vars(module) if not name.startswith("_")]
    names = getattr(module, "__all__", public)
    return {
        name: getattr(module, name) for name in names if not hasattr(builtins, name)
    }


def supply_max_heaps() -> None:
    """Python 3.14 has five functions for max-heaps. Older ones keep three of them private."""
    module = vars(heapq)
    if "heappush_max" not in module:
        module["heapify_max"] = module["_heapify_max"]
        module["heappop_max"] = module["_heappop_max"]
        module["heapreplace_max"] = module["_heapreplace_max"]
        module["heappush_max"] = heappush_max
        module["heappushpop_max"] = heappushpop_max
    public = [name for name in module if name.startswith("heap") and "_max" in name]
    module["__all__"] = sorted({*module["__all__"], *public})


def heappush_max(heap: list[Any], item: Any) -> None:
    at = len(heap)
    heap.append(item)
    while at > 0 and heap[(at - 1) // 2] < item:
        heap[at] = heap[(at - 1) // 2]
        at = (at - 1) // 2
    heap[at] = item


def heappushpop_max(heap: list[Any], item: Any) -> Any:
    if heap and item < heap[0]:
        return vars(heapq)["heapreplace_max"](heap, item)
    return item
