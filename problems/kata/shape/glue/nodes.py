"""LeetCode's node types for Python, and the code that builds them and reads them back."""

from __future__ import annotations

import reprlib
from typing import Any

LARGEST_VALUE = 1 << 16


class Printed:
    """Prints as LeetCode's nodes do, since some attempts compare `str(node)`."""

    shown: tuple[str, ...]

    @reprlib.recursive_repr()
    def __repr__(self) -> str:
        fields = [f"{name}: {getattr(self, name)!r}" for name in self.shown]
        return f"{type(self).__name__}{{{', '.join(fields)}}}"


class ListNode(Printed):
    shown = ("val", "next")

    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next


class TreeNode(Printed):
    shown = ("val", "left", "right")

    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right


class Node(Printed):
    shown = ("val",)

    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode(Printed):
    """An attempt knows it as `Node`."""

    shown = ("val",)

    def __init__(self, x: Any = 0, next: Any = None, random: Any = None) -> None:
        self.val = int(x)
        self.next = next
        self.random = random


RandomNode.__name__ = "Node"
FIELDS = {RandomNode: "random", ListNode: "next", TreeNode: "left", Node: "neighbors"}


class Broken(Exception):
    """An answer breaks a demand of the statement."""


class Mistyped:
    """An answer that is not made of nodes, shown so that it cannot pass for one that is."""

    def __init__(self, answer: object) -> None:
        self.answer = answer

    def __repr__(self) -> str:
        return f"the {type(self.answer).__name__} {self.answer!r}"


class Glue:
    """Has a `read_` and a `write_` method for each name that a shape gives its glue."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.classes: dict[type, Any] = {}
        self.given: list[Any] = []
        self.values: list[Any] = []

    def forget(self) -> None:
        self.given, self.values = [], []

    def read(self, tag: str, value: Any) -> Any:
        """A tag is a `[` for each level of list, then the name of the glue, if any."""
        if not tag.lstrip("["):
            return value
        if tag[0] == "[":
            return [self.read(tag[1:], item) for item in value]
        return getattr(self, f"read_{tag}")(value)

    def write(self, tag: str, answer: Any) -> Any:
        if not tag:
            return answer
        if tag[0] != "[":
            try:
                return getattr(self, f"write_{tag}")(answer)
            except (AttributeError, TypeError):
                return Mistyped(answer)
        if isinstance(answer, (str, dict)) or not hasattr(answer, "__iter__"):
            return answer
        return (
            [self.write(tag[1:], item) for item in answer] if tag[1:] else list(answer)
        )

    def node_class(self, ours: type) -> Any:
        """The attempt's own copy of the class, if it has one that can stand for ours."""
        if ours not in self.classes:
            theirs = self.names.get(ours.__name__, ours)
            try:
                hash(theirs(1))
                fits = theirs(1).val == 1 and hasattr(theirs(1), FIELDS[ours])
            except (TypeError, AttributeError):
                fits = False
            self.classes[ours] = theirs if fits else ours
        return self.classes[ours]

    def make(self, ours: type, values: list[Any]) -> list[Any]:
        nodes = list(map(self.node_class(ours), values))
        self.given += nodes
        self.values += values
        return nodes

    def read_chain(self, values: list[int]) -> Any:
        return self.read_looped([values, -1])

    def read_looped(self, parts: list[Any]) -> Any:
        values, pos = parts
        nodes = self.make(ListNode, values)
        for node, following in zip(
            nodes, nodes[1:] + (nodes[pos:] if pos >= 0 else [])
        ):
            node.next = following
        return nodes[0] if nodes else None

    def write_chain(self, node: Any) -> list[Any]:
        seen = {}
        while node is not None:
            if id(node) in seen:
                raise Broken("a cycle")
            seen[id(node)] = node.val
            node = node.next
        return list(seen.values())

    write_looped = write_chain

    def write_relinked(self, head: Any) -> list[Any]:
        if [node.val for node in self.given] != self.values:
            raise Broken("rewritten values")
        return self.write_chain(head)

    def read_tree(self, slots: list[Any]) -> Any:
        nodes = self.make(TreeNode, [val for val in slots if val is not None])
        filled = [at for at, val in enumerate(slots) if val is not None]
        for at, node in zip(filled[1:], nodes[1:]):
            if at % 2:
                nodes[at // 2].left = node
            else:
                nodes[at // 2 - 1].right = node
        return nodes[0] if nodes else None

    def write_tree(self, root: Any) -> list[Any]:
        slots: list[Any] = []
        seen: set[int] = set()
        level, depth = [root], 0
        while level:
            slots += [None if node is None else node.val for node in level]
            nodes = [node for node in level if node is not None]
            seen.update(map(id, nodes))
            depth += 1
            # Subtrees may be shared, but no path is longer than the tree has nodes.
            if nodes and (depth > len(seen) or len(slots) > 64 * len(seen) + 1024):
                raise Broken("a cycle")
            level = [child for node in nodes for child in (node.left, node.right)]
        while slots and slots[-1] is None:
            slots.pop()
        return slots

    def read_node(self, val: int) -> Any:
        return self.given[self.values.index(val)]

    def write_node(self, node: Any) -> Any:
        if node is None:
            return None
        val = node.val
        if id(node) not in map(id, self.given):
            raise Broken("a new node")
        return val

    def read_graph(self, rows: list[list[int]]) -> Any:
        nodes = self.make(Node, list(range(1, len(rows) + 1)))
        for node, row in zip(nodes, rows):
            node.neighbors = [nodes[other - 1] for other in row]
        return nodes[0] if nodes else None

    def write_graph(self, start: Any) -> list[list[Any]]:
        if start is None:
            return []
        found: dict[int, Any] = {}
        given, stack = set(map(id, self.given)), [start]
        while stack:
            node = stack.pop()
            if id(node) in given:
                raise Broken("shared nodes")
            if node.val not in range(1, LARGEST_VALUE):
                raise Broken("an unnumbered node")
            if node.val not in found:
                found[node.val] = node
                stack += node.neighbors
            elif found[node.val] is not node:
                raise Broken("a node copied twice")
        if start.val != 1:
            raise Broken("another node's copy")
        return [
            [other.val for other in found[val].neighbors] if val in found else []
            for val in range(1, max(found) + 1)
        ]

    def read_random(self, pairs: list[list[Any]]) -> Any:
        nodes = self.make(RandomNode, [val for val, _ in pairs])
        for node, following, (_, target) in zip(nodes, [*nodes[1:], None], pairs):
            node.next = following
            node.random = None if target is None else nodes[target]
        return nodes[0] if nodes else None

    def write_random(self, node: Any) -> list[list[Any]]:
        given = set(map(id, self.given))
        nodes: list[Any] = []
        indices: dict[int, int | None] = {id(None): None}
        while node is not None:
            if id(node) in given or id(node.random) in given:
                raise Broken("shared nodes")
            if id(node) in indices:
                raise Broken("a cycle")
            indices[id(node)] = len(nodes)
            nodes.append(node)
            node = node.next
        if any(id(node.random) not in indices for node in nodes):
            raise Broken("a node outside the list")
        return [[node.val, indices[id(node.random)]] for node in nodes]
