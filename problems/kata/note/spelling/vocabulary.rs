//! The words that stand for one another in any problem.

/// Ways to say one thing, in any problem. A term that holds one of them also stands for the rest.
/// Some are what dictation makes of a word.
pub const SYNONYMS: &[&str] = &[
    "o(1), constant, no extra",
    "o(log n), logarithmic",
    "o(n), linear",
    "o(n^2), quadratic",
    "o(n^3), cubic",
    "o(2^n), exponential",
    "o(mn), row times col",
    "space, memory",
    "hash map, hash table, dictionary, dict, map",
    "hash set, a set, the set, visited set, seen set",
    "dp, dynamic programming, dynamic program",
    "memoization, memoize, memo table, memorization, memorize, cache",
    "dfs, depth first, deep first, death first",
    "bfs, breadth first, breath first, bread first",
    "heap, priority queue, heapq",
    "queue, deque, cue, deck",
    "trie, prefix tree, try tree, tri tree, a try, the try",
    "union find, disjoint set, dsu, union fine, union found",
    "topological, topo sort, topology sort, kahn",
    "in degree, indegree, incoming edge",
    "bst, binary search tree",
    "binary search, bisect",
    "two pointer, to pointer, too pointer, double pointer, two finger, two cursor",
    "sliding window, slide window, moving window",
    "dummy, sentinel, fake head, fake node",
    "recursion, recursive, recurse",
    "iterative, iteratively",
    "greedy, greedily",
    "monotonic, monotone, monotonous",
    "brute force, brutal force, naive",
    "kadane, cadane, kaden, cadence algorithm",
    "dijkstra, dykstra, dikstra",
    "knapsack, napsack, backpack",
    "xor, exclusive or, x or, ex or",
    "null, none, nil",
    "zero, zeros, zeroes",
    "minus one, negative one",
    "don't, doesn't, didn't, do not, does not, did not",
    "cannot, can't, can not",
    "neighbor, neighbour, adjacent",
    "center, centre, middle, mid",
    "index, indices, position",
    "vertex, vertices",
    "each, every",
    "min, minimum, minimal, smallest, lowest, cheapest",
    "max, maximum, maximal, largest, biggest, highest, greatest, tallest",
    "smaller, lower, less, fewer, cheaper",
    "larger, bigger, greater, higher",
    "pointer, finger, cursor",
    "number, value, element, item",
    "letter, character",
    "child, children, kid",
    "start, begin",
    "next, following",
    "sum, total",
    "result, answer, output",
    "remove, delete, drop, discard, throw",
    "swap, exchange, switch",
    "merge, combine, glue",
    "subtract, deduct, take away, take off",
    "seen, saw",
    "1d, one dimension",
    "2d, two dimension",
];

/// Terms, and plain words that describe them. Unlike a synonym, a description holds one way, and
/// only for a whole term: "one pass" says that the time is linear, but "linear" may take two.
pub const DESCRIPTIONS: &[(&str, &str)] = &[
    (
        "o(1), o(1) space",
        "one variable, two variables, three variables, few variables, couple variables, \
         few numbers, few counters, only two numbers, just two numbers, only two pointers, \
         nothing extra, no additional, without extra, fixed space",
    ),
    (
        "o(n), o(m+n)",
        "one pass, single pass, one walk, one scan, one sweep, one trip, two passes, each once, \
         time is length, time is size, time is number of, proportional",
    ),
    (
        "o(mn)",
        "each cell once, each square once, size of grid, size of map, size of board, \
         size of table, grid size, number of cells, number of squares, width times height, \
         length times, times the other, product of lengths",
    ),
    ("o(n^2)", "each pair, all pairs, length squared"),
    ("o(log n)", "log of, log time, log steps, half each time, halve each"),
    (
        "dp",
        "remember result, store result, save result, reuse result, write down result, \
         smaller problem, smaller answer, earlier answer, previous answer, build up, row by row, \
         small to big, small to large, work out, already computed, already know",
    ),
    (
        "binary search",
        "halve, remove half, cut half, half each time, guess middle, check middle, look middle, \
         try middle",
    ),
    (
        "dfs",
        "recursion, go deep, go deeper, spread, flood, explore, ask child, ask left, \
         call itself",
    ),
    ("recursion", "call itself, ask child, ask left, same thing for, same question"),
    (
        "bfs",
        "level by level, layer by layer, floor by floor, ring by ring, round by round, wave, \
         spread, queue",
    ),
    ("backtrack", "undo, take back, step back, go back try, try each choice"),
    (
        "two pointers",
        "both ends, two ends, two index, two markers, two hands, two runners, left pointer, \
         right pointer",
    ),
    ("sliding window", "window, left edge, right edge"),
    ("stack", "pile, last in first out"),
    ("queue", "waiting line, waiting list, first in first out"),
    ("hash map", "lookup table, notebook"),
    ("sort", "line up, put in order, order by, order them, arrange, rank"),
    (
        "store, save, record, remember",
        "store, save, record, remember, write down, note down, keep track, i note",
    ),
    ("track, update", "remember, keep best, keep max, keep min, record, i note"),
    (
        "keep max, track max, update max, update best",
        "remember best, remember max, note best, note max, keep best, keep max, best ever, \
         max ever, best seen, max seen, best so far, max so far",
    ),
    ("false", "say no, answer no, return no"),
    ("true", "say yes, answer yes, return yes"),
    ("null", "empty, nothing there, fall off, run off"),
    ("visited, mark", "seen, been there, cross out, cross off, paint"),
    ("pop", "take out, take top, pull out, kick out, remove top, throw out"),
    ("push, append", "put on, put in, put into, goes on, goes into"),
    ("create", "build, make new"),
    ("restore, undo", "put back, take back, change back, give back, erase"),
    ("skip", "jump over, pass over, leave out"),
    (
        "add one, plus one, increment",
        "add one, plus one, one plus, increment, count one, up by one, \
         increase by one",
    ),
    ("minus, difference", "subtract, gap between, how far apart"),
    ("reverse", "flip, turn around, mirror, backward"),
    ("height", "depth, how deep, how tall"),
    ("cycle", "circle, in a loop, is a loop, has a loop, loop forever, go round"),
    ("otherwise", "else, if not"),
    ("left half", "remove right half, remove right side, stay left, search left, look left"),
    ("right half", "remove left half, remove left side, stay right, search right, look right"),
    ("from end, backward", "from end, from back, from right, from last, backward, right to left"),
    ("infinity", "huge, very big, very large, impossible value"),
    ("running sum", "sum so far, current sum"),
];
