//! The statements that read one case from `r`, call a Rust attempt, and write its answer to `out`.

use crate::kata::judge::attempt::Attempt;
use crate::kata::judge::dialect::Dialect;
use crate::kata::judge::lexer::has_words;
use crate::kata::problem::{Kind, Signature};
use crate::kata::shape::method::Method;
use crate::kata::shape::{Glue, Type, glue_within};
use crate::kata::value::Demand;

pub fn statements(signature: &Signature, attempt: &Attempt) -> String {
    let call =
        Call { signature, dialect: Dialect::of(signature, attempt), code: attempt.code_alone() };
    let mut statements = String::new();
    for glue in signature.glues() {
        statements += &format!("crate::{}::forget();", module_of(glue));
    }
    statements += &match signature.kind {
        Kind::Function => call.of_function(),
        Kind::InPlace | Kind::Prefix => call.in_place(),
        Kind::Class => call.of_class(),
        Kind::RoundTrip => call.of_round_trip(),
    };
    if signature.was_unsigned && call.declaration(&signature.methods[0]).contains("u32") {
        return statements.replace("::<i32>", "").replace(": i32", "");
    }
    statements
}

/// The module that holds a node type's glue.
pub fn module_of(glue: &Glue) -> String {
    format!("kata_{}", glue.our_node.to_lowercase())
}

struct Call<'a> {
    signature: &'a Signature,
    dialect: Dialect<'a>,
    /// The attempt without its comments and literals.
    code: String,
}

impl Call<'_> {
    fn of_function(&self) -> String {
        let method = &self.signature.methods[0];
        let arguments = method.types.iter().map(|&kind| reader(kind)).collect();
        let called = format!("{}({})", self.path_of(method), beginning_the_call(arguments));
        self.answer_after(method.output, &called, "r.end_call();")
    }

    /// Writes what counts of the first argument afterwards.
    fn in_place(&self) -> String {
        let method = &self.signature.methods[0];
        let mut arguments = vec!["&mut changed".to_string()];
        for (name, &kind) in method.parameters.iter().zip(method.types).skip(1) {
            let borrow = if method.borrowed.contains(name) { "&mut " } else { "" };
            arguments.push(format!("{borrow}{}", reader(kind)));
        }
        let called = format!("{}({})", self.path_of(method), beginning_the_call(arguments));
        let mut call = format!("let mut changed = {};", reader(method.types[0]));
        if self.signature.kind == Kind::Prefix {
            call += &format!(
                r#"let length: i32 = {called};
                if length as usize > changed.len() {{ return out.push_str("?{}"); }}
                changed.truncate(length as usize);"#,
                Demand::LengthOutOfRange
            );
        } else {
            call += &format!("let _: () = {called};");
        }
        format!(
            "{call} r.end_call(); let answer = &changed; {}.write(out);",
            self.writer(method.types[0])
        )
    }

    fn of_class(&self) -> String {
        let new = &self.signature.methods[0];
        let mut arms = String::new();
        for (index, method) in self.signature.methods.iter().enumerate().skip(1) {
            let called = format!("object.{}({})", method.name, readers(method));
            arms += &format!("{index} => {{ {} }}", self.answer(method.output, &called));
        }
        format!(
            r#"let calls = r.word(); r.word(); r.word(); r.begin_call();
            let mut object = {}({});
            out.push_str("[null");
            for _ in 1..calls {{ r.word(); out.push(','); match r.word() {{ {arms} _ => {{}} }} }}
            r.end_call(); out.push(']');"#,
            self.path_of(new),
            readers(new),
        )
    }

    /// The input says which half to run. Any other number stands for both.
    fn of_round_trip(&self) -> String {
        let encode = &self.signature.methods[0];
        let decode = &self.signature.methods[1];
        let encoded = self.half(encode, &readers(encode));
        format!(
            "r.begin_call(); match r.word() {{ 0 => {{ {} }} 1 => {{ {} }} _ => {{ {} }} }} r.end_call();",
            self.answer(encode.output, &encoded),
            self.answer(decode.output, &self.half(decode, &readers(decode))),
            self.answer(decode.output, &self.half(decode, &encoded)),
        )
    }

    /// LeetCode's halves are methods of a new object. NeetCode's have no `new`, and may take no
    /// `self`.
    fn half(&self, method: &Method, argument: &str) -> String {
        let class = self.dialect.class;
        if !has_words(self.declaration(method), &["self"]) {
            format!("{}({argument})", self.path_of(method))
        } else if has_words(&self.code, &["fn", "new"]) {
            format!("crate::{class}::new().{}({argument})", method.name)
        } else {
            format!("crate::{class} {{}}.{}({argument})", method.name)
        }
    }

    fn path_of(&self, method: &Method) -> String {
        format!("crate::{}::{}", self.dialect.class, self.dialect.method(method))
    }

    /// The attempt's parameters and return type for a method. Those of a function of the same name
    /// that is nested in it come later.
    fn declaration(&self, method: &Method) -> &str {
        let name = format!("fn {}", self.dialect.method(method));
        let mut after_name = self.code.split(&name).skip(1);
        let rest = after_name.find(|rest| rest.trim_start().starts_with(['(', '<']));
        rest.and_then(|rest| rest.split('{').next()).unwrap_or_default()
    }

    fn answer(&self, kind: Option<Type>, expression: &str) -> String {
        self.answer_after(kind, expression, "")
    }

    /// The statement `between` runs before the answer is written.
    fn answer_after(&self, kind: Option<Type>, expression: &str, between: &str) -> String {
        let declared = match kind {
            Some(kind) if glue_within(kind).is_none() => format!(": {}", kind.rust()),
            _ => String::new(),
        };
        let written = kind.map_or("()".into(), |kind| self.writer(kind));
        format!(
            "let answer{declared} = {expression}; {between} let answer = &answer; {written}.write(out);"
        )
    }

    /// Turns `answer`, a reference, into something that the harness can write.
    fn writer(&self, kind: Type) -> String {
        if let Some(glue) = kind.glue() {
            let check = if self.signature.is_relinked { "_relinked" } else { "" };
            format!("crate::{}::{}{check}(answer)", module_of(glue), glue.read_back)
        } else if let Some(item) = item_with_glue(kind) {
            let written = self.writer(item);
            format!("answer.iter().map(|answer| {written}).collect::<Result<Vec<_>, _>>()")
        } else {
            "answer".into()
        }
    }
}

/// The arguments, of which the last starts the measuring of the call once it is read.
fn beginning_the_call(mut arguments: Vec<String>) -> String {
    if let Some(last) = arguments.last_mut() {
        *last = format!("({last}, r.begin_call()).0");
    }
    arguments.join(", ")
}

fn readers(method: &Method) -> String {
    method.types.iter().map(|&kind| reader(kind)).collect::<Vec<_>>().join(", ")
}

fn reader(kind: Type) -> String {
    if let Some(glue) = kind.glue() {
        format!("crate::{}::{}(r.read())", module_of(glue), glue.build)
    } else if let Some(item) = item_with_glue(kind) {
        format!("r.list(|r| {})", reader(item))
    } else {
        format!("r.read::<{}>()", kind.rust())
    }
}

/// The item of a list, if there are nodes in it.
fn item_with_glue(kind: Type) -> Option<Type> {
    kind.item().filter(|&item| glue_within(item).is_some())
}
