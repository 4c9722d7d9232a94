//! The crate that is built around a Rust attempt, and the form in which it reads its inputs.

use crate::kata::judge::limits::{MEMORY_MIB, STACK_MIB};
use crate::kata::problem::{Kind, Signature};
use crate::kata::shape::method::Method;
use crate::kata::shape::{Glue, Type, glue_within};
use crate::kata::value::{Demand, Value};

pub const ATTEMPT_FILE: &str = "kata_attempt.rs";

/// Each file's name and text.
pub type Files = Vec<(String, String)>;

/// The attempt is included at the crate root, as on LeetCode, so `crate::` paths work. Its own
/// `Solution` and nodes shadow the imported ones, and under `no_main` its own `main` is just a
/// function.
pub fn files(attempt: &str, signature: &Signature) -> Files {
    let (body, allowed) = without_inner_attributes(&without_host_paths(attempt));
    let items = format!("{allowed}\nuse kata_given::*;\ninclude!({ATTEMPT_FILE:?});");
    let mut files = around(signature, &items, &call(attempt, signature));
    files.push((ATTEMPT_FILE.into(), body));
    files
}

/// One crate with a numbered module for each version, whose number comes before each input.
pub fn files_of_many(versions: &[(usize, String)], signature: &Signature) -> Files {
    let (mut files, mut items, mut arms) =
        (Vec::new(), "use kata_given::*;\n".to_string(), String::new());
    for (number, source) in versions {
        let (body, _) = without_inner_attributes(&without_host_paths(source));
        let mut glue = String::new();
        for Glue { node, our_node: ours, .. } in signature.glues() {
            let module = module_of(ours);
            glue += &match body.contains(&format!("struct {node}")) {
                true => format!("mod {module} {{ include!(\"{module}.rs\"); }}"),
                false => format!("use crate::{{{node}, {module}}};"),
            };
        }
        let call = call(source, signature).replace("crate::", "self::");
        files.push((
            format!("v{number}.rs"),
            format!(
                "{body}\nuse kata_own::*; mod kata_own {{ pub struct Solution; }} {glue}
                pub fn kata_call(r: &mut crate::kata_harness::Reader, out: &mut String) {{
                    use crate::kata_harness::Wire; {call}
                }}"
            ),
        ));
        items += &format!("mod v{number};\n");
        arms += &format!("{number} => crate::v{number}::kata_call(r, out),");
    }
    files.extend(around(signature, &items, &format!("match r.word() {{ {arms} _ => {{}} }}")));
    files
}

/// The crate root that holds `items` and runs `call` on each input, with its harness and its glue.
fn around(signature: &Signature, items: &str, call: &str) -> Files {
    let (mut files, mut given, mut modules) = (Vec::new(), String::new(), String::new());
    for glue in signature.glues() {
        let Glue { node, our_node: ours, .. } = glue;
        let module = module_of(ours);
        given += &glue.definition.replace(ours, node);
        modules += &format!("mod {module};\n");
        files.push((
            format!("{module}.rs"),
            glue.source.replace(ours, node).replace("crate::", "super::"),
        ));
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
    files.push(("main.rs".into(), root));
    files.push(("kata_harness.rs".into(), include_str!("harness.rs").into()));
    files
}

/// Blanks the top-level imports from the crate that the file was kept in, which bring it what
/// LeetCode gives, and shortens `super::Solution`.
fn without_host_paths(source: &str) -> String {
    let mut is_in_import = false;
    let line = |line: &str| {
        let path = line.trim_start_matches("pub ").strip_prefix("use ").unwrap_or_default();
        let from_host = path.strip_prefix("super::").or(path.strip_prefix("crate::"));
        let first = from_host.and_then(|path| path.split_once("::")).map(|(first, _)| first);
        let is_own = first.is_some_and(|name| {
            ["mod", "enum"].iter().any(|item| source.contains(&format!("{item} {name} ")))
        });
        is_in_import |= from_host.is_some() && !is_own;
        if !is_in_import {
            return line.replace("impl super::", "impl ");
        }
        let rest = line.split_once(';').map(|(_, rest)| rest);
        is_in_import = rest.is_none();
        rest.unwrap_or_default().to_string()
    };
    source.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

fn module_of(node: &str) -> String {
    format!("kata_{}", node.to_lowercase())
}

fn declares_u32(attempt: &str, name: &str) -> bool {
    let name = format!("fn {name}");
    let after_name = attempt.split(&name).skip(1);
    after_name.filter_map(|rest| rest.split('{').next()).any(|declared| declared.contains("u32"))
}

/// Statements that read one case from `r`, and write its answer to `out`.
fn call(attempt: &str, signature: &Signature) -> String {
    let (class, first) = (signature.class, &signature.methods[0]);
    let reads =
        |types: &[Type]| types.iter().map(|&kind| reader(kind)).collect::<Vec<_>>().join(", ");
    let answer = |kind: Option<Type>, expression: String| {
        let plain = kind.filter(|&kind| glue_within(kind).is_none());
        let declared = plain.map_or(String::new(), |kind| format!(": {}", kind.rust()));
        let written = kind.map_or("()".into(), |kind| writer(kind, signature));
        format!("let answer{declared} = {expression}; let answer = &answer; {written}.write(out);")
    };
    let arms = |object: &str, otherwise: &str| {
        let methods =
            signature.methods.iter().enumerate().filter(|(_, method)| method.name != "new");
        let arm = |(at, method): (usize, &Method)| {
            let called = format!("{object}.{}({})", method.name, reads(method.types));
            format!("{at} => {{ {} }}", answer(method.output, called))
        };
        format!(
            "match r.word() {{ {} _ => {{ {otherwise} }} }}",
            methods.map(arm).collect::<String>()
        )
    };
    let call = match signature.kind {
        Kind::Function => {
            answer(first.output, format!("crate::{class}::{}({})", first.name, reads(first.types)))
        }
        Kind::InPlace | Kind::Prefix => call_in_place(signature),
        Kind::Class => format!(
            r#"let calls = r.word(); r.word(); r.word();
            let mut object = crate::{class}::new({});
            out.push_str("[null");
            for _ in 1..calls {{ r.word(); out.push(','); {} }}
            out.push(']');"#,
            reads(first.types),
            arms("object", "")
        ),
        Kind::RoundTrip => {
            let (new, decode) = (format!("crate::{class}::new()"), &signature.methods[1]);
            let both =
                format!("{new}.{}({new}.{}({}))", decode.name, first.name, reads(first.types));
            arms(&new, &answer(decode.output, both))
        }
    };
    let forget = |glue: &&Glue| format!("crate::{}::forget();", module_of(glue.our_node));
    let call = signature.glues().iter().map(forget).collect::<String>() + &call;
    if !signature.was_unsigned {
        return call;
    }
    let old_name = signature.python_name(first);
    let name = if attempt.contains(&format!("fn {old_name}")) { &old_name } else { first.name };
    let call = call.replace(first.name, name);
    match declares_u32(attempt, name) {
        true => call.replace("::<i32>", "").replace(": i32", ""),
        false => call,
    }
}

/// Calls a function that changes its first argument, and writes what counts of that argument.
fn call_in_place(signature: &Signature) -> String {
    let method = &signature.methods[0];
    let mut arguments = vec!["&mut changed".to_string()];
    for (name, &kind) in method.parameters.iter().zip(method.types).skip(1) {
        let borrow = if method.borrowed.contains(name) { "&mut " } else { "" };
        arguments.push(format!("{borrow}{}", reader(kind)));
    }
    let called = format!("crate::{}::{}({})", signature.class, method.name, arguments.join(", "));
    let mut call = format!("let mut changed = {};", reader(method.types[0]));
    if signature.kind == Kind::Prefix {
        call += &format!(
            r#"let length: i32 = {called};
            if length as usize > changed.len() {{ return out.push_str("?{}"); }}
            changed.truncate(length as usize);"#,
            Demand::LengthOutOfRange
        );
    } else {
        call += &format!("let _: () = {called};");
    }
    format!("{call} let answer = &changed; {}.write(out);", writer(method.types[0], signature))
}

fn reader(kind: Type) -> String {
    match (kind.glue(), kind.item().filter(|&item| glue_within(item).is_some())) {
        (Some(glue), _) => {
            format!("crate::{}::{}(r.read())", module_of(glue.our_node), glue.build)
        }
        (None, Some(item)) => format!("r.list(|r| {})", reader(item)),
        (None, None) => format!("r.read::<{}>()", kind.rust()),
    }
}

/// Turns `answer`, a reference, into something that the harness can write.
fn writer(kind: Type, signature: &Signature) -> String {
    match (kind.glue(), kind.item().filter(|&item| glue_within(item).is_some())) {
        (Some(glue), _) => {
            let check = if signature.is_relinked { "_relinked" } else { "" };
            format!("crate::{}::{}{check}(answer)", module_of(glue.our_node), glue.read_back)
        }
        (None, Some(item)) => {
            format!(
                "answer.iter().map(|answer| {}).collect::<Result<Vec<_>, _>>()",
                writer(item, signature)
            )
        }
        (None, None) => "answer".into(),
    }
}

pub fn encode(value: &Value, signature: &Signature, words: &mut Vec<u8>) {
    let mut put = |word: i64| words.extend_from_slice(&word.to_le_bytes());
    match value {
        Value::Null | Value::Broken(_) => put(i64::MIN),
        Value::Int(number) => put(*number),
        Value::Float(number) => put(number.to_bits() as i64),
        Value::Bool(flag) => put((*flag).into()),
        Value::Char(letter) => put(*letter as i64),
        Value::Other(name) => put(signature.method_index(name) as i64),
        Value::Text(text) => {
            put(text.chars().count() as i64);
            text.chars().for_each(|letter| put(letter as i64));
        }
        Value::List(items) => {
            put(items.len() as i64);
            items.iter().for_each(|item| encode(item, signature, words));
        }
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
