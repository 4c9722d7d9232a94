//! Decides whether an answer is right, and says why not.

use super::comparison::Comparison;
use super::definition::{Case, Problem};
use crate::kata::text::shorten;
use crate::kata::value::Value;

impl Problem {
    pub fn accepts(&self, case: &Case, got: &Value) -> bool {
        match self.ruling(case, got) {
            Some(ruling) => ruling.is_ok(),
            None => self.are_same(&case.expected, got),
        }
    }

    /// Whether two answers differ only in what the problem leaves free, such as their order.
    pub fn are_same(&self, one: &Value, other: &Value) -> bool {
        one.is_matched_by(other)
            || self
                .canonical(one)
                .zip(self.canonical(other))
                .is_some_and(|(a, b)| a.is_matched_by(&b))
    }

    fn canonical(&self, answer: &Value) -> Option<Value> {
        let mut sorted = match self.parts.comparison {
            Comparison::Exact | Comparison::Relinked => {
                return self.signature.output.canonical(answer);
            }
            _ => answer.clone(),
        };
        if self.parts.comparison == Comparison::AnyOrderAtBothLevels {
            sorted.sort_each_item();
        }
        sorted.sort();
        Some(sorted)
    }

    /// Why an answer is wrong, where `expected` alone does not show it.
    pub fn objection(&self, case: &Case, got: &Value) -> Option<String> {
        if let Value::Broken(demand) = got {
            return Some(demand.reason().into());
        } else if let Some(ruling) = self.ruling(case, got) {
            return ruling.err();
        }
        let is_unordered = matches!(
            self.parts.comparison,
            Comparison::AnyOrder | Comparison::AnyOrderAtBothLevels
        );
        if !is_unordered || got.as_list().is_none() {
            return None;
        }
        let expected = self.canonical(&case.expected)?;
        let got = self.canonical(got)?;
        let expected = expected.items();
        let got = got.items();
        let at = expected.iter().zip(got).take_while(|(right, got)| right == got).count();
        let (item, fault) = match (expected.get(at), got.get(at)) {
            (Some(right), other) if other.is_none_or(|got| right.compare(got).is_lt()) => {
                (right, "is missing")
            }
            (_, extra) if expected.contains(extra?) => (extra?, "is there too often"),
            (_, extra) => (extra?, "does not belong"),
        };
        Some(format!("any order will do, but {} {fault}", shorten(&item.to_string(), 24)))
    }

    fn ruling(&self, case: &Case, got: &Value) -> Option<Result<(), String>> {
        self.parts.accepts.as_ref()?(&case.args, &case.expected, got)
    }

    /// What a wrong answer has in common with the others that the same mistake could give.
    pub fn symptom(&self, args: &[Value], got: &Value) -> Option<String> {
        self.parts.symptom.as_ref()?(args, got)
    }
}
