//! LeetCode's signature for a problem, and the inputs and answers that fit it.

use super::neetcode::NeetCode;
use crate::kata::shape::calls::{ANSWERS, Calls};
use crate::kata::shape::method::{Method, camel_case};
use crate::kata::shape::{Declared, Glue, GlueKind, Type, glue_within};
use crate::kata::text::count;
use crate::kata::value::{self, Args, Demand, Reading, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Function,
    /// The answer is the first argument afterwards.
    InPlace,
    /// It changes its first argument and returns a length. The answer is that many of its items.
    Prefix,
    /// The one argument is a list of calls.
    Class,
    /// The second method undoes the first.
    RoundTrip,
}

impl Kind {
    pub fn changes_its_argument(self) -> bool {
        matches!(self, Self::InPlace | Self::Prefix)
    }

    /// The answer of a call that left its first argument as `changed`.
    pub fn answer_in_place(self, changed: Value, returned: &Value) -> Value {
        if self != Self::Prefix {
            return changed;
        }
        let length = returned.as_int().and_then(|length| usize::try_from(length).ok());
        match length.and_then(|length| changed.items().get(..length)) {
            Some(kept) => Value::List(kept.to_vec()),
            None => Value::Broken(Demand::LengthOutOfRange),
        }
    }
}

pub struct Signature {
    pub kind: Kind,
    /// `Solution`, or the class to design.
    pub class: &'static str,
    pub methods: &'static [Method],
    /// The Python name of a lone method, where it is not the Rust name in camel case.
    pub python_name: Option<&'static str>,
    /// Whether the answer's nodes must keep the values that they were given.
    pub is_relinked: bool,
    /// Whether a Rust attempt may take and return `u32`, as LeetCode once had it.
    pub was_unsigned: bool,
    pub neetcode: Option<NeetCode>,
    pub calls: Option<&'static Calls>,
    /// The types of the arguments of one case, and of its answer.
    pub types: Vec<Type>,
    pub output: Type,
}

impl Signature {
    pub fn new(kind: Kind, class: &'static str, methods: &'static [Method]) -> Self {
        let first = &methods[0];
        let calls = (kind == Kind::Class).then(|| &*Box::leak(Box::new(Calls { class, methods })));
        let (types, output) = match (calls, first.output) {
            (Some(calls), _) => (vec![calls as Type], ANSWERS),
            (None, Some(output)) if kind == Kind::Function => (first.types.to_vec(), output),
            _ => (first.types.to_vec(), first.types[0]),
        };
        Self {
            kind,
            class,
            methods,
            python_name: None,
            is_relinked: false,
            was_unsigned: false,
            neetcode: None,
            calls,
            types,
            output,
        }
    }

    pub fn reading(&self) -> Reading {
        if self.is_relinked {
            Reading::Relinked
        } else if self.output.glue().is_some_and(|glue| glue.kind == GlueKind::NodeOfTree) {
            Reading::NodeOfTree
        } else {
            Reading::Plain
        }
    }

    /// The glue of each node type that it takes or returns, once each.
    pub fn glues(&self) -> Vec<&'static Glue> {
        let types =
            self.methods.iter().flat_map(|method| method.types.iter().chain(&method.output));
        let mut glues: Vec<_> = types.filter_map(|&kind| glue_within(kind)).collect();
        glues.sort_by_key(|glue| glue.our_node);
        glues.dedup_by_key(|glue| glue.our_node);
        glues
    }

    /// The number by which a harness knows a method. One past the last is a whole round trip.
    pub fn method_index(&self, name: &str) -> usize {
        self.methods.iter().position(|method| method.name == name).unwrap_or(self.methods.len())
    }

    /// The names of the arguments of one case.
    pub fn names(&self) -> Vec<String> {
        match self.kind {
            Kind::Class => vec!["calls".into()],
            _ => self.methods[0].parameters.iter().map(|name| camel_case(name)).collect(),
        }
    }

    /// The two values in which a lone argument is written, if its type takes two.
    fn parts(&self) -> Option<[String; 2]> {
        let [only] = self.types[..] else { return None };
        only.parts(&self.names()[0])
    }

    /// The values of an input's text, with their names.
    pub fn named(&self, args: &[Value]) -> Vec<(String, Value)> {
        match self.parts() {
            Some(names) => names.into_iter().zip(self.types[0].unpack(&args[0])).collect(),
            None => self.names().into_iter().zip(args.iter().cloned()).collect(),
        }
    }

    /// An input as LeetCode's examples write it. A lone argument and a class's lists need no name.
    pub fn write(&self, args: &[Value]) -> String {
        let named = self.named(args);
        let is_bare = named.len() == 1 || self.kind == Kind::Class;
        let mut parts = Vec::new();
        for (name, arg) in named {
            parts.push(if is_bare { arg.to_string() } else { format!("{name} = {arg}") });
        }
        parts.join(", ")
    }

    /// Reads arguments of the right number and types. Constraints are the problem's to check.
    pub fn read(&self, text: &str) -> Result<Args, String> {
        let Some(parts) = self.parts() else { return self.fit(in_order(text, &self.names())?) };
        let values = in_order(text, &parts)?.try_into().map_err(|_| "two values are needed")?;
        self.fit(vec![self.types[0].pack(values)?])
    }

    pub fn fit(&self, args: Args) -> Result<Args, String> {
        let names = self.names();
        if args.len() != names.len() {
            return Err(wrong_count(&names, args.len()));
        }
        let mut fitted = Vec::new();
        for (at, value) in args.into_iter().enumerate() {
            fitted.push(self.types[at].fit(value).map_err(|why| names[at].clone() + &why)?);
        }
        Ok(fitted)
    }

    /// The arguments in a Rust value, which is a tuple of them unless there is only one.
    pub fn spread(&self, input: Value) -> Args {
        match input {
            Value::List(args) if self.types.len() > 1 => args,
            only => vec![only],
        }
    }

    /// Reads an answer as a harness or a note has it. One of the wrong type is kept as it stands.
    pub fn read_answer(&self, text: &str) -> Value {
        match text.split_once('=') {
            // LeetCode writes this one as `2, nums = [1,2,_]`.
            Some((_, list)) if self.kind == Kind::Prefix => {
                read_as(self.output, &list.replace(",_", "").replace('_', ""))
            }
            _ => read_as(self.output, text),
        }
    }

    /// The same, for a harness that was given `args`: half of a round trip gives a string.
    pub fn read_answer_to(&self, args: &[Value], text: &str) -> Value {
        let is_encoding = matches!(&args[0], Value::Other(name) if name == self.methods[0].name);
        read_as(if is_encoding { String::TYPE } else { self.output }, text)
    }
}

fn read_as(kind: Type, text: &str) -> Value {
    // A harness marks a broken demand with `?`. A mistake's line and a note do not.
    if let Some(demand) = Demand::parse(text.trim_start_matches('?')) {
        return Value::Broken(demand);
    }
    let fitted = match value::parse(text).map(<[_; 1]>::try_from) {
        Ok(Ok([(None, value)])) => kind.fit(value).ok(),
        _ => None,
    };
    fitted.unwrap_or_else(|| Value::Other(text.to_string()))
}

/// The values in `text`, one for each of `names`, whether they are named there or not.
fn in_order(text: &str, names: &[String]) -> Result<Args, String> {
    let mut given = value::parse(text)?;
    if let [(None, Value::List(items))] = given.as_mut_slice()
        && names.len() > 1
        && items.len() == names.len()
    {
        given = items.drain(..).map(|item| (None, item)).collect();
    }
    if given.len() != names.len() {
        return Err(wrong_count(names, given.len()));
    }
    if given.iter().all(|(name, _)| position(name, names).is_some()) {
        given.sort_by_key(|(name, _)| position(name, names));
    }
    for (index, (name, _)) in given.iter().enumerate() {
        if let Some(other) = position(name, names).filter(|&other| other != index) {
            return Err(format!("{} stands where {} is needed", names[other], names[index]));
        }
    }
    Ok(given.into_iter().map(|(_, value)| value).collect())
}

fn position(name: &Option<String>, names: &[String]) -> Option<usize> {
    let name = camel_case(name.as_ref()?);
    names.iter().position(|known| *known == name)
}

fn wrong_count(names: &[String], given: usize) -> String {
    let found = if given == 0 { "is empty".into() } else { format!("has {given}") };
    format!("{} needed ({}), but it {found}", count(names.len(), "argument"), names.join(", "))
}
