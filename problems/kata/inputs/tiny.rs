//! Every value of a limit over a few scalars, from the smallest up.

use std::ops::RangeInclusive;
use std::slice;

use super::limit::{Kind, Limit, MethodLimits};
use super::random::{Place, in_rows, spell};
use crate::kata::value::nodes::Nodes;
use crate::kata::value::{Data, Value};

/// How many values of its own an item of a collection may take, when it is a collection too.
const COMPOUND_ITEMS: usize = 7;
const MOST_NODES: usize = 4;
const MOST_CALLS: usize = 8;

impl Limit {
    /// At most `most` of them. Some may break a constraint on order or on repeats.
    pub(super) fn tiny(&self, most: usize, place: Place) -> Vec<Value> {
        if self.is_scalar() {
            let numbers = self.few_values(most).into_iter().take(most);
            return numbers.map(|number| self.scalar(number)).collect();
        }
        let lengths = self.low as usize..=self.small_length(place);
        let items = self.tiny_items(place);
        let mut values = match &self.kind {
            Kind::Text(_) => {
                sequences(&items, lengths, most).iter().map(|letters| spell(letters)).collect()
            }
            Kind::List(_) => {
                let lists = sequences(&items, lengths, 4 * most).into_iter().map(Value::List);
                lists.filter(|list| self.check(&"", list).is_ok()).collect()
            }
            Kind::Matrix { is_square, .. } => tiny_matrices(&items, lengths, *is_square, most),
            Kind::Tree(_) => self.tiny_trees(&items, most),
            Kind::Looped(_) => tiny_loops(&items, lengths, most),
            Kind::Calls(methods) => tiny_calls(methods, most),
            _ => Vec::new(),
        };
        values.truncate(most);
        values
    }

    /// What the tiny values of a collection are made of.
    fn tiny_items(&self, place: Place) -> Vec<Value> {
        let Some(item) = self.item() else { return Vec::new() };
        if !item.is_scalar() {
            item.tiny(COMPOUND_ITEMS, Place::Among(0))
        } else if self.is_distinct || self.is_sorted {
            item.tiny(4, place)
        } else if matches!(place, Place::Among(_)) && item.few.is_empty() {
            item.tiny(2, place)
        } else {
            item.tiny(item.few.len().max(3), place)
        }
    }

    fn tiny_trees(&self, items: &[Value], most: usize) -> Vec<Value> {
        let mut trees = Vec::new();
        for size in self.low as usize..=self.small_length(Place::Top).min(MOST_NODES) {
            let shapes = tree_shapes(size);
            for values in sequences(items, size..=size, most) {
                let val: Vec<i32> = values.iter().filter_map(i32::from_value).collect();
                for shape in &shapes {
                    let tree = Nodes { val: val.clone(), ..shape.clone() }.to_value();
                    if self.check(&"", &tree).is_ok() {
                        trees.push(tree);
                    }
                }
                if trees.len() >= most {
                    return trees;
                }
            }
        }
        trees
    }
}

/// Every tree of `size` nodes, found among all the ways to fill its slots in level order.
fn tree_shapes(size: usize) -> Vec<Nodes> {
    let length = (2 * size).saturating_sub(1);
    let mut shapes = Vec::new();
    for slots in sequences(&[Value::Int(0), Value::Null], length..=length, usize::MAX) {
        let tree = Value::List(slots);
        if tree.cells() == size
            && tree.items().first() != Some(&Value::Null)
            && let Some(nodes) = Nodes::from_value(&tree)
            && nodes.preorder().len() == size
        {
            shapes.push(nodes);
        }
    }
    shapes
}

fn tiny_matrices(
    cells: &[Value],
    sides: RangeInclusive<usize>,
    is_square: bool,
    most: usize,
) -> Vec<Value> {
    let mut shapes = shapes(*sides.end());
    shapes.retain(|&(rows, cols)| rows.min(cols) >= *sides.start() && (rows == cols || !is_square));
    shapes.sort_by_key(|(rows, cols)| rows * cols);
    let mut matrices = Vec::new();
    for (rows, cols) in shapes {
        for filling in sequences(cells, rows * cols..=rows * cols, most - matrices.len()) {
            matrices.push(in_rows(&filling, cols));
        }
    }
    matrices
}

fn tiny_loops(items: &[Value], lengths: RangeInclusive<usize>, most: usize) -> Vec<Value> {
    let mut loops = Vec::new();
    for values in sequences(items, lengths, most) {
        for pos in -1..values.len() as i64 {
            loops.push(Value::List(vec![Value::List(values.clone()), Value::Int(pos)]));
        }
    }
    loops
}

fn tiny_calls(methods: &[MethodLimits], most: usize) -> Vec<Value> {
    let [constructor, others @ ..] = methods else { return Vec::new() };
    let firsts = calls_of(constructor);
    let calls: Vec<Value> = others.iter().flat_map(calls_of).collect();
    let mut lists = Vec::new();
    for rest in sequences(&calls, 1..=MOST_CALLS, most) {
        for first in &firsts {
            lists.push(Value::List([slice::from_ref(first), &rest].concat()));
        }
    }
    lists
}

fn calls_of(method: &MethodLimits) -> Vec<Value> {
    let mut columns = vec![vec![Value::Other(method.name.to_string())]];
    for limit in &method.arguments {
        let most = if limit.is_scalar() { 2 } else { 4 };
        columns.push(limit.tiny(most, Place::Among(0)));
    }
    product(&columns).into_iter().map(Value::List).collect()
}

/// Every pair of sides from 1 to `max_side`.
pub fn shapes(max_side: usize) -> Vec<(usize, usize)> {
    (1..=max_side).flat_map(|rows| (1..=max_side).map(move |cols| (rows, cols))).collect()
}

/// The first `most` sequences of `items`, the shorter first.
fn sequences(items: &[Value], lengths: RangeInclusive<usize>, most: usize) -> Vec<Vec<Value>> {
    let mut all = Vec::new();
    for length in lengths {
        for mut code in 0..items.len().saturating_pow(length as u32).min(most - all.len()) {
            let mut sequence = Vec::with_capacity(length);
            for _ in 0..length {
                sequence.push(items[code % items.len()].clone());
                code /= items.len();
            }
            sequence.reverse();
            all.push(sequence);
        }
    }
    all
}

/// Every way to take one value from each column.
pub fn product(columns: &[Vec<Value>]) -> Vec<Vec<Value>> {
    let mut rows = vec![Vec::new()];
    for column in columns {
        let mut longer = Vec::new();
        for row in &rows {
            for value in column {
                longer.push([&row[..], slice::from_ref(value)].concat());
            }
        }
        rows = longer;
    }
    rows
}
