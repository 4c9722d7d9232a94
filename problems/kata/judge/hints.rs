//! Advice for the errors that come from where the code was written, and not from its algorithm.

use super::attempt::Attempt;
use super::runner::Fault;
use crate::kata::problem::Signature;

const MOST_FOUND: usize = 6;

/// Parts of an error's message, and what any of them means.
const HINTS: [(&[&str], &str); 5] = [
    (
        &[
            "name 'xrange'",
            "name 'raw_input'",
            "name 'unichr'",
            "name 'unicode'",
            "name 'long'",
            "name 'basestring'",
            "name 'cmp'",
            "call to 'print'",
            "attribute 'iteritems'",
            "attribute 'itervalues'",
            "attribute 'has_key'",
            "attribute 'maxint'",
            "named 'Queue'",
            "'cmp' is an invalid keyword",
            "keyword argument 'cmp'",
        ],
        "This is Python 2. The judge runs Python 3, as LeetCode's Python3 does: write range, \
         print(…), items() and sys.maxsize, and // to divide whole numbers.",
    ),
    (
        &["'sortedcontainers'", "name 'SortedList'", "name 'SortedDict'", "name 'SortedSet'"],
        "LeetCode has sortedcontainers and this machine does not; run: pip install sortedcontainers",
    ),
    (
        &["`itertools`", "`rand`", "`regex`"],
        "LeetCode has the crates itertools, rand and regex, and this machine does not: the judge \
         has only the standard library.",
    ),
    (
        &["`str` cannot be indexed", "`String` cannot be indexed"],
        "A Rust string cannot be indexed by position. Take `let s = s.as_bytes();` and compare \
         with b'a', or collect `s.chars()` into a `Vec<char>`.",
    ),
    (
        &[
            "for |: 'type'",
            "name 'pairwise'",
            "attribute 'bit_count'",
            "() takes no keyword arguments",
            "name 'batched'",
        ],
        "LeetCode's Python is newer than this machine's, and may have this; try a newer python3.",
    ),
];

pub fn of(fault: &Fault) -> Option<&'static str> {
    let hint =
        HINTS.iter().find(|(parts, _)| parts.iter().any(|part| fault.message.contains(part)));
    hint.map(|(_, hint)| *hint)
}

/// What the signature asks for, beside what the file has.
pub fn wrong_signature(signature: &Signature, attempt: &Attempt) -> Fault {
    let (keyword, wanted) = match attempt.toolchain {
        super::Toolchain::Rust => ("impl", signature.rust()),
        super::Toolchain::Python => ("class", signature.python()),
    };
    let is_declaration = |line: &&str| {
        let line = line.trim_start().trim_start_matches("pub ");
        ["impl ", "class ", "def ", "fn "].iter().any(|start| line.starts_with(start))
    };
    let found = attempt.source.lines().filter(is_declaration).take(MOST_FOUND);
    let found: String =
        found.map(|line| format!("\n    {}", line.trim_end().trim_end_matches(" {"))).collect();
    let found =
        if found.is_empty() { " no class and no function.".into() } else { format!(":{found}") };
    let wanted = wanted.replace('\n', "\n    ");
    Fault::unplaced(format!(
        "The file needs `{keyword} {}` with:\n    {wanted}\nIt has{found}",
        signature.class
    ))
}
