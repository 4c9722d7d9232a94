//! One problem with its types erased, so that the judge and the commands serve every shape.

use std::sync::{LazyLock, OnceLock};

use super::comparison::Comparison;
use super::function::{Failure, Function};
use super::key::Key;
use super::signature::Signature;
use super::standard::Standard;
use super::table::{Gives, Table, Written};
use crate::kata::draw::Trace;
use crate::kata::inputs::limit::Limit;
use crate::kata::inputs::{Generator, plant};
use crate::kata::library;
use crate::kata::rng::Rng;
use crate::kata::value::{Args, Value};

type OnInput<T> = Box<dyn Fn(&[Value]) -> T + Send + Sync>;
type OnAnswer<T> = Box<dyn Fn(&[Value], &Value) -> Option<T> + Send + Sync>;
type Ruling = Box<dyn Fn(&[Value], &Value, &Value) -> Option<Result<(), String>> + Send + Sync>;
type Adjust = Box<dyn Fn(&mut Rng, &[Value]) -> Value + Send + Sync>;
/// Gives a list of inputs.
pub(super) type Inputs = Box<dyn Fn(&mut Rng) -> Value + Send + Sync>;
type FindKey = Box<dyn FnOnce() -> Key + Send>;

pub struct Problem {
    /// The name that finds it in all three folders, such as `lc0174_dungeon_game`.
    pub module: &'static str,
    pub signature: Signature,
    /// `solution.rs`, which the learner may have rewritten. Right answers come from `solve`.
    pub solution: Function,
    pub solution_text: &'static str,
    pub(super) key: OnceLock<LazyLock<Key, FindKey>>,
    pub rows: Table,
    pub parts: Parts,
}

/// What a new problem may still lack.
#[derive(Default)]
pub struct Parts {
    pub mistakes: Vec<Mistake>,
    pub second_version: Option<Function>,
    pub oracle: Option<Function>,
    pub trace: Option<OnInput<Trace>>,
    /// Whether the large cases share one time limit, as no one of them stops a brute force.
    pub is_timed_together: bool,
    pub limits: Vec<Limit>,
    pub standard: Standard,
    pub(super) requires: Option<OnInput<Result<(), String>>>,
    pub(super) adjust: Option<Adjust>,
    pub(super) small_inputs: Option<Inputs>,
    pub(super) large_inputs: Option<Inputs>,
    pub(super) comparison: Comparison,
    pub(super) accepts: Option<Ruling>,
    pub(super) symptom: Option<OnAnswer<String>>,
}

/// A wrong version. Its reason, in both languages, is in the note.
pub struct Mistake {
    pub id: &'static str,
    /// The name of the smallest table row that exposes it.
    pub witness: &'static str,
    /// What the variant does on the witness.
    pub gives: Gives,
    pub variant: Function,
    /// Other ways in which learners write the same mistake.
    pub spellings: Vec<Function>,
}

/// An input and a right answer to it.
#[derive(Clone)]
pub struct Case {
    pub args: Args,
    pub expected: Value,
}

impl Problem {
    /// The short name in the log and in card ids, such as `lc0174`.
    pub fn id(&self) -> &'static str {
        self.module.split('_').next().unwrap_or_default()
    }

    pub fn number(&self) -> &'static str {
        self.id().trim_start_matches(['l', 'c', '0'])
    }

    /// The study note, in Markdown.
    pub fn note(&self) -> &'static str {
        library::page(self.module).unwrap_or_default()
    }

    pub fn has_constraints(&self) -> bool {
        self.parts.requires.is_some() || self.has_generator()
    }

    fn has_generator(&self) -> bool {
        !self.parts.limits.is_empty() && self.parts.limits.iter().all(Limit::can_generate)
    }

    pub fn is_table_only(&self) -> bool {
        !self.has_inputs() || !self.key().answers_small_inputs()
    }

    /// Whether it has any inputs beyond its rows.
    pub fn has_inputs(&self) -> bool {
        self.has_generator()
            || self.parts.small_inputs.is_some()
            || self.parts.large_inputs.is_some()
    }

    /// Names the place and the constraint that an illegal input breaks.
    pub fn check_legal(&self, args: &[Value]) -> Result<(), String> {
        for ((limit, name), arg) in self.parts.limits.iter().zip(self.signature.names()).zip(args) {
            limit.check(&name, arg)?;
        }
        self.parts.requires.as_ref().map_or(Ok(()), |check| check(args))
    }

    /// How much work an input stands for.
    pub fn size(&self, args: &[Value]) -> usize {
        let mut size = 0;
        for (at, arg) in args.iter().enumerate() {
            size += match self.parts.limits.get(at) {
                Some(limit) => limit.size(arg),
                None => arg.cells(),
            };
        }
        size
    }

    /// Reads a legal input from LeetCode's text form.
    pub fn read_input(&self, text: &str) -> Result<Args, String> {
        let args = self.signature.read(text)?;
        self.check_legal(&args).map(|()| args)
    }

    /// A row of the table, with the answer that the table gives.
    pub fn row(&self, name: &str) -> Result<Case, String> {
        let Some(row) = (self.rows.build)(name) else {
            return Err(format!("tests/cases/{}.rs has no row named {name}", self.module));
        };
        match self.legal_input(row.input) {
            Ok(args) => Ok(Case { args, expected: self.answer(&row.expected) }),
            Err(why) => Err(format!("row {name} of tests/cases/{}.rs: {why}", self.module)),
        }
    }

    fn legal_input(&self, written: Written) -> Result<Args, String> {
        let args = match written {
            Written::Text(text) => self.signature.read(text)?,
            Written::Built(input) => self.signature.fit(self.signature.spread(input))?,
        };
        self.check_legal(&args)?;
        Ok(args)
    }

    pub fn answer(&self, written: &Written) -> Value {
        match written {
            Written::Text(text) => self.signature.read_answer(text),
            Written::Built(value) => {
                self.signature.output.fit(value.clone()).unwrap_or_else(|_| value.clone())
            }
        }
    }

    /// What a mistake does on its witness, in the words of a note.
    pub fn outcome_of(&self, mistake: &Mistake) -> Value {
        match &mistake.gives {
            Gives::Answer(written) => self.answer(written),
            Gives::Panics => Value::Other("crashes".into()),
            Gives::TooSlow => Value::Other("too slow".into()),
            Gives::NeverEnds => Value::Other("infinite loop".into()),
        }
    }

    pub fn table(&self) -> Result<Vec<Case>, String> {
        self.rows.names.iter().map(|name| self.row(name)).collect()
    }

    /// The input of the first row.
    pub fn example(&self) -> Result<Args, String> {
        let Some(first) = self.rows.names.first() else {
            return Err(format!("tests/cases/{}.rs has no rows yet; add one", self.module));
        };
        Ok(self.row(first)?.args)
    }

    pub fn call(&self, version: &Function, args: &[Value]) -> Result<Value, Failure> {
        version.call(&self.signature, args)
    }

    /// The key is looked for when it is first needed.
    pub fn use_key(&self, find: FindKey) {
        self.key.get_or_init(|| LazyLock::new(find));
    }

    pub fn key(&self) -> &Key {
        self.key.get().expect("a problem is given its key when it is declared")
    }

    /// An input with the answer that the key gives.
    pub fn solve(&self, args: Args) -> Result<Case, String> {
        let expected = match (self.key(), &self.parts.oracle) {
            (Key::Solution, _) => self.call(&self.solution, &args),
            (Key::Note(answers), _) => Ok(answers(std::slice::from_ref(&args))?.remove(0)),
            (Key::Oracle, Some(oracle)) => self.call(oracle, &args),
            _ => return self.row_with(&args),
        };
        match expected {
            Ok(expected) => Ok(Case { args, expected }),
            Err(why) => Err(format!("the answer key of {} failed on an input: {why}", self.module)),
        }
    }

    /// The same for many inputs, which a key in another process answers in one run.
    pub fn solve_each(
        &self,
        inputs: Vec<Args>,
    ) -> Box<dyn Iterator<Item = Result<Case, String>> + '_> {
        let Key::Note(answers) = self.key() else {
            return Box::new(inputs.into_iter().map(|args| self.solve(args)));
        };
        match answers(&inputs) {
            Ok(answers) => {
                let pairs = inputs.into_iter().zip(answers);
                Box::new(pairs.map(|(args, expected)| Ok(Case { args, expected })))
            }
            Err(why) => Box::new(std::iter::once(Err(why))),
        }
    }

    fn row_with(&self, args: &Args) -> Result<Case, String> {
        let row = self.table()?.into_iter().find(|row| row.args == *args);
        row.ok_or(format!(
            "the answer to this input is not known; add it to tests/cases/{}.rs as a row, or write \
             solution.rs and run: cargo kata sync",
            self.module
        ))
    }

    /// Exhaustive and seeded inputs that a brute force answers at once.
    pub fn small_inputs(&self) -> Vec<Args> {
        self.inputs(&self.parts.small_inputs, 1, &|generator| generator.small())
    }

    /// Seeded and shaped inputs, up to the full size.
    pub fn large_inputs(&self) -> Vec<Args> {
        self.inputs(&self.parts.large_inputs, 2, &|generator| generator.large())
    }

    /// Small inputs that hold these numbers, or the characters with these codes. Where the limits
    /// generate nothing, they are made from the `small` ones.
    pub fn inputs_holding(&self, literals: &[i64], small: &[Args]) -> Vec<Args> {
        if self.has_generator() {
            return self.inputs(&None, 0, &|generator| generator.holding(literals));
        }
        if !self.has_constraints() {
            return Vec::new();
        }
        plant(literals, small, &|args| {
            self.signature.fit(args.clone()).is_ok_and(|args| self.check_legal(&args).is_ok())
        })
    }

    fn inputs(
        &self,
        own: &Option<Inputs>,
        seed: u64,
        generate: &dyn Fn(&Generator) -> Vec<Args>,
    ) -> Vec<Args> {
        let mut inputs = Vec::new();
        if let Some(Value::List(own)) = own.as_ref().map(|own| own(&mut Rng::new(seed))) {
            inputs.extend(own.into_iter().map(|input| self.signature.spread(input)));
        }
        if self.has_generator() {
            inputs.extend(generate(&Generator {
                limits: &self.parts.limits,
                adjust: &|rng, args| {
                    Some(self.signature.spread(self.parts.adjust.as_ref()?(rng, args)))
                },
                is_legal: &|args| self.check_legal(args).is_ok(),
            }));
        }
        inputs
    }
}
