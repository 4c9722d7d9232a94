//! Every value of a limit over a few scalars, from the smallest up.

use super::limit::{Kind, Limit};
use super::random::{Place, in_rows, spell};
use crate::kata::value::nodes::Nodes;
use crate::kata::value::{Data, Value};

/// How many values of its own an item of a collection may take, when it is a collection too.
const COMPOUND_ITEMS: usize = 7;

impl Limit {
    /// At most `most` of them. Some may break a constraint on order or on repeats.
    pub(super) fn tiny(&self, most: usize, place: Place) -> Vec<Value> {
        let lengths =
            self.low.max(0) as usize..=if self.is_scalar() { 0 } else { self.small_length(place) };
        let items = |item: &Self| match (item.is_scalar(), place) {
            (true, _) if self.is_distinct || self.is_sorted => item.tiny(4, place),
            (true, Place::Among(_)) if item.few.is_empty() => item.tiny(2, place),
            (true, _) => item.tiny(item.few.len().max(3), place),
            (false, _) => item.tiny(COMPOUND_ITEMS, Place::Among(0)),
        };
        let mut values: Vec<Value> = match &self.kind {
            Kind::Any => Vec::new(),
            Kind::Int | Kind::Amount | Kind::Real | Kind::Letter(_) => {
                self.few_values(most).into_iter().map(|number| self.scalar(number)).collect()
            }
            Kind::Text(letter) => sequences(&items(letter), lengths, most)
                .iter()
                .map(|letters| spell(letters))
                .collect(),
            Kind::List(item) => {
                let lists = sequences(&items(item), lengths, 4 * most).into_iter().map(Value::List);
                lists.filter(|list| self.check(&"", list).is_ok()).collect()
            }
            Kind::Matrix { cell, is_square } => {
                let mut shapes = shapes(*lengths.end());
                shapes.retain(|&(rows, cols)| {
                    rows.min(cols) >= *lengths.start() && (rows == cols || !is_square)
                });
                shapes.sort_by_key(|(rows, cols)| rows * cols);
                let of_shape = |(rows, cols)| {
                    let all = sequences(&items(cell), rows * cols..=rows * cols, most);
                    all.into_iter().map(move |cells| in_rows(&cells, cols))
                };
                shapes.into_iter().flat_map(of_shape).take(most).collect()
            }
            Kind::Tree(item) => self.tiny_trees(&items(item), most),
            Kind::Looped(item) => {
                let with_each_pos = |values: Vec<Value>| {
                    let each_pos = -1..values.len() as i64;
                    each_pos.map(move |pos| {
                        Value::List(vec![Value::List(values.clone()), Value::Int(pos)])
                    })
                };
                sequences(&items(item), lengths, most).into_iter().flat_map(with_each_pos).collect()
            }
            Kind::Calls(methods) => tiny_calls(methods, most),
        };
        values.truncate(most);
        values
    }

    fn tiny_trees(&self, items: &[Value], most: usize) -> Vec<Value> {
        let (mut trees, node) = (Vec::new(), Value::Int(0));
        for size in self.low as usize..=self.small_length(Place::Top).min(4) {
            let mut shapes = Vec::new();
            let slots = (2 * size).saturating_sub(1);
            for slots in sequences(&[node.clone(), Value::Null], slots..=slots, usize::MAX) {
                let tree = Value::List(slots);
                let is_whole = tree.cells() == size && tree.items().first() != Some(&Value::Null);
                let is_joined = |nodes: &Nodes| nodes.preorder().len() == size;
                shapes
                    .extend(Nodes::from_value(&tree).filter(|nodes| is_whole && is_joined(nodes)));
            }
            for values in sequences(items, size..=size, most) {
                let val: Vec<i32> = values.iter().filter_map(i32::from_value).collect();
                for shape in &shapes {
                    let tree = Nodes { val: val.clone(), ..shape.clone() }.to_value();
                    trees.extend(self.check(&"", &tree).is_ok().then_some(tree));
                }
                if trees.len() >= most {
                    return trees;
                }
            }
        }
        trees
    }
}

fn tiny_calls(methods: &[(&str, Vec<Limit>)], most: usize) -> Vec<Value> {
    let calls_of = |(name, limits): &(&str, Vec<Limit>)| {
        let choices =
            |limit: &Limit| limit.tiny(if limit.is_scalar() { 2 } else { 4 }, Place::Among(0));
        let name = vec![Value::Other(name.to_string())];
        let columns: Vec<Vec<Value>> =
            [name].into_iter().chain(limits.iter().map(choices)).collect();
        product(&columns).into_iter().map(Value::List).collect::<Vec<_>>()
    };
    let Some((constructor, others)) = methods.split_first() else { return Vec::new() };
    let (firsts, calls) =
        (calls_of(constructor), others.iter().flat_map(calls_of).collect::<Vec<_>>());
    let mut lists = Vec::new();
    for rest in sequences(&calls, 1..=8, most) {
        lists.extend(
            firsts.iter().map(|first| Value::List([std::slice::from_ref(first), &rest].concat())),
        );
    }
    lists
}

/// Every pair of sides from 1 to `max_side`.
pub fn shapes(max_side: usize) -> Vec<(usize, usize)> {
    (1..=max_side).flat_map(|rows| (1..=max_side).map(move |cols| (rows, cols))).collect()
}

/// The first `most` sequences of `items`, the shorter first.
fn sequences(
    items: &[Value],
    lengths: std::ops::RangeInclusive<usize>,
    most: usize,
) -> Vec<Vec<Value>> {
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
        let extended = |row: &Vec<Value>| {
            column
                .iter()
                .map(|value| [&row[..], std::slice::from_ref(value)].concat())
                .collect::<Vec<_>>()
        };
        rows = rows.iter().flat_map(extended).collect();
    }
    rows
}
