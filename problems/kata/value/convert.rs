//! Between the plain Rust types of a solution and [`Value`]. Each node type converts in its shape.

use super::definition::Value;
use super::demand::Demand;

/// A type in which a function may take an argument or give an answer.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an argument or an answer of a kata",
    note = "take each argument by value; notes/guide/adding-a-problem.md lists the shapes"
)]
pub trait Data: Sized + 'static {
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;

    /// The value of an answer. Only the node types can be read in more than one way.
    fn to_answer(&self, _: Reading) -> Value {
        self.to_value()
    }
}

/// How a problem's signature says that its answer is read back.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Plain,
    /// The nodes must have kept the values that they were given.
    Relinked,
    /// It is one node of the tree that was given.
    NodeOfTree,
}

/// Inputs are fitted to the signature when they are read, so only a mistyped function fails here.
pub fn typed<T: Data>(value: &Value) -> T {
    T::from_value(value).unwrap_or_else(|| mistyped(value, std::any::type_name::<T>()))
}

fn mistyped(value: &Value, wanted: &str) -> ! {
    let shown = crate::kata::text::shorten(&value.to_string(), 40);
    panic!("a function takes {shown} as {wanted}; see Shapes in notes/guide/adding-a-problem.md")
}

macro_rules! scalar {
    ($($rust:ty: $variant:ident),+) => {$(
        impl Data for $rust {
            fn to_value(&self) -> Value {
                Value::$variant(self.clone().into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                let Value::$variant(inner) = value else { return None };
                inner.clone().try_into().ok()
            }
        }
    )+};
}

scalar!(i32: Int, i64: Int, u32: Int, f64: Float, bool: Bool, char: Char, String: Text);

impl Data for Value {
    fn to_value(&self) -> Value {
        self.clone()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }
}

impl Data for () {
    fn to_value(&self) -> Value {
        Value::Null
    }

    fn from_value(_: &Value) -> Option<Self> {
        Some(())
    }
}

impl Data for Option<i32> {
    fn to_value(&self) -> Value {
        self.map_or(Value::Null, |number| Value::Int(number.into()))
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Null = value { Some(None) } else { i32::from_value(value).map(Some) }
    }
}

/// The error is a broken demand.
impl<T: Data> Data for Result<T, &'static str> {
    fn to_value(&self) -> Value {
        match self {
            Ok(answer) => answer.to_value(),
            Err(phrase) => {
                Demand::parse(phrase).map_or(Value::Other(phrase.to_string()), Value::Broken)
            }
        }
    }

    fn from_value(value: &Value) -> Option<Self> {
        T::from_value(value).map(Ok)
    }
}

// Plain loops, as every element type gets its own copy of them and of each adapter they use.
impl<T: Data> Data for Vec<T> {
    fn to_value(&self) -> Value {
        let mut items = Vec::with_capacity(self.len());
        let mut rest = self.as_slice();
        while let [first, others @ ..] = rest {
            items.push(first.to_value());
            rest = others;
        }
        Value::List(items)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let items = value.as_list()?;
        let mut converted = Self::with_capacity(items.len());
        for item in items {
            match T::from_value(item) {
                Some(item) => converted.push(item),
                None => return None,
            }
        }
        Some(converted)
    }
}

macro_rules! tuple {
    ($($kind:ident $name:ident),+) => {
        impl<$($kind: Data),+> Data for ($($kind),+) {
            fn to_value(&self) -> Value {
                let ($($name),+) = self;
                Value::List(vec![$($name.to_value()),+])
            }

            fn from_value(value: &Value) -> Option<Self> {
                let [$($name),+] = value.as_list()? else { return None };
                Some(($($kind::from_value($name)?),+))
            }
        }
    };
}

tuple!(A a, B b);
tuple!(A a, B b, C c);
tuple!(A a, B b, C c, D d);
tuple!(A a, B b, C c, D d, E e);
tuple!(A a, B b, C c, D d, E e, F f);
