//! The calls on a design class. Each is `[method, arguments…]`, and the first is to `new`.

use std::ops::Range;

use super::method::{Method, camel_case};
use super::{Shape, Type, length, misfit, without};
use crate::kata::draw::ROOM;
use crate::kata::text::{abridge, count, pad, shorten, width};
use crate::kata::value::{Data, Value, typed};

const MAX_ROWS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// Its name in Rust.
    pub method: String,
    pub args: Vec<Value>,
}

pub fn call(method: &str, args: &[i32]) -> Call {
    Call { method: method.into(), args: args.iter().map(Data::to_value).collect() }
}

pub fn call_on(method: &str, text: &str) -> Call {
    Call { method: method.into(), args: vec![Value::Text(text.into())] }
}

impl Call {
    pub fn int(&self, at: usize) -> i32 {
        self.argument(at)
    }

    pub fn text(&self, at: usize) -> String {
        self.argument(at)
    }

    pub fn argument<T: Data>(&self, at: usize) -> T {
        typed(&self.args[at])
    }
}

impl Data for Call {
    fn to_value(&self) -> Value {
        Value::List([&[Value::Other(self.method.clone())], &self.args[..]].concat())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let (method, args) = split(value)?;
        Some(Self { method: method.into(), args: args.to_vec() })
    }
}

/// A call's method and its arguments.
pub fn split(call: &Value) -> Option<(&str, &[Value])> {
    let [Value::Other(method), args @ ..] = call.items() else { return None };
    Some((method, args))
}

pub struct Calls {
    pub class: &'static str,
    pub methods: &'static [Method],
}

impl Calls {
    fn text_name(&self, method: &str) -> String {
        if method == "new" { self.class.into() } else { camel_case(method) }
    }

    fn fit_call(&self, at: usize, call: Value) -> Result<Value, String> {
        let (name, args) = split(&call).ok_or(" is not a call")?;
        let Some(method) = self.methods.iter().find(|method| method.name == name) else {
            if let Some(meant) = self.methods.iter().find(|one| camel_case(one.name) == name) {
                return Err(format!(" is {name}, but Rust code names it {}", meant.name));
            }
            let known = abridge(self.methods.iter().map(|method| self.text_name(method.name)));
            return Err(format!(" is {}, but must be one of {known}", shorten(name, 24)));
        };
        if (name == "new") != (at == 0) {
            return Err(format!(": {} must come first, and only first", self.class));
        } else if args.len() != method.types.len() {
            let wanted = count(method.types.len(), "argument");
            return Err(format!(
                " has {}, but {} takes {wanted}",
                args.len(),
                self.text_name(name)
            ));
        }
        let mut fitted = vec![Value::Other(name.into())];
        for (at, arg) in args.iter().enumerate() {
            match method.types[at].fit(arg.clone()) {
                Ok(arg) => fitted.push(arg),
                Err(why) => return Err(format!(": {}{why}", method.parameters[at])),
            }
        }
        Ok(Value::List(fitted))
    }

    /// Each call with its right answer and the one given, up to the first that differ.
    pub fn compared(&self, calls: &Value, expected: &Value, got: Option<&Value>) -> Vec<String> {
        let calls = calls.items();
        let expected = expected.items();
        let got = got.and_then(Value::as_list);
        let wrong = got.and_then(|got| first_difference(expected, got));
        let end = wrong.map_or(expected.len().min(MAX_ROWS), |at| at + 1);
        let start = end.saturating_sub(MAX_ROWS);
        let mut rows =
            vec![["call", "expected", if got.is_some() { "got" } else { "" }].map(String::from)];
        for at in start..end {
            let (method, args) = split(&calls[at]).unwrap_or_default();
            let call = shorten(&format!("{}({})", self.text_name(method), abridge(args)), ROOM / 2);
            let given = match got.and_then(|got| got.get(at)) {
                Some(given) if wrong == Some(at) => {
                    format!("{}  ✗", shorten(&given.to_string(), 16))
                }
                given => blank_unless_answered(given),
            };
            rows.push([call, blank_unless_answered(expected.get(at)), given]);
        }
        let mut lines = in_columns(&rows);
        if start > 0 {
            lines.insert(1, format!("⋮ {}", count(start, "earlier call")));
        } else if wrong.is_none() && end < calls.len() {
            lines.push(format!("⋮ {}", count(calls.len() - end, "more call")));
        }
        lines
    }
}

fn first_difference(expected: &[Value], got: &[Value]) -> Option<usize> {
    (0..expected.len()).find(|&at| got.get(at).is_none_or(|got| !expected[at].is_matched_by(got)))
}

fn blank_unless_answered(answer: Option<&Value>) -> String {
    match answer {
        None | Some(Value::Null) => String::new(),
        Some(answer) => shorten(&answer.to_string(), 16),
    }
}

fn in_columns(rows: &[[String; 3]]) -> Vec<String> {
    let [call_width, right_width] =
        [0, 1].map(|column| rows.iter().map(|row| width(&row[column]) + 2).max().unwrap_or(0));
    let mut lines = Vec::new();
    for [call, right, given] in rows {
        let line = format!("{}{}{given}", pad(call, call_width), pad(right, right_width));
        lines.push(line.trim_end().to_string());
    }
    lines
}

impl Shape for Calls {
    fn rust(&self) -> String {
        self.class.into()
    }

    fn python(&self) -> String {
        self.class.into()
    }

    fn in_words(&self) -> &'static str {
        "a list of calls"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        let Value::List(calls) = value else { return Err(misfit(&value, self)) };
        if calls.is_empty() {
            return Err(format!(" is empty, but must start with {}", self.class));
        }
        let mut fitted = Vec::with_capacity(calls.len());
        for (at, call) in calls.into_iter().enumerate() {
            fitted.push(self.fit_call(at, call).map_err(|why| format!("[{at}]{why}"))?);
        }
        Ok(Value::List(fitted))
    }

    fn parts(&self, _: &str) -> Option<[String; 2]> {
        Some(["calls".into(), "arguments".into()])
    }

    fn pack(&self, [names, lists]: [Value; 2]) -> Result<Value, String> {
        let names = <Vec<String>>::from_value(&names).ok_or("calls must be a list of names")?;
        let lists = <Vec<Vec<Value>>>::from_value(&lists)
            .filter(|lists| lists.len() == names.len())
            .ok_or_else(|| format!("arguments must be {}", count(names.len(), "list")))?;
        let known: Vec<_> =
            self.methods.iter().map(|method| (self.text_name(method.name), method.name)).collect();
        let mut calls = Vec::new();
        for (name, args) in names.into_iter().zip(lists) {
            let method = known.iter().find(|(text, _)| *text == name);
            let method = method.map_or(name, |(_, rust)| rust.to_string());
            calls.push(Call { method, args }.to_value());
        }
        Ok(Value::List(calls))
    }

    fn unpack(&self, value: &Value) -> Vec<Value> {
        let calls = value.items().iter().filter_map(split);
        let (names, lists) = calls
            .map(|(method, args)| (Value::Text(self.text_name(method)), Value::List(args.to_vec())))
            .unzip();
        vec![Value::List(names), Value::List(lists)]
    }

    /// The calls after the first; then the letters at one place in every text that they pass.
    fn axes(&self, value: &Value) -> Vec<usize> {
        let longest = value.items().iter().flat_map(Value::items).map(length).max();
        vec![value.items().len() - 1, longest.unwrap_or(0)]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        if axis == 0 {
            return without(value, &(parts.start + 1..parts.end + 1));
        }
        let mut calls = Vec::new();
        for call in value.items() {
            calls.push(Value::List(call.items().iter().map(|arg| without(arg, &parts)).collect()));
        }
        Value::List(calls)
    }
}

/// The answers to a list of calls, each of its own method's type.
pub const ANSWERS: Type = &Answers;

struct Answers;

impl Shape for Answers {
    fn rust(&self) -> String {
        String::new()
    }

    fn python(&self) -> String {
        String::new()
    }

    fn in_words(&self) -> &'static str {
        "an answer to each call"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        if value.as_list().is_some() { Ok(value) } else { Err(misfit(&value, self)) }
    }
}
