//! Checks a value against its limit, and names the place and the constraint that it breaks.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use super::limit::{Kind, Limit, MethodLimits, REAL_STEP};
use crate::kata::shape::calls::split;
use crate::kata::text::{count, shorten};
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
                letter.check_letters(name, text)?;
                self.check_size("length of", name, value.cells())
            }
            (Kind::List(item), Value::List(items)) => {
                self.check_size("length of", name, items.len())?;
                item.check_each(name, items)?;
                self.check_order(name, items)
            }
            (Kind::Edge(places), Value::List(items)) => check_edge(name, places, items),
            (Kind::Matrix { cell, is_square }, Value::List(rows)) => {
                self.check_size("number of rows in", name, rows.len())?;
                self.check_rows(name, rows, cell, *is_square)
            }
            (Kind::Tree(item), Value::List(slots)) => {
                self.check_size("number of nodes in", name, value.cells())?;
                item.check_each(name, slots)?;
                self.check_tree(name, value)
            }
            (Kind::Looped(item), Value::List(parts)) if parts.len() == 2 => {
                let values = parts[0].items();
                self.check_size("length of", name, values.len())?;
                item.check_each(name, values)?;
                within("pos", parts[1].as_int().unwrap_or(-1), -1..=values.len() as i64 - 1)
            }
            (Kind::Calls(methods), Value::List(calls)) => {
                self.check_size("number of", name, calls.len().saturating_sub(1))?;
                check_calls(methods, calls)
            }
            _ => Err(format!("the limit on {name} is for another type; mend the problem's mod.rs")),
        }
    }

    fn check_size(&self, what: &str, name: &dyn Display, size: usize) -> Legal {
        within(format_args!("the {what} {name}"), size as i64, self.low..=self.high)
    }

    fn check_letters(&self, name: &dyn Display, text: &str) -> Legal {
        // Each different letter is looked up once, since a text may have 10⁵ of them.
        let mut is_known = [false; 128];
        for (at, letter) in text.chars().enumerate() {
            if letter.is_ascii() && is_known[letter as usize] {
                continue;
            }
            self.check(&format_args!("{name}[{at}]"), &Value::Char(letter))?;
            if letter.is_ascii() {
                is_known[letter as usize] = true;
            }
        }
        Ok(())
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
        if self.is_sorted {
            for at in 1..items.len() {
                match items[at - 1].compare(&items[at]) {
                    Ordering::Greater => {
                        return Err(format!(
                            "{name}[{at}] is below the one before it, but {name} must be sorted"
                        ));
                    }
                    Ordering::Equal if self.is_distinct => return Err(repeat(name, at)),
                    _ => {}
                }
            }
        } else if self.is_distinct {
            let mut seen = HashSet::new();
            if let Some(at) = items.iter().position(|item| !seen.insert(item)) {
                return Err(repeat(name, at));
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
        self.check_size("length of", &format_args!("{name}[0]"), cols)?;
        for (r, row) in rows.iter().map(Value::items).enumerate() {
            if row.len() != cols {
                let found = count(row.len(), "value");
                return Err(format!(
                    "{name}[{r}] has {found} and {name}[0] has {cols}, but all rows must be the same length"
                ));
            }
            cell.check_each(&format_args!("{name}[{r}]"), row)?;
        }
        if is_square && rows.len() != cols {
            return Err(format!("{name} is {}×{cols}, but must be square", rows.len()));
        }
        Ok(())
    }

    fn check_tree(&self, name: &dyn Display, tree: &Value) -> Legal {
        if !self.is_distinct {
            return Ok(());
        }
        let nodes: Nodes = typed(tree);
        let mut values: Vec<i32> = nodes.inorder().into_iter().map(|at| nodes.val[at]).collect();
        if self.is_sorted && !values.is_sorted() {
            return Err(format!("{name} must be a binary search tree"));
        }
        values.sort_unstable();
        match values.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => {
                Err(format!("{name} holds {} twice, but its values must be distinct", pair[0]))
            }
            None => Ok(()),
        }
    }
}

fn check_edge(name: &dyn Display, places: &[Limit], items: &[Value]) -> Legal {
    if items.len() != places.len() {
        let found = count(items.len(), "value");
        return Err(format!("{name} has {found}, but must have {}", places.len()));
    }
    for at in 0..items.len() {
        places[at].check(&format_args!("{name}[{at}]"), &items[at])?;
    }
    Ok(())
}

fn check_calls(methods: &[MethodLimits], calls: &[Value]) -> Legal {
    for (at, call) in calls.iter().enumerate() {
        let Some((name, args)) = split(call) else { continue };
        let Some(method) = methods.iter().find(|method| method.name == name) else { continue };
        for (index, (limit, arg)) in method.arguments.iter().zip(args).enumerate() {
            limit.check(&format_args!("arguments[{at}][{index}]"), arg)?;
        }
    }
    Ok(())
}

fn repeat(name: &dyn Display, at: usize) -> String {
    format!("{name}[{at}] is a repeat, but the values must be distinct")
}

/// An alphabet in a few words, such as `one of a-z0-9`.
fn one_of(alphabet: &[char]) -> String {
    if let [one, other] = alphabet {
        return format!("{one:?} or {other:?}");
    }
    let mut runs = String::new();
    for run in alphabet.chunk_by(|&a, &b| a.is_alphanumeric() && a as u32 + 1 == b as u32) {
        match run {
            [first, _, .., last] => runs += &format!("{first}-{last}"),
            _ => runs.extend(run.iter().flat_map(|letter| letter.escape_debug())),
        }
    }
    format!("one of {}", shorten(&runs, 48))
}
