//! LeetCode's signature for a problem, in Rust and in Python, and inputs that fit it.

use crate::kata::text::count;
use crate::kata::value::{self, Args, Type, Value};

pub struct Signature {
    pub rust_name: &'static str,
    pub python_name: String,
    pub parameters: &'static [&'static str],
    pub types: &'static [Type],
    pub output: Type,
}

impl Signature {
    pub fn new(
        rust_name: &'static str,
        parameters: &'static [&'static str],
        types: &'static [Type],
        output: Type,
    ) -> Self {
        Self { rust_name, python_name: camel_case(rust_name), parameters, types, output }
    }

    pub fn rust(&self) -> String {
        let parameters = self.declare(|name, kind| format!("{name}: {}", rust_type(kind)));
        format!("pub fn {}({parameters}) -> {}", self.rust_name, rust_type(self.output))
    }

    pub fn python(&self) -> String {
        let parameters =
            self.declare(|name, kind| format!("{}: {}", camel_case(name), python_type(kind)));
        format!("def {}(self, {parameters}) -> {}:", self.python_name, python_type(self.output))
    }

    fn declare(&self, one: fn(&str, Type) -> String) -> String {
        let pairs = self.parameters.iter().zip(self.types);
        pairs.map(|(name, &kind)| one(name, kind)).collect::<Vec<_>>().join(", ")
    }

    /// An input as LeetCode's examples write it. A lone argument needs no name.
    pub fn write(&self, args: &[Value]) -> String {
        if let [only] = args {
            return only.to_string();
        }
        let named = self.names().into_iter().zip(args).map(|(name, arg)| format!("{name} = {arg}"));
        named.collect::<Vec<_>>().join(", ")
    }

    pub fn names(&self) -> Vec<String> {
        self.parameters.iter().map(|name| camel_case(name)).collect()
    }

    /// Reads arguments of the right number and types. Constraints are the problem's to check.
    pub fn read(&self, text: &str) -> Result<Args, String> {
        let names = self.names();
        let mut given = value::parse(text)?;
        if let [(None, Value::List(items))] = given.as_mut_slice()
            && names.len() > 1
            && items.len() == names.len()
        {
            given = items.drain(..).map(|item| (None, item)).collect();
        }
        if given.len() != names.len() {
            let found =
                if given.is_empty() { "is empty".into() } else { format!("has {}", given.len()) };
            let wanted = count(names.len(), "argument");
            return Err(format!("{wanted} needed ({}), but it {found}", names.join(", ")));
        }
        let position = |name: &Option<String>| {
            names.iter().position(|known| name.as_deref().map(camel_case).as_ref() == Some(known))
        };
        if given.iter().all(|(name, _)| position(name).is_some()) {
            given.sort_by_key(|(name, _)| position(name));
        }
        let mut args = Vec::new();
        for (index, (name, value)) in given.into_iter().enumerate() {
            if let Some(other) = position(&name).filter(|&other| other != index) {
                return Err(format!("{} stands where {} is needed", names[other], names[index]));
            }
            args.push(self.types[index].fit(value).map_err(|why| names[index].clone() + &why)?);
        }
        Ok(args)
    }

    /// Reads an answer as Rust or Python prints it. One of the wrong type is kept as it was
    /// printed.
    pub fn read_answer(&self, text: &str) -> Value {
        let fitted = match value::parse(text).map(<[_; 1]>::try_from) {
            Ok(Ok([(None, value)])) => self.output.fit(value).ok(),
            _ => None,
        };
        fitted.unwrap_or_else(|| Value::Other(text.to_string()))
    }
}

fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let mut camel = words.next().unwrap_or_default().to_string();
    for word in words {
        let mut letters = word.chars();
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}

fn rust_type(kind: Type) -> String {
    match kind {
        Type::Int => "i32".into(),
        Type::Long => "i64".into(),
        Type::Bool => "bool".into(),
        Type::Char => "char".into(),
        Type::Text => "String".into(),
        Type::List(&inner) => format!("Vec<{}>", rust_type(inner)),
    }
}

fn python_type(kind: Type) -> String {
    match kind {
        Type::Int | Type::Long => "int".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::Text => "str".into(),
        Type::List(&inner) => format!("List[{}]", python_type(inner)),
    }
}
