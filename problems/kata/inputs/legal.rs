//! Checks a value against its limit, and names the place and the constraint that it breaks.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::limit::{Kind, Limit, REAL_STEP};
use crate::kata::shape::calls::split;
use crate::kata::text::count;
use crate::kata::value::nodes::Nodes;
use crate::kata::value::{Value, typed};

type Legal = Result<(), String>;

/// Checks one constraint, as in `within("n", n, 1..=45)`.
pub fn within<T: PartialOrd + Display>(
    what: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Legal {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(outside(&what, &value, range.start(), range.end()))
    }
}

fn outside(
    what: &dyn Display,
    value: &dyn Display,
    low: &dyn Display,
    high: &dyn Display,
) -> String {
    format!("{what} is {value}, but must be from {low} to {high}")
}

pub fn require(holds: bool, otherwise: impl Display) -> Legal {
    if holds { Ok(()) } else { Err(otherwise.to_string()) }
}

impl Limit {
    pub fn check(&self, name: &dyn Display, value: &Value) -> Legal {
        let length = |what: &str, length: usize| {
            within(format_args!("the {what} {name}"), length as i64, self.low..=self.high)
        };
        match (&self.kind, value) {
            (Kind::Any, _) => Ok(()),
            (Kind::Int | Kind::Amount, &Value::Int(number)) => {
                within(name, number, self.low..=self.high)
            }
            (Kind::Real, &Value::Float(number)) => {
                within(name, number, self.low as f64 * REAL_STEP..=self.high as f64 * REAL_STEP)
            }
            (Kind::Letter(alphabet), Value::Char(letter)) if alphabet.contains(letter) => Ok(()),
            (Kind::Letter(alphabet), Value::Char(letter)) => {
                Err(format!("{name} is {letter:?}, but must be {}", one_of(alphabet)))
            }
            (Kind::Text(letter), Value::Text(text)) => {
                for (at, found) in text.chars().enumerate() {
                    letter.check(&format_args!("{name}[{at}]"), &Value::Char(found))?;
                }
                length("length of", value.cells())
            }
            (Kind::List(item), Value::List(items)) => {
                length("length of", items.len())?;
                item.check_each(name, items)?;
                self.check_order(name, items)
            }
            (Kind::Matrix { cell, is_square }, Value::List(rows)) => {
                length("number of rows in", rows.len())?;
                self.check_rows(name, rows, cell, *is_square)
            }
            (Kind::Tree(item), Value::List(slots)) => {
                length("number of nodes in", value.cells())?;
                item.check_each(name, slots)?;
                self.check_tree(name, value)
            }
            (Kind::Looped(item), Value::List(parts)) if parts.len() == 2 => {
                length("length of", parts[0].items().len())?;
                item.check_each(name, parts[0].items())?;
                let last = parts[0].items().len() as i64 - 1;
                within("pos", parts[1].as_int().unwrap_or(-1), -1..=last)
            }
            (Kind::Calls(methods), Value::List(calls)) => {
                length("number of", calls.len().saturating_sub(1))?;
                for (at, (method, args)) in calls.iter().filter_map(split).enumerate() {
                    let limits = methods.iter().filter(|known| known.0 == method);
                    for (index, (limit, arg)) in
                        limits.flat_map(|known| &known.1).zip(args).enumerate()
                    {
                        limit.check(&format_args!("arguments[{at}][{index}]"), arg)?;
                    }
                }
                Ok(())
            }
            _ => Err(format!("the limit on {name} is for another type; mend the problem's mod.rs")),
        }
    }

    fn check_each(&self, name: &dyn Display, items: &[Value]) -> Legal {
        for (at, item) in items.iter().enumerate() {
            if !matches!(item, Value::Null) {
                self.check(&format_args!("{name}[{at}]"), item)?;
            }
        }
        Ok(())
    }

    fn check_order(&self, name: &dyn Display, items: &[Value]) -> Legal {
        let mut seen = HashSet::new();
        for at in 0..if self.is_sorted || self.is_distinct { items.len() } else { 0 } {
            let order = (at > 0 && self.is_sorted).then(|| items[at - 1].compare(&items[at]));
            if order.is_some_and(|order| order.is_gt()) {
                return Err(format!(
                    "{name}[{at}] is below the one before it, but {name} must be sorted"
                ));
            }
            let is_repeat = if self.is_sorted {
                order.is_some_and(|order| order.is_eq())
            } else {
                !seen.insert(&items[at])
            };
            if self.is_distinct && is_repeat {
                return Err(format!("{name}[{at}] is a repeat, but the values must be distinct"));
            }
        }
        Ok(())
    }

    fn check_rows(
        &self,
        name: &dyn Display,
        rows: &[Value],
        cell: &Self,
        is_square: bool,
    ) -> Legal {
        let Some(cols) = rows.first().map(|row| row.items().len()) else { return Ok(()) };
        within(format_args!("the length of {name}[0]"), cols as i64, self.low..=self.high)?;
        for (r, row) in rows.iter().map(Value::items).enumerate() {
            if row.len() != cols {
                let found = count(row.len(), "value");
                return Err(format!(
                    "{name}[{r}] has {found} and {name}[0] has {cols}, but all rows must be the same length"
                ));
            }
            cell.check_each(&format_args!("{name}[{r}]"), row)?;
        }
        let rows = rows.len();
        require(
            !is_square || rows == cols,
            format_args!("{name} is {rows}×{cols}, but must be square"),
        )
    }

    fn check_tree(&self, name: &dyn Display, tree: &Value) -> Legal {
        if !self.is_distinct {
            return Ok(());
        }
        let nodes: Nodes = typed(tree);
        let mut values: Vec<i32> = nodes.inorder().into_iter().map(|at| nodes.val[at]).collect();
        let unsorted = format_args!("{name} must be a binary search tree");
        require(!self.is_sorted || values.is_sorted(), unsorted)?;
        values.sort_unstable();
        match values.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => {
                Err(format!("{name} holds {} twice, but its values must be distinct", pair[0]))
            }
            None => Ok(()),
        }
    }
}

fn one_of(alphabet: &[char]) -> String {
    if let [one, other] = alphabet {
        return format!("{one:?} or {other:?}");
    }
    let runs = alphabet.chunk_by(|&a, &b| a.is_alphanumeric() && a as u32 + 1 == b as u32);
    let run = |run: &[char]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().flat_map(|letter| letter.escape_debug()).collect(),
    };
    format!("one of {}", crate::kata::text::shorten(&runs.map(run).collect::<String>(), 48))
}
