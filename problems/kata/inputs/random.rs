//! One random value within a limit.

use std::collections::HashSet;

use super::limit::{Kind, Limit, MethodLimits};
use super::style::{Order, Scale, Style, Values};
use crate::kata::rng::Rng;
use crate::kata::value::nodes::{Nodes, Side};
use crate::kata::value::{Data, Value};

/// About the most cells in a list of lists or a list of calls.
const MOST_CELLS: usize = 200_000;
/// The most calls in all but one of the full-size inputs, since a call costs several cells.
const USUAL_CALLS: usize = 10_000;
/// More intervals than this draw their ends together, which is far quicker than one by one.
const MANY: usize = 500;

/// Where a value stands in its argument.
#[derive(Clone, Copy)]
pub enum Place {
    Top,
    /// Among this many items.
    Among(usize),
}

impl Limit {
    pub(super) fn random(&self, rng: &mut Rng, style: &Style, place: Place) -> Value {
        let length = self.length(rng, style, place);
        match &self.kind {
            Kind::Any | Kind::Edge(_) => Value::Null,
            Kind::Int | Kind::Amount | Kind::Real | Kind::Letter(_) => {
                self.scalar(self.numbers(rng, style, 1, false)[0])
            }
            Kind::Text(letter) => spell(&letter.items(rng, style, length, false)),
            Kind::List(item) => {
                let mut items = Value::List(item.items(rng, style, length, self.is_distinct));
                if self.is_sorted {
                    items.sort();
                }
                items
            }
            Kind::Matrix { cell, is_square } => {
                let (rows, cols) = match style.scale {
                    _ if *is_square => (length, length),
                    Scale::Wide => (self.low.max(1) as usize, length),
                    Scale::Tall => (length, self.low.max(1) as usize),
                    _ => (length, self.length(rng, style, place)),
                };
                in_rows(&cell.items(rng, style, rows * cols, self.is_distinct), cols)
            }
            Kind::Tree(item) => {
                let numbers = item.numbers(rng, style, length, self.is_distinct);
                let values: Vec<i32> = numbers.into_iter().map(|number| number as i32).collect();
                let nodes = match (style.scale, style.order) {
                    (Scale::Wide, _) => Nodes::chain(&values, Side::Right),
                    (Scale::Tall, _) => Nodes::chain(&values, Side::Left),
                    (Scale::Small, _) | (_, Order::Shuffled) => Nodes::random(rng, &values),
                    (_, Order::Falling) => Nodes::chain(&values, Side::Zigzag),
                    _ => Nodes::complete(&values),
                };
                if self.is_sorted { nodes.sorted().to_value() } else { nodes.to_value() }
            }
            Kind::Looped(item) => {
                let last = length as i64 - 1;
                let anywhere = rng.long(-1, last);
                let pos = rng.pick(&[-1, -1, 0.min(last), last, anywhere, anywhere]);
                Value::List(vec![
                    Value::List(item.items(rng, style, length, false)),
                    Value::Int(pos),
                ])
            }
            Kind::Calls(methods) => random_calls(rng, style, methods, length),
        }
    }

    fn items(&self, rng: &mut Rng, style: &Style, count: usize, is_distinct: bool) -> Vec<Value> {
        if self.is_scalar() {
            let numbers = self.numbers(rng, style, count, is_distinct);
            return numbers.into_iter().map(|number| self.scalar(number)).collect();
        }
        // The order is that of the items, not of what each holds.
        let order = if style.order == Order::Runs { Order::Runs } else { Order::Shuffled };
        let inner = Style { order, ..*style };
        let mut items: Vec<Value> = match self.item() {
            Some(end) if count > MANY && self.is_interval() => {
                let ends = end.numbers(rng, &inner, 2 * count, false);
                ends.chunks(2).map(|ends| self.interval(end, ends[0], ends[1])).collect()
            }
            _ => (0..count).map(|_| self.random(rng, &inner, Place::Among(count))).collect(),
        };
        if is_distinct {
            let mut seen = HashSet::new();
            items.retain(|item| seen.insert(item.clone()));
        }
        match style.order {
            Order::Rising => items.sort_by(Value::compare),
            Order::Falling => items.sort_by(|a, b| b.compare(a)),
            _ => {}
        }
        items
    }

    /// The interval between two numbers, widened if it may not be a point.
    fn interval(&self, limit: &Self, one: i64, other: i64) -> Value {
        let least = i64::from(self.is_distinct);
        let start = one.min(other).min(limit.high - least);
        Value::List(vec![Value::Int(start), Value::Int(one.max(other).max(start + least))])
    }

    pub(super) fn small_length(&self, place: Place) -> usize {
        let usual = match (&self.kind, place) {
            (Kind::Calls(_), _) => 12,
            (Kind::Matrix { .. }, _) | (_, Place::Among(_)) => 4,
            _ => 8,
        };
        (self.small.unwrap_or(usual) as i64).clamp(self.low, self.high) as usize
    }

    fn length(&self, rng: &mut Rng, style: &Style, place: Place) -> usize {
        if self.is_scalar() {
            return 1;
        }
        let low = self.low;
        let high = self.high;
        let longest_item = self.item().filter(|item| !item.is_scalar()).map_or(1, |item| item.high);
        let length = match (style.scale, place) {
            (Scale::Small, _) => {
                // Now and then every argument has the same length.
                let shared = &mut Rng::new(style.seed);
                let rng =
                    if matches!(place, Place::Top) && shared.chance(25) { shared } else { rng };
                let most = self.small_length(place) as i64;
                rng.long(low, most).max(rng.long(low, most))
            }
            (Scale::Medium(length), Place::Top) => match self.kind {
                Kind::Matrix { .. } => rng.long(2, 2 * length.isqrt() as i64),
                _ => length as i64,
            },
            (Scale::Medium(_), Place::Among(_)) => rng.long(low, high.min(low + 14)),
            (Scale::Wide, Place::Top) if longest_item > 2 => MOST_CELLS as i64 / 20 / longest_item,
            (_, Place::Top) => high,
            (Scale::Wide, Place::Among(count)) => (MOST_CELLS / count.max(1)) as i64,
            (Scale::Tall, Place::Among(_)) => 1,
            (_, Place::Among(count)) => {
                rng.long(low, ((MOST_CELLS / count.max(1)) as i64).clamp(low, high))
            }
        };
        length.clamp(low, high) as usize
    }
}

fn random_calls(rng: &mut Rng, style: &Style, methods: &[MethodLimits], length: usize) -> Value {
    let [constructor, others @ ..] = methods else { return Value::Null };
    if others.is_empty() {
        return Value::Null;
    }
    let is_longest =
        style.scale == Scale::Full && style.values == Values::Any && style.order == Order::Shuffled;
    let length = if is_longest { length } else { length.min(USUAL_CALLS) };

    let mut calls = vec![Supply::new(rng, style, constructor, 1).next_call()];
    let mut supplies: Vec<Supply> =
        others.iter().map(|method| Supply::new(rng, style, method, length)).collect();
    for _ in 0..length {
        calls.push(supplies[rng.below(others.len())].next_call());
    }
    Value::List(calls)
}

/// Arguments for the calls of one method. They are drawn together, so that they follow the style.
struct Supply {
    method: &'static str,
    arguments: Vec<std::vec::IntoIter<Value>>,
}

impl Supply {
    fn new(rng: &mut Rng, style: &Style, method: &MethodLimits, count: usize) -> Self {
        let mut arguments = Vec::new();
        for limit in &method.arguments {
            arguments.push(limit.items(rng, style, count, false).into_iter());
        }
        Self { method: method.name, arguments }
    }

    fn next_call(&mut self) -> Value {
        let mut call = Vec::with_capacity(1 + self.arguments.len());
        call.push(Value::Other(self.method.to_string()));
        for values in &mut self.arguments {
            call.extend(values.next());
        }
        Value::List(call)
    }
}

pub fn spell(letters: &[Value]) -> Value {
    Value::Text(letters.iter().filter_map(char::from_value).collect())
}

pub fn in_rows(cells: &[Value], cols: usize) -> Value {
    Value::List(cells.chunks(cols.max(1)).map(|row| Value::List(row.to_vec())).collect())
}
