//! The crate that is built around a Rust attempt, and the form in which it reads its inputs.

use super::process::{MEMORY_MIB, STACK_MIB};
use crate::kata::problem::Signature;
use crate::kata::value::{Type, Value};

pub const ATTEMPT_FILE: &str = "kata_attempt.rs";

/// The attempt is included at the crate root, as on LeetCode, so `crate::` paths work. Its own
/// `Solution` shadows the imported one, and under `no_main` its own `main` is just a function.
pub fn files(attempt: &str, signature: &Signature) -> [(&'static str, String); 3] {
    let (body, allowed) = without_inner_attributes(attempt);
    let reads: Vec<String> = signature.types.iter().map(|&kind| reader(kind)).collect();
    let (declared, name, reads) = (signature.rust(), signature.rust_name, reads.join(", "));
    let output = declared.rsplit("-> ").next().unwrap_or_default();
    let root = format!(
        r#"#![no_main]
{allowed}
use kata_given::*;
include!("{ATTEMPT_FILE}");
mod kata_given {{ pub struct Solution; }}
mod kata_harness;
mod kata_entry {{
    use crate::kata_harness::{{Limited, serve}};
    #[global_allocator]
    static MEMORY: Limited<{{ {MEMORY_MIB} << 20 }}> = Limited;
    #[unsafe(export_name = "main")]
    extern "C" fn start(_: i32, _: *const *const u8) -> i32 {{
        serve::<{output}>({STACK_MIB} << 20, |r| crate::Solution::{name}({reads}))
    }}
}}
"#
    );
    [
        ("main.rs", root),
        (ATTEMPT_FILE, body),
        ("kata_harness.rs", include_str!("harness.rs").into()),
    ]
}

fn reader(kind: Type) -> String {
    match kind {
        Type::Int => "r.int()".into(),
        Type::Long => "r.long()".into(),
        Type::Bool => "r.int() != 0".into(),
        Type::Char => "r.char()".into(),
        Type::Text => "r.text()".into(),
        Type::List(&inner) => format!("r.list(|r| {})", reader(inner)),
    }
}

pub fn encode(args: &[Value], signature: &Signature, words: &mut Vec<u8>) {
    args.iter().zip(signature.types).for_each(|(arg, &kind)| encode_value(arg, kind, words));
}

fn encode_value(value: &Value, kind: Type, words: &mut Vec<u8>) {
    let mut put = |word: u32| words.extend_from_slice(&word.to_le_bytes());
    match (value, kind) {
        (&Value::Int(number), Type::Long) => {
            [number >> 32, number].into_iter().for_each(|half| put(half as u32))
        }
        (&Value::Int(number), _) => put(number as u32),
        (&Value::Bool(flag), _) => put(flag.into()),
        (&Value::Char(letter), _) => put(letter.into()),
        (Value::Text(text), _) => {
            put(text.chars().count() as u32);
            text.chars().for_each(|letter| put(letter.into()));
        }
        (Value::List(items), Type::List(&inner)) => {
            put(items.len() as u32);
            items.iter().for_each(|item| encode_value(item, inner, words));
        }
        (Value::List(_) | Value::Other(_), _) => unreachable!("inputs are fitted to the signature"),
    }
}

/// `include!` refuses a leading `//!` or `#![…]`. Blanks them, keeping every line in its place,
/// and returns the `#![allow(…)]` ones for the crate root.
fn without_inner_attributes(source: &str) -> (String, String) {
    let (mut body, mut allowed, mut rest) = (String::new(), String::new(), source);
    loop {
        let code = rest.trim_start();
        let length = if code.starts_with("#![") {
            code.find(']').map(|at| at + 1)
        } else if code.starts_with("//") || code.starts_with("#!") {
            code.find('\n')
        } else if code.starts_with("/*") {
            code.find("*/").map(|at| at + 2)
        } else {
            None
        };
        let Some(length) = length else { return (body + rest, allowed) };
        let (skipped, after) = rest.split_at(rest.len() - code.len() + length);
        if code.starts_with("#![allow") {
            allowed.push_str(&code[..length]);
        }
        let is_plain_comment = code.starts_with('/') && !code[2..].starts_with('!');
        body.extend(
            skipped
                .chars()
                .map(|letter| if is_plain_comment || letter == '\n' { letter } else { ' ' }),
        );
        rest = after;
    }
}
