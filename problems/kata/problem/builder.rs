//! Takes the typed parts of a problem. Each method is a field that `problem!` accepts.

use std::marker::PhantomData;

use super::rng::Rng;
use super::trace::Trace;
use super::{Function, Generator, Mistake, Problem, Signature};
use crate::kata::value::{Args, Arguments, Data, Value};

/// Named rows. Each is built on demand, as some are full size.
pub struct Table {
    pub names: &'static [&'static str],
    pub build: fn(&str) -> Option<(Written, Value)>,
}

/// The input of a row: LeetCode's text, or the result of a recipe.
pub enum Written {
    Text(&'static str),
    Built(Args),
}

pub trait RowInput<I> {
    fn written(self) -> Written;
}

impl<I: Arguments> RowInput<I> for &'static str {
    fn written(self) -> Written {
        Written::Text(self)
    }
}

impl<I: Arguments> RowInput<I> for I {
    fn written(self) -> Written {
        Written::Built(self.to_args())
    }
}

/// One line of `mistakes!`.
pub struct Listed<F: 'static> {
    pub id: &'static str,
    pub witness: &'static str,
    pub gives: fn() -> Value,
    pub variant: F,
    pub spellings: &'static [&'static [F]],
}

pub struct Builder<I, O>(Problem, PhantomData<(I, O)>);

impl<I: Arguments, O: Data> Builder<I, O> {
    pub fn new(
        module: &'static str,
        note: &'static str,
        rows: Table,
        name: &'static str,
        parameters: &'static [&'static str],
        solution: I::Function<O>,
    ) -> Self {
        let problem = Problem {
            module,
            note,
            rows,
            signature: Signature::new(name, parameters, I::TYPES, O::TYPE),
            solution: Self::erase(solution),
            mistakes: Vec::new(),
            full_table: None,
            oracle: None,
            trace: None,
            constraints: None,
            small_inputs: None,
            large_inputs: None,
            accepts: None,
            symptom: None,
        };
        Self(problem, PhantomData)
    }

    /// The Python method, where it is not the Rust name in camel case.
    pub fn python(mut self, name: &str) -> Self {
        self.0.signature.python_name = name.to_string();
        self
    }

    pub fn constraints(mut self, check: fn(&I) -> Result<(), String>) -> Self {
        self.0.constraints = Some(Box::new(move |args| check(&typed(args))));
        self
    }

    pub fn full_table(mut self, version: I::Function<O>) -> Self {
        self.0.full_table = Some(Self::erase(version));
        self
    }

    pub fn oracle(mut self, brute_force: I::Function<O>) -> Self {
        self.0.oracle = Some(Self::erase(brute_force));
        self
    }

    pub fn small_inputs(mut self, generate: fn(&mut Rng) -> Vec<I>) -> Self {
        self.0.small_inputs = Some(generator(generate));
        self
    }

    pub fn large_inputs(mut self, generate: fn(&mut Rng) -> Vec<I>) -> Self {
        self.0.large_inputs = Some(generator(generate));
        self
    }

    pub fn trace(mut self, draw: fn(&I) -> Trace) -> Self {
        self.0.trace = Some(Box::new(move |args| draw(&typed(args))));
        self
    }

    /// For many right answers: takes the input, one right answer, and the answer to judge.
    pub fn accepts(mut self, check: fn(&I, &O, &O) -> Result<(), String>) -> Self {
        self.0.accepts = Some(Box::new(move |args, expected, got| {
            Some(check(&typed(args), &O::from_value(expected)?, &O::from_value(got)?))
        }));
        self
    }

    /// For many right answers: describes a wrong answer without the choices that were free.
    pub fn symptom(mut self, describe: fn(&I, &O) -> String) -> Self {
        self.0.symptom =
            Some(Box::new(move |args, got| Some(describe(&typed(args), &O::from_value(got)?))));
        self
    }

    pub fn mistakes(mut self, listed: &[Listed<I::Function<O>>]) -> Self {
        for mistake in listed {
            self.0.mistakes.push(Mistake {
                id: mistake.id,
                witness: mistake.witness,
                gives: (mistake.gives)(),
                variant: Self::erase(mistake.variant),
                spellings: mistake.spellings.concat().into_iter().map(Self::erase).collect(),
            });
        }
        self
    }

    pub fn build(self) -> Problem {
        self.0
    }

    fn erase(function: I::Function<O>) -> Function {
        Function(Box::new(move |args| typed::<I>(args).pass_to(function).to_value()))
    }
}

fn typed<I: Arguments>(args: &[Value]) -> I {
    I::from_args(args).expect("arguments are fitted to the signature when they are read")
}

fn generator<I: Arguments>(generate: fn(&mut Rng) -> Vec<I>) -> Generator {
    Box::new(move |rng| generate(rng).iter().map(I::to_args).collect())
}
