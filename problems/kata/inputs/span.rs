//! How much of a limit some values cover. Only the tests ask.

use super::limit::{Kind, Limit, MethodLimits};
use crate::kata::shape::calls::split;
use crate::kata::value::Value;

/// One measure that a limit bounds, such as a length, and how far the values go in it.
pub struct Span {
    pub what: String,
    pub measure: Measure,
    pub low: i64,
    pub high: i64,
    /// `None` if no value has this measure at all, as when every list is empty.
    pub least: Option<i64>,
    pub most: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Size,
    Value,
}

impl Limit {
    /// The spans of the argument itself come first, and then those of what it holds.
    pub fn spans(&self, name: &str, values: &[&Value]) -> Vec<Span> {
        let mut spans = self.own_spans(name, values);
        let each = format!("{name}[i]");
        match &self.kind {
            Kind::Text(letter) => {
                let codes = values.iter().flat_map(|text| text_of(text).chars()).map(code);
                spans.push(letter.letter_span(&each, codes));
            }
            Kind::List(item) | Kind::Tree(item) => spans.extend(item.spans(&each, &items(values))),
            Kind::Matrix { cell, .. } => {
                spans.extend(cell.spans(&format!("{each}[j]"), &items(&items(values))));
            }
            Kind::Looped(item) => spans.extend(item.spans(&each, &items(&column(values, 0)))),
            Kind::Edge(places) => {
                for (at, place) in places.iter().enumerate() {
                    spans.extend(place.spans(&format!("{name}[{at}]"), &column(values, at)));
                }
            }
            Kind::Calls(methods) => {
                let calls = items(values);
                spans.extend(methods.iter().flat_map(|method| method.spans(&calls)));
            }
            _ => {}
        }
        spans
    }

    /// The spans of the argument itself, without those of what it holds.
    pub fn own_spans(&self, name: &str, values: &[&Value]) -> Vec<Span> {
        let length = format!("the length of {name}");
        match &self.kind {
            Kind::Any | Kind::Edge(_) => Vec::new(),
            Kind::Int | Kind::Amount | Kind::Real => {
                let numbers = values.iter().filter_map(|value| number(value));
                vec![Span::of(name.into(), Measure::Value, self.low, self.high, numbers)]
            }
            Kind::Letter(_) => {
                vec![self.letter_span(name, values.iter().filter_map(|value| number(value)))]
            }
            Kind::Text(_) => vec![self.size_span(length, values, Value::cells)],
            Kind::List(_) => vec![self.size_span(length, values, |list| list.items().len())],
            Kind::Looped(_) => vec![self.size_span(length, &column(values, 0), Value::cells)],
            Kind::Tree(_) => {
                vec![self.size_span(format!("the number of nodes in {name}"), values, Value::cells)]
            }
            Kind::Calls(_) => {
                let what = "the number of calls".to_string();
                vec![self.size_span(what, values, |calls| calls.items().len().saturating_sub(1))]
            }
            Kind::Matrix { .. } => vec![
                self.size_span(format!("the number of rows in {name}"), values, rows),
                self.size_span(format!("the number of columns in {name}"), values, columns),
                // One long row and one long column do not make a large matrix.
                self.size_span(format!("the shorter side of {name}"), values, |matrix| {
                    rows(matrix).min(columns(matrix))
                }),
            ],
        }
    }

    fn size_span(&self, what: String, values: &[&Value], size: fn(&Value) -> usize) -> Span {
        let sizes = values.iter().map(|value| size(value) as i64);
        Span::of(what, Measure::Size, self.low, self.high, sizes)
    }

    fn letter_span(&self, name: &str, codes: impl Iterator<Item = i64>) -> Span {
        let alphabet = (self.low..=self.high).filter_map(|place| number(&self.scalar(place)));
        let low = alphabet.clone().min().unwrap_or(0);
        let high = alphabet.max().unwrap_or(0);
        Span::of(format!("the code of {name}"), Measure::Value, low, high, codes)
    }
}

impl MethodLimits {
    fn spans(&self, calls: &[&Value]) -> Vec<Span> {
        let mut own_calls = calls.to_vec();
        own_calls.retain(|call| split(call).is_some_and(|(method, _)| method == self.name));
        let mut spans = Vec::new();
        for (at, limit) in (1..).zip(&self.arguments) {
            let name = format!("argument {at} of {}", self.name);
            spans.extend(limit.spans(&name, &column(&own_calls, at)));
        }
        spans
    }
}

impl Span {
    fn of(
        what: String,
        measure: Measure,
        low: i64,
        high: i64,
        found: impl Iterator<Item = i64>,
    ) -> Self {
        let mut span = Self { what, measure, low, high, least: None, most: None };
        for number in found {
            span.least = Some(span.least.map_or(number, |least| least.min(number)));
            span.most = span.most.max(Some(number));
        }
        span
    }
}

/// A scalar in the unit of its limit, but a letter as its code.
fn number(value: &Value) -> Option<i64> {
    match *value {
        Value::Int(number) => Some(number),
        Value::Float(real) => Some((real / super::limit::REAL_STEP).round() as i64),
        Value::Char(letter) => Some(code(letter)),
        _ => None,
    }
}

fn code(letter: char) -> i64 {
    letter as i64
}

fn text_of(value: &Value) -> &str {
    if let Value::Text(text) = value { text } else { "" }
}

fn rows(matrix: &Value) -> usize {
    matrix.items().len()
}

fn columns(matrix: &Value) -> usize {
    matrix.items().first().map_or(0, |row| row.items().len())
}

fn items<'a>(lists: &[&'a Value]) -> Vec<&'a Value> {
    lists.iter().flat_map(|list| list.items()).collect()
}

fn column<'a>(lists: &[&'a Value], at: usize) -> Vec<&'a Value> {
    lists.iter().filter_map(|list| list.items().get(at)).collect()
}
