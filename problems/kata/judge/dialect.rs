//! The names by which an attempt calls its class and its methods: LeetCode's, or NeetCode's.

use super::attempt::Attempt;
use super::lexer::{has_words, words};
use super::runner::Warning;
use crate::kata::problem::{Kind, NeetCode, Signature, Toolchain};
use crate::kata::shape::method::{Method, camel_case};

pub struct Dialect<'a> {
    signature: &'a Signature,
    toolchain: Toolchain,
    pub class: &'static str,
    /// The attempt's name for the lone method, where that is not LeetCode's.
    other_method: Option<String>,
    /// Whether an interval must also have a `start` and an `end`.
    pub has_interval_objects: bool,
}

impl<'a> Dialect<'a> {
    pub fn of(signature: &'a Signature, attempt: &Attempt) -> Self {
        let code = attempt.code_alone();
        let mut dialect = Self {
            signature,
            toolchain: attempt.toolchain,
            class: signature.class,
            other_method: None,
            has_interval_objects: signature.neetcode == Some(NeetCode::IntervalObjects)
                && attempt.toolchain == Toolchain::Python
                && ["Interval", "start", "end"].iter().any(|word| has_words(&code, &[word])),
        };
        dialect.class = dialect.class_in(&code);
        dialect.other_method = dialect.other_method_in(&code);
        dialect
    }

    /// What the attempt calls this method of the signature.
    pub fn method(&self, method: &Method) -> String {
        self.other_method.clone().unwrap_or_else(|| self.leetcode_name(method))
    }

    /// What the learner must change before they submit it to LeetCode.
    pub fn remarks(&self, attempt: &Attempt) -> Vec<Warning> {
        let mut remarks = Vec::new();
        if self.class != self.signature.class {
            remarks.push(renaming("class", self.class, self.signature.class));
        }
        if let Some(name) = &self.other_method {
            remarks.push(renaming("method", name, &self.leetcode_name(&self.signature.methods[0])));
        }
        if self.has_interval_objects && reads_interval_objects(&attempt.code_alone()) {
            remarks.push(
                "NeetCode passes each interval as an object, and LeetCode as a list, \
                 [start, end]. Both forms work here."
                    .into(),
            );
        }
        remarks.into_iter().map(Warning::Remark).collect()
    }

    fn leetcode_name(&self, method: &Method) -> String {
        match self.toolchain {
            Toolchain::Rust => method.name.into(),
            Toolchain::Python => self.signature.python_name(method),
        }
    }

    /// An attempt may have both names, with one as a helper. The class is the one with the methods.
    fn class_in(&self, code: &str) -> &'static str {
        let names = [Some(self.signature.class), other_class(self.signature)];
        let last_method = self.signature.methods.last().map(|method| self.leetcode_name(method));
        let mut open_class = None;
        let mut owner = None;
        for pair in words(code).windows(2) {
            if pair[0] == class_keyword(self.toolchain) {
                let named = names.into_iter().flatten().find(|name| *name == pair[1]);
                open_class = named.or(open_class);
            } else if pair[0] == function_keyword(self.toolchain)
                && last_method.as_deref() == Some(pair[1])
            {
                owner = open_class;
            }
        }
        owner.or(open_class).unwrap_or(self.signature.class)
    }

    fn other_method_in(&self, code: &str) -> Option<String> {
        let first = &self.signature.methods[0];
        let other = match (self.signature.neetcode, self.toolchain) {
            (Some(NeetCode::Method(name)), Toolchain::Rust) => name.into(),
            (Some(NeetCode::Method(name)), Toolchain::Python) => camel_case(name),
            _ if self.signature.was_unsigned => self.signature.python_name(first),
            _ => return None,
        };
        let keyword = function_keyword(self.toolchain);
        let has_usual_name = has_words(code, &[keyword, &self.leetcode_name(first)]);
        (!has_usual_name && has_words(code, &[keyword, &other])).then_some(other)
    }
}

/// Whether the attempt names the class that the problem asks for.
pub fn has_class(signature: &Signature, attempt: &Attempt) -> bool {
    has_words(&attempt.code_alone(), &[Dialect::of(signature, attempt).class])
}

pub fn class_keyword(toolchain: Toolchain) -> &'static str {
    match toolchain {
        Toolchain::Rust => "impl",
        Toolchain::Python => "class",
    }
}

pub fn function_keyword(toolchain: Toolchain) -> &'static str {
    match toolchain {
        Toolchain::Rust => "fn",
        Toolchain::Python => "def",
    }
}

fn other_class(signature: &Signature) -> Option<&'static str> {
    match signature.neetcode {
        Some(NeetCode::Class(name)) => Some(name),
        _ if signature.kind == Kind::RoundTrip => Some("Solution"),
        _ => None,
    }
}

fn reads_interval_objects(code: &str) -> bool {
    has_words(code, &["Interval"]) || code.contains(".start") || code.contains(".end")
}

fn renaming(what: &str, theirs: &str, leetcodes: &str) -> String {
    format!("LeetCode calls the {what} `{leetcodes}`, so rename `{theirs}` to submit it there.")
}
