//! One problem with its types erased, so that the judge and the commands serve every shape.

#[macro_use]
mod macros;

pub mod builder;
mod function;
pub mod grid;
pub mod picture;
pub mod rng;
mod signature;
pub mod squares;
pub mod trace;

use std::fmt::Display;
use std::ops::RangeInclusive;

pub use function::Function;
pub use signature::Signature;

use super::value::{Args, Value};
use builder::{Table, Written};
use rng::Rng;
use trace::Trace;

type OnInput<T> = Box<dyn Fn(&[Value]) -> T + Send + Sync>;
type OnAnswer<T> = Box<dyn Fn(&[Value], &Value) -> Option<T> + Send + Sync>;
type Objection = Box<dyn Fn(&[Value], &Value, &Value) -> Option<Result<(), String>> + Send + Sync>;
type Generator = Box<dyn Fn(&mut Rng) -> Vec<Args> + Send + Sync>;

pub struct Problem {
    /// The name that finds it in all three folders, such as `lc0174_dungeon_game`.
    pub module: &'static str,
    /// The study note, in Markdown.
    pub note: &'static str,
    pub signature: Signature,
    pub solution: Function,
    pub rows: Table,
    pub mistakes: Vec<Mistake>,
    pub full_table: Option<Function>,
    pub oracle: Option<Function>,
    pub trace: Option<OnInput<Trace>>,
    constraints: Option<OnInput<Result<(), String>>>,
    small_inputs: Option<Generator>,
    large_inputs: Option<Generator>,
    accepts: Option<Objection>,
    symptom: Option<OnAnswer<String>>,
}

/// A wrong version. Its reason, in both languages, is in the note.
#[allow(dead_code, reason = "only tests compare the witness with the code")]
pub struct Mistake {
    pub id: &'static str,
    /// The name of the smallest table row that exposes it.
    pub witness: &'static str,
    /// What the variant answers on the witness.
    pub gives: Value,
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

    pub fn has_constraints(&self) -> bool {
        self.constraints.is_some()
    }

    /// Names the place and the constraint that an illegal input breaks.
    pub fn check_legal(&self, args: &[Value]) -> Result<(), String> {
        self.constraints.as_ref().map_or(Ok(()), |check| check(args))
    }

    /// Reads a legal input from LeetCode's text form.
    pub fn read_input(&self, text: &str) -> Result<Args, String> {
        let args = self.signature.read(text)?;
        self.check_legal(&args)?;
        Ok(args)
    }

    /// A row of the table, with the answer that the table gives.
    pub fn row(&self, name: &str) -> Result<Case, String> {
        let missing = || format!("tests/cases/{}.rs has no row named {name}", self.module);
        let (written, expected) = (self.rows.build)(name).ok_or_else(missing)?;
        let args = match written {
            Written::Text(text) => self.read_input(text),
            Written::Built(args) => self.check_legal(&args).map(|()| args),
        };
        let illegal = |why| format!("row {name} of tests/cases/{}.rs: {why}", self.module);
        Ok(Case { args: args.map_err(illegal)?, expected })
    }

    pub fn table(&self) -> Result<Vec<Case>, String> {
        self.rows.names.iter().map(|name| self.row(name)).collect()
    }

    /// The input of the first row, which `table!` requires.
    pub fn example(&self) -> Result<Args, String> {
        self.row(self.rows.names[0]).map(|case| case.args)
    }

    /// An input with the answer that the solution gives.
    pub fn solve(&self, args: Args) -> Result<Case, String> {
        let failed =
            |why| format!("problems/{}/solution.rs failed on an input: {why}", self.module);
        Ok(Case { expected: self.solution.call(&args).map_err(failed)?, args })
    }

    /// Exhaustive and seeded inputs that a brute force answers at once.
    pub fn small_inputs(&self) -> Vec<Args> {
        self.small_inputs.as_ref().map_or(Vec::new(), |generate| generate(&mut Rng::new(1)))
    }

    /// Seeded and shaped inputs, up to the full size.
    pub fn large_inputs(&self) -> Vec<Args> {
        self.large_inputs.as_ref().map_or(Vec::new(), |generate| generate(&mut Rng::new(2)))
    }

    pub fn accepts(&self, case: &Case, got: &Value) -> bool {
        self.ruling(case, got).map_or_else(|| *got == case.expected, |ruling| ruling.is_ok())
    }

    /// Why an answer is wrong, where many answers are right and `expected` alone does not show it.
    pub fn objection(&self, case: &Case, got: &Value) -> Option<String> {
        self.ruling(case, got)?.err()
    }

    fn ruling(&self, case: &Case, got: &Value) -> Option<Result<(), String>> {
        self.accepts.as_ref()?(&case.args, &case.expected, got)
    }

    /// What a wrong answer has in common with the others that the same mistake could give.
    pub fn symptom(&self, args: &[Value], got: &Value) -> Option<String> {
        self.symptom.as_ref()?(args, got)
    }
}

/// Checks one constraint, as in `within("n", n, 1..=45)`.
pub fn within<T: PartialOrd + Display>(
    what: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, but must be from {} to {}", range.start(), range.end()))
}
