//! Advice for the errors that come from where the code was written, and not from its algorithm.

use super::attempt::Attempt;
use super::dialect::{Dialect, class_keyword, function_keyword};
use super::lexer::has_words;
use super::runner::Fault;
use crate::kata::problem::{Signature, Toolchain};

const MOST_DECLARATIONS: usize = 6;
/// The Python packages that attempts import, beyond the standard library.
const PACKAGES: [&str; 4] = ["sortedcontainers", "numpy", "scipy", "pandas"];
const SORTED_CONTAINERS: [&str; 4] = ["SortedList", "SortedKeyList", "SortedDict", "SortedSet"];

struct Hint {
    /// Any of these in an error's message calls for the advice.
    signs: &'static [&'static str],
    advice: &'static str,
}

const HINTS: [Hint; 4] = [
    Hint {
        signs: &[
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
        advice: "This is Python 2. The judge runs Python 3, as LeetCode's Python3 does: write \
            range, print(…), items() and sys.maxsize, and // to divide whole numbers.",
    },
    Hint {
        signs: &["`itertools`", "`rand`", "`regex`"],
        advice: "LeetCode has the crates itertools, rand and regex, and this machine does not: \
            the judge has only the standard library.",
    },
    Hint {
        signs: &[
            "name 'Interval'",
            "'list' object has no attribute 'start'",
            "'list' object has no attribute 'end'",
        ],
        advice: "NeetCode passes some intervals as objects, but this problem passes each as a \
            list, [start, end], as LeetCode does. Write `start, end = interval`.",
    },
    Hint {
        // What Python 3.10 to 3.14 added that an attempt may want. `loader.py` marks new syntax.
        signs: &[
            "is new in Python",
            "for |: 'type'",
            "zip() takes no keyword arguments",
            "map() takes no keyword arguments",
            "invalid keyword argument for bisect",
            "invalid keyword argument for insort",
            "keyword argument 'slots'",
            "keyword argument 'kw_only'",
            "'Counter' object has no attribute 'total'",
            "'int' object has no attribute 'bit_count'",
            "'int' object has no attribute 'is_integer'",
            "module 'copy' has no attribute 'replace'",
            "module 'operator' has no attribute 'call'",
            "from 'typing'",
            "module 'typing' has no attribute",
            "'pairwise'",
            "'batched'",
            "'sumprod'",
            "'cbrt'",
            "'exp2'",
            "'fma'",
            "'is_none'",
            "'is_not_none'",
            "'Placeholder'",
            "'StrEnum'",
        ],
        advice: "LeetCode's Python is newer than this machine's, and may have this; try a newer \
            python3.",
    },
];

pub fn of(fault: &Fault) -> Option<String> {
    if let Some(package) = missing_package(&fault.message) {
        return Some(format!(
            "This machine lacks {package}. To install it, run: python3 -m pip install {package}"
        ));
    }
    for hint in HINTS {
        if hint.signs.iter().any(|sign| fault.message.contains(sign)) {
            return Some(hint.advice.into());
        }
    }
    None
}

fn missing_package(message: &str) -> Option<&'static str> {
    // LeetCode imports these unasked.
    if SORTED_CONTAINERS.iter().any(|name| message.contains(&format!("name '{name}' is not"))) {
        return Some("sortedcontainers");
    }
    PACKAGES.into_iter().find(|name| message.contains(&format!("No module named '{name}'")))
}

/// What the signature asks for, beside what the file has.
pub fn wrong_signature(signature: &Signature, attempt: &Attempt) -> Fault {
    let opening = format!("{} {}", class_keyword(attempt.toolchain), signature.class);
    let (class, methods) = match attempt.toolchain {
        Toolchain::Rust => (format!("{opening} {{ … }}"), signature.rust()),
        Toolchain::Python => (format!("{opening}:"), signature.python()),
    };
    let methods = methods.replace('\n', "\n    ");
    if let Some(name) = method_outside_the_class(signature, attempt) {
        return Fault::unplaced(format!(
            "`{name}` stands by itself. Put it inside `{class}`, as:\n    {methods}"
        ));
    }
    let found = declarations(attempt);
    let found = if found.is_empty() {
        " no class and no function.".into()
    } else {
        format!(":\n    {}", found.join("\n    "))
    };
    Fault::unplaced(format!("The file needs `{opening}` with:\n    {methods}\nIt has{found}"))
}

/// A method that is declared at the left margin, and nowhere else.
fn method_outside_the_class(signature: &Signature, attempt: &Attempt) -> Option<String> {
    let dialect = Dialect::of(signature, attempt);
    let code = attempt.code_alone();
    for method in signature.methods {
        let name = dialect.method(method);
        let declared = [function_keyword(attempt.toolchain), &name];
        let lines: Vec<&str> = code.lines().filter(|line| has_words(line, &declared)).collect();
        if !lines.is_empty() && lines.iter().all(|line| stands_alone(line)) {
            return Some(name);
        }
    }
    None
}

fn stands_alone(line: &str) -> bool {
    !line.starts_with([' ', '\t']) && !line.contains("impl ")
}

fn declarations(attempt: &Attempt) -> Vec<&str> {
    let keywords = [class_keyword(attempt.toolchain), function_keyword(attempt.toolchain)];
    let mut found = Vec::new();
    for (code, line) in attempt.code_alone().lines().zip(attempt.source.lines()) {
        let first_word = code.split_whitespace().find(|word| *word != "pub");
        if first_word.is_some_and(|word| keywords.contains(&word)) {
            found.push(line.trim_end().trim_end_matches(" {"));
        }
    }
    found.truncate(MOST_DECLARATIONS);
    found
}
