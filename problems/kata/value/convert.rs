//! Between the Rust types of a solution and [`Value`].

use super::{Args, Type, Value};

/// A type that a LeetCode signature may take or return.
pub trait Data: Sized + 'static {
    const TYPE: Type;
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! scalar {
    ($rust:ty, $kind:ident, $variant:ident) => {
        impl Data for $rust {
            const TYPE: Type = Type::$kind;

            fn to_value(&self) -> Value {
                Value::$variant(self.clone().into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                let Value::$variant(inner) = value else { return None };
                inner.clone().try_into().ok()
            }
        }
    };
}

scalar!(i32, Int, Int);
scalar!(i64, Long, Int);
scalar!(bool, Bool, Bool);
scalar!(char, Char, Char);
scalar!(String, Text, Text);

impl<T: Data> Data for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let items = value.as_list()?;
        let mut converted = Self::with_capacity(items.len());
        for item in items {
            converted.push(T::from_value(item)?);
        }
        Some(converted)
    }
}

/// All the arguments of a solution: one [`Data`], or a tuple of several.
pub trait Arguments: Sized + 'static {
    const TYPES: &'static [Type];
    /// A function with LeetCode's signature.
    type Function<O: 'static>: Copy + Send + Sync + 'static;

    fn to_args(&self) -> Args;
    fn from_args(args: &[Value]) -> Option<Self>;
    fn pass_to<O: 'static>(self, function: Self::Function<O>) -> O;
}

macro_rules! arguments {
    ($($kind:ident $name:ident),+) => {
        #[allow(unused_parens)]
        impl<$($kind: Data),+> Arguments for ($($kind),+) {
            const TYPES: &'static [Type] = &[$($kind::TYPE),+];
            type Function<O: 'static> = fn($($kind),+) -> O;

            fn to_args(&self) -> Args {
                let ($($name),+) = self;
                vec![$($name.to_value()),+]
            }

            fn from_args(args: &[Value]) -> Option<Self> {
                let [$($name),+] = args else { return None };
                $(let $name = $kind::from_value($name)?;)+
                Some(($($name),+))
            }

            fn pass_to<O: 'static>(self, function: Self::Function<O>) -> O {
                let ($($name),+) = self;
                function($($name),+)
            }
        }
    };
}

arguments!(A a);
arguments!(A a, B b);
arguments!(A a, B b, C c);
arguments!(A a, B b, C c, D d);
arguments!(A a, B b, C c, D d, E e);
arguments!(A a, B b, C c, D d, E e, F f);
