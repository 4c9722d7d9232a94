//! Ways to turn an input round. Where the right answer does not notice one, a mistake made from the
//! other end is still that mistake.

use crate::kata::shape::{GlueKind, Type};
use crate::kata::value::nodes::Nodes;
use crate::kata::value::{Args, Data, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Symmetry {
    None,
    /// Lists and strings run backward, and trees are mirrored.
    Backward,
    /// Each row runs backward.
    Mirrored,
    HalfTurn,
    Transposed,
    TransposedHalfTurn,
    /// The first two arguments change places.
    Swapped,
    /// Lists of rows are sorted, which decides the ties of a later sort by one key.
    Sorted,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Backward,
        Self::Mirrored,
        Self::HalfTurn,
        Self::Transposed,
        Self::TransposedHalfTurn,
        Self::Swapped,
        Self::Sorted,
    ];

    pub fn apply(self, types: &[Type], args: &[Value]) -> Args {
        let mut args: Args =
            types.iter().zip(args).map(|(&kind, arg)| self.turned(kind, arg)).collect();
        if self == Self::Swapped && types.len() > 1 && types[0].rust() == types[1].rust() {
            args.swap(0, 1);
        }
        args
    }

    fn turned(self, kind: Type, arg: &Value) -> Value {
        if let Some(glue) = kind.glue() {
            let is_mirrored = self == Self::Backward && glue.kind == GlueKind::Tree;
            return if is_mirrored { mirrored_tree(arg) } else { arg.clone() };
        }
        match self {
            Self::None | Self::Swapped => arg.clone(),
            Self::Backward => backward(arg),
            Self::Sorted => sorted(arg),
            Self::Mirrored => mirrored(arg),
            Self::HalfTurn => mirrored(&backward(arg)),
            Self::Transposed => transposed(arg),
            Self::TransposedHalfTurn => transposed(&mirrored(&backward(arg))),
        }
    }
}

fn mirrored_tree(value: &Value) -> Value {
    let Some(nodes) = Nodes::from_value(value) else { return value.clone() };
    Nodes { left: nodes.right, right: nodes.left, val: nodes.val }.to_value()
}

fn backward(value: &Value) -> Value {
    match value {
        Value::List(items) => Value::List(items.iter().rev().cloned().collect()),
        Value::Text(text) => Value::Text(text.chars().rev().collect()),
        scalar => scalar.clone(),
    }
}

fn sorted(value: &Value) -> Value {
    let Some(mut rows) = Vec::<Vec<i64>>::from_value(value) else { return value.clone() };
    rows.sort_unstable();
    rows.to_value()
}

fn mirrored(value: &Value) -> Value {
    value.as_list().map_or(value.clone(), |rows| Value::List(rows.iter().map(backward).collect()))
}

fn transposed(value: &Value) -> Value {
    let Some(rows) = value.as_rows() else { return value.clone() };
    let mut columns = Vec::new();
    for at in 0..rows[0].len() {
        columns.push(Value::List(rows.iter().filter_map(|row| row.get(at).cloned()).collect()));
    }
    Value::List(columns)
}
