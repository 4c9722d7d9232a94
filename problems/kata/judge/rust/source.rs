//! The crate that is built around a Rust attempt, and the form in which it reads its inputs.

use super::body::Body;
use super::call::{self, module_of};
use crate::kata::judge::attempt::Attempt;
use crate::kata::judge::lexer::has_words;
use crate::kata::judge::limits::{MEMORY_MIB, STACK_MIB};
use crate::kata::judge::scratch::Scratch;
use crate::kata::problem::Signature;
use crate::kata::value::Value;

pub const ATTEMPT_FILE: &str = "kata_attempt.rs";

/// One of several edited copies of an attempt.
pub struct Version {
    pub number: usize,
    pub attempt: Attempt,
}

/// The attempt is included at the crate root, as on LeetCode, so `crate::` paths work. Its own
/// `Solution` and nodes shadow the imported ones, and under `no_main` its own `main` is just a
/// function.
pub fn write(scratch: &Scratch, signature: &Signature, attempt: &Attempt) -> Result<(), String> {
    let Body { text, allowed } = Body::of(&attempt.source);
    scratch.write(ATTEMPT_FILE, text)?;
    let items = format!("{allowed}\nuse kata_given::*;\ninclude!({ATTEMPT_FILE:?});");
    write_root(scratch, signature, &items, &call::statements(signature, attempt))
}

/// One crate with a numbered module for each version, whose number comes before each input.
pub fn write_many(
    scratch: &Scratch,
    signature: &Signature,
    versions: &[Version],
) -> Result<(), String> {
    let mut items = "use kata_given::*;\n".to_string();
    let mut arms = String::new();
    for Version { number, attempt } in versions {
        scratch.write(&format!("v{number}.rs"), as_module(signature, attempt))?;
        items += &format!("mod v{number};\n");
        arms += &format!("{number} => crate::v{number}::kata_call(r, out),");
    }
    write_root(scratch, signature, &items, &format!("match r.word() {{ {arms} _ => {{}} }}"))
}

/// The version that a line of the compiler's short messages is about.
pub fn version_blamed(message: &str) -> Option<usize> {
    message.strip_prefix('v')?.split_once(".rs:")?.0.parse().ok()
}

fn as_module(signature: &Signature, attempt: &Attempt) -> String {
    let mut glues = String::new();
    for glue in signature.glues() {
        let module = module_of(glue);
        if has_words(&attempt.code_alone(), &["struct", glue.node]) {
            glues += &format!("mod {module} {{ include!(\"{module}.rs\"); }}");
        } else {
            glues += &format!("use crate::{{{}, {module}}};", glue.node);
        }
    }
    let body = Body::of(&attempt.source).text;
    let call = call::statements(signature, attempt).replace("crate::", "self::");
    format!(
        "{body}\nuse kata_own::*; mod kata_own {{ pub struct Solution; }} {glues}
        pub fn kata_call(r: &mut crate::kata_harness::Reader, out: &mut String) {{
            use crate::kata_harness::Wire; {call}
        }}"
    )
}

/// The crate root that holds `items` and runs `call` on each input, with its harness and its glue.
fn write_root(
    scratch: &Scratch,
    signature: &Signature,
    items: &str,
    call: &str,
) -> Result<(), String> {
    let mut given = String::new();
    let mut modules = String::new();
    for glue in signature.glues() {
        let module = module_of(glue);
        given += &glue.definition.replace(glue.our_node, glue.node);
        modules += &format!("mod {module};\n");
        let source = glue.source.replace(glue.our_node, glue.node).replace("crate::", "super::");
        scratch.write(&format!("{module}.rs"), source)?;
    }
    let kept = if signature.is_relinked { "size_of::<crate::ListNode>()" } else { "0" };
    let root = format!(
        r#"#![no_main]
{items}
mod kata_given {{ pub struct Solution; {given} }}
mod kata_harness;
{modules}
mod kata_entry {{
    use crate::kata_harness::{{Limited, Wire, serve}};
    #[global_allocator]
    static MEMORY: Limited<{{ {MEMORY_MIB} << 20 }}, {{ {kept} }}> = Limited;
    #[unsafe(export_name = "main")]
    extern "C" fn start(_: i32, _: *const *const u8) -> i32 {{
        serve({STACK_MIB} << 20, |r, out| {{ {call} }})
    }}
}}
"#
    );
    scratch.write("main.rs", root)?;
    scratch.write("kata_harness.rs", include_str!("harness.rs"))
}

/// Adds a value to `bytes`, as the words that the harness reads.
pub fn encode(value: &Value, signature: &Signature, bytes: &mut Vec<u8>) {
    match value {
        Value::Null | Value::Broken(_) => put(i64::MIN, bytes),
        Value::Int(number) => put(*number, bytes),
        Value::Float(number) => put(number.to_bits() as i64, bytes),
        Value::Bool(flag) => put((*flag).into(), bytes),
        Value::Char(letter) => put(*letter as i64, bytes),
        Value::Other(name) => put(signature.method_index(name) as i64, bytes),
        Value::Text(text) => {
            put(text.chars().count() as i64, bytes);
            for letter in text.chars() {
                put(letter as i64, bytes);
            }
        }
        Value::List(items) => {
            put(items.len() as i64, bytes);
            for item in items {
                encode(item, signature, bytes);
            }
        }
    }
}

fn put(word: i64, bytes: &mut Vec<u8>) {
    bytes.extend_from_slice(&word.to_le_bytes());
}
