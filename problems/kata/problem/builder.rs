//! Takes the typed parts of a problem and erases their types. Each method that returns `Self` is a
//! field of `problem!`.
//!
//! They take function pointers, so each is compiled once for a signature, not once for a problem.

use std::sync::OnceLock;

use super::comparison::Comparison;
use super::definition::{Inputs, Mistake, Parts, Problem};
use super::function::Function;
use super::neetcode::NeetCode;
use super::order::Order;
use super::signature::Signature;
use super::standard::Means;
use super::table::{Gives, Table};
use crate::kata::draw::Trace;
use crate::kata::inputs::limit::Limit;
use crate::kata::rng::Rng;
use crate::kata::value::{Data, Value, typed};

/// For a problem whose cases have `N` arguments.
pub struct Builder<const N: usize>(Box<Problem>);

impl<const N: usize> Builder<N> {
    pub fn new(
        module_path: &'static str,
        signature: Signature,
        rows: Table,
        solution: Function,
        solution_text: &'static str,
    ) -> Self {
        let module = module_path.rsplit("::").next().unwrap_or_default();
        Self(Box::new(Problem {
            module,
            signature,
            solution,
            solution_text,
            key: OnceLock::new(),
            rows,
            parts: Parts::default(),
        }))
    }

    pub fn python(mut self, name: &'static str) -> Self {
        self.0.signature.python_name = Some(name);
        self
    }

    pub fn was_unsigned(mut self, was_unsigned: bool) -> Self {
        self.0.signature.was_unsigned = was_unsigned;
        self
    }

    pub fn neetcode(mut self, difference: NeetCode) -> Self {
        self.0.signature.neetcode = Some(difference);
        self
    }

    pub fn timed_together(mut self, is_timed_together: bool) -> Self {
        self.0.parts.is_timed_together = is_timed_together;
        self
    }

    pub fn limits(mut self, limits: [Limit; N]) -> Self {
        self.0.parts.limits = limits.into();
        self
    }

    pub fn time(mut self, order: &'static str) -> Self {
        self.0.parts.standard.time = Some(Order(order));
        self
    }

    pub fn memory(mut self, order: &'static str) -> Self {
        self.0.parts.standard.memory = Some(Order(order));
        self
    }

    pub fn forbids<const COUNT: usize>(mut self, means: [Means; COUNT]) -> Self {
        self.0.parts.standard.forbidden = means.into();
        self
    }

    pub fn answer(mut self, comparison: Comparison) -> Self {
        self.0.signature.is_relinked = comparison == Comparison::Relinked;
        self.0.parts.comparison = comparison;
        self
    }

    pub fn small_inputs<I: Data>(mut self, generate: fn(&mut Rng) -> Vec<I>) -> Self {
        self.0.parts.small_inputs = Some(inputs(generate));
        self
    }

    pub fn large_inputs<I: Data>(mut self, generate: fn(&mut Rng) -> Vec<I>) -> Self {
        self.0.parts.large_inputs = Some(inputs(generate));
        self
    }

    pub fn mistake(
        mut self,
        id: &'static str,
        witness: &'static str,
        gives: Gives,
        variant: Function,
    ) -> Self {
        self.0.parts.mistakes.push(Mistake { id, witness, gives, variant, spellings: Vec::new() });
        self
    }

    /// More ways to write the mistake just added.
    pub fn spellings<F: Copy>(mut self, spellings: &[F], erase: fn(F) -> Function) -> Self {
        let mistake = self.0.parts.mistakes.last_mut().expect("spellings follow their mistake");
        mistake.spellings.extend(spellings.iter().map(|&spelling| erase(spelling)));
        self
    }

    pub fn build(self) -> Box<Problem> {
        self.0
    }
}

fn inputs<I: Data>(generate: fn(&mut Rng) -> Vec<I>) -> Inputs {
    Box::new(move |rng| generate(rng).to_value())
}

macro_rules! with_arguments {
    ($count:literal: $first:ident $(, $kind:ident $at:literal)*) => {
        #[allow(dead_code, reason = "not every number of arguments has a problem for every field")]
        impl Builder<$count> {
            pub fn function<$first: Data, $($kind: Data,)* O: Data>(
                f: fn($first, $($kind),*) -> O,
            ) -> Function {
                Function(Box::new(move |a, reading| {
                    f(typed(&a[0]), $(typed(&a[$at])),*).to_answer(reading)
                }))
            }

            pub fn oracle<$first: Data, $($kind: Data,)* O: Data>(
                mut self,
                f: fn($first, $($kind),*) -> O,
            ) -> Self {
                self.0.parts.oracle = Some(Self::function(f));
                self
            }

            pub fn second_version<$first: Data, $($kind: Data,)* O: Data>(
                mut self,
                f: fn($first, $($kind),*) -> O,
            ) -> Self {
                self.0.parts.second_version = Some(Self::function(f));
                self
            }

            pub fn requires<$first: Data, $($kind: Data),*>(
                mut self,
                f: fn($first, $($kind),*) -> Result<(), String>,
            ) -> Self {
                self.0.parts.requires = Some(Box::new(move |a| f(typed(&a[0]), $(typed(&a[$at])),*)));
                self
            }

            pub fn adjust<$first: Data, $($kind: Data,)* I: Data>(
                mut self,
                f: fn(&mut Rng, $first, $($kind),*) -> I,
            ) -> Self {
                self.0.parts.adjust =
                    Some(Box::new(move |rng, a| f(rng, typed(&a[0]), $(typed(&a[$at])),*).to_value()));
                self
            }

            pub fn trace<$first: Data, $($kind: Data),*>(mut self, f: fn($first, $($kind),*) -> Trace) -> Self {
                self.0.parts.trace = Some(Box::new(move |a| f(typed(&a[0]), $(typed(&a[$at])),*)));
                self
            }

            pub fn accepts<$first: Data, $($kind: Data,)* O: Data>(
                mut self,
                f: fn($first, $($kind,)* O, O) -> Result<(), String>,
            ) -> Self {
                self.0.parts.accepts = Some(Box::new(move |a, expected, got| {
                    let got = O::from_value(got)?;
                    Some(f(typed(&a[0]), $(typed(&a[$at]),)* typed(expected), got))
                }));
                self
            }

            pub fn symptom<$first: Data, $($kind: Data,)* O: Data>(
                mut self,
                f: fn($first, $($kind,)* O) -> String,
            ) -> Self {
                self.0.parts.symptom = Some(Box::new(move |a, got: &Value| {
                    Some(f(typed(&a[0]), $(typed(&a[$at]),)* O::from_value(got)?))
                }));
                self
            }
        }
    };
}

with_arguments!(1: A);
with_arguments!(2: A, B 1);
with_arguments!(3: A, B 1, C 2);
with_arguments!(4: A, B 1, C 2, D 3);
with_arguments!(5: A, B 1, C 2, D 3, E 4);
with_arguments!(6: A, B 1, C 2, D 3, E 4, F 5);
