//! Makes a failing input smaller while it stays legal and still fails.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::kata::problem::Problem;
use crate::kata::shape::{GlueKind, Type};
use crate::kata::value::{Args, Value};

const MAX_ROUNDS: usize = 60;
/// Each round starts a process, so candidates go in batches of about this many cells.
const BATCH_CELLS: usize = 100_000;
const TOTAL_CELLS: usize = 1_500_000;
/// Values are lowered one by one only in an input that a person would read.
const READABLE_CELLS: usize = 36;

/// `first_failing` runs a batch, and gives the index of a candidate that fails in the same way.
pub fn shrink(
    problem: &Problem,
    mut best: Args,
    first_failing: impl Fn(&[Args]) -> Result<Option<usize>, String>,
) -> Result<Args, String> {
    let (types, mut cells_run) = (&problem.signature.types, 0);
    let complexity = |args: &[Value]| (problem.size(args), distance(args));
    let mut edits = edits_of(types, &best).into_iter();
    for _ in 0..MAX_ROUNDS {
        let bar = complexity(&best);
        let tried = edits.by_ref().take(BATCH_CELLS.div_ceil(cells(&best).max(1)));
        let mut batch: Vec<Args> = tried.map(|edit| edit.apply(types, &best)).collect();
        batch.retain(|candidate| complexity(candidate) < bar);
        // Lowered values can leave a shape, as when a graph names a node that it lacks.
        let fitted =
            batch.into_iter().filter_map(|candidate| problem.signature.fit(candidate).ok());
        let mut batch: Vec<Args> =
            fitted.filter(|args| problem.check_legal(args).is_ok()).collect();
        let found = if batch.is_empty() { None } else { first_failing(&batch)? };
        // A run ends at its first failure.
        batch.truncate(found.map_or(batch.len(), |index| index + 1));
        cells_run += batch.iter().map(|candidate| cells(candidate)).sum::<usize>();
        if let Some(index) = found {
            best = batch.swap_remove(index);
            edits = edits_of(types, &best).into_iter();
        }
        if edits.len() == 0 || cells_run > TOTAL_CELLS {
            break;
        }
    }
    Ok(best)
}

/// A lone list or tree with repeats, renumbered so that its nodes can be told apart, if legal.
pub fn numbered(problem: &Problem, args: &[Value]) -> Option<Args> {
    problem.signature.types[0]
        .glue()
        .filter(|glue| matches!(glue.kind, GlueKind::Chain | GlueKind::Tree))?;
    let (mut numbered, mut next, mut seen) = (args.to_vec(), 0, BTreeSet::new());
    map_numbers(&mut numbered[..1], &mut |number| {
        seen.insert(number);
        next += 1;
        next
    });
    let has_repeats = seen.len() < next as usize && next as usize <= READABLE_CELLS;
    (has_repeats && problem.check_legal(&numbered).is_ok()).then_some(numbered)
}

fn cells(args: &[Value]) -> usize {
    args.iter().map(Value::cells).sum()
}

/// How far the values are from zero or from the first letter.
fn distance(args: &[Value]) -> u128 {
    let mut distance = 0;
    for arg in args {
        arg.each_scalar(&mut |scalar| {
            distance += match scalar {
                Value::Int(number) => number.unsigned_abs().into(),
                Value::Char(letter) => u128::from(*letter),
                Value::Text(text) => text.chars().map(u128::from).sum(),
                _ => 0,
            }
        });
    }
    distance
}

enum Edit {
    /// Removes some parts of one argument, or the same parts of them all, as its shape sees fit.
    Cut { argument: Option<usize>, axis: usize, parts: Range<usize> },
    /// Removes a value from every list, which keeps two traversals of one tree in step.
    Forget(Value),
    /// Lowers a run of scalars, counted through all the arguments.
    Lower { scalars: Range<usize>, by: fn(i64) -> i64 },
    /// Lowers one number wherever it stands, so that equal keys stay equal.
    LowerEvery { number: i64, by: fn(i64) -> i64 },
    /// Replaces numbers and letters by their rank, which closes the gaps in a graph's labels.
    Renumber { from: i64 },
}

fn edits_of(types: &[Type], args: &[Value]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let axes: Vec<Vec<usize>> = types.iter().zip(args).map(|(kind, arg)| kind.axes(arg)).collect();
    let is_in_step = axes.len() > 1 && axes.iter().all(|own| own.first() == axes[0].first());
    for count in [2, 4, 8, 16, 32, 64] {
        for (argument, lengths) in axes.iter().enumerate() {
            for (axis, &length) in lengths.iter().enumerate() {
                for parts in pieces(length, count) {
                    if is_in_step && argument + axis == 0 {
                        edits.push(Edit::Cut { argument: None, axis, parts: parts.clone() });
                    }
                    edits.push(Edit::Cut { argument: Some(argument), axis, parts });
                }
            }
        }
    }
    let (mut numbers, mut scalars) = (BTreeSet::new(), 0);
    map_numbers(&mut args.to_vec(), &mut |number| {
        scalars += 1;
        numbers.extend((scalars <= READABLE_CELLS).then_some(number));
        number
    });
    if scalars > READABLE_CELLS {
        numbers.clear();
    }
    if args.len() > 1 {
        edits.extend(numbers.iter().map(|&number| Edit::Forget(Value::Int(number))));
    }
    edits.extend([0, 1].map(|from| Edit::Renumber { from }));
    let singles = (0..scalars).filter(|_| scalars <= READABLE_CELLS).map(|at| at..at + 1);
    let runs: Vec<_> = std::iter::once(0..scalars).chain(singles).collect();
    let lowerings: [fn(i64) -> i64; 8] = [
        |_| 0,
        i64::signum,
        |n| n / 10,
        |n| n / 2,
        |n| n / 4 * 2,
        |n| n - n / 8,
        |n| n - n / 64,
        |n| n - n.signum(),
    ];
    for by in lowerings {
        edits.extend(runs.iter().map(|run| Edit::Lower { scalars: run.clone(), by }));
        edits.extend(numbers.iter().map(|&number| Edit::LowerEvery { number, by }));
    }
    edits
}

/// `0..length` in about `parts` pieces, or none if fewer parts already gave single items.
fn pieces(length: usize, parts: usize) -> impl Iterator<Item = Range<usize>> {
    let step = length.div_ceil(parts).max(1);
    let end = if parts > 2 && length <= parts / 2 { 0 } else { length };
    (0..end).step_by(step).rev().map(move |start| start..length.min(start + step))
}

impl Edit {
    fn apply(&self, types: &[Type], args: &[Value]) -> Args {
        let mut args = args.to_vec();
        match self {
            Self::Cut { argument, axis, parts } => {
                for at in argument.map_or(0..args.len(), |at| at..at + 1) {
                    args[at] = types[at].cut(&args[at], *axis, parts.clone());
                }
            }
            Self::Forget(value) => {
                for (arg, kind) in args.iter_mut().zip(types) {
                    if let Some(at) = arg.items().iter().position(|item| item == value)
                        && kind.item().is_some()
                    {
                        *arg = kind.cut(arg, 0, at..at + 1);
                    }
                }
            }
            Self::LowerEvery { number, by } => {
                map_numbers(&mut args, &mut |other| {
                    if other == *number { by(other) } else { other }
                });
            }
            Self::Lower { scalars, by } => {
                let mut at = 0;
                map_numbers(&mut args, &mut |number| {
                    at += 1;
                    if scalars.contains(&(at - 1)) { by(number) } else { number }
                });
            }
            Self::Renumber { from } => {
                let mut used = BTreeSet::new();
                map_numbers(&mut args, &mut |number| {
                    used.insert(number);
                    number
                });
                let used = Vec::from_iter(used);
                map_numbers(&mut args, &mut |number| {
                    from + used.partition_point(|&other| other < number) as i64
                });
            }
        }
        args
    }
}

/// Maps every number. A letter counts from `a` or `A`, and a digit from `0`.
fn map_numbers(values: &mut [Value], map: &mut dyn FnMut(i64) -> i64) {
    fn map_letter(letter: char, map: &mut dyn FnMut(i64) -> i64) -> char {
        let first = match letter {
            '0'..='9' => '0',
            'A'..='Z' => 'A',
            _ => 'a',
        };
        let mapped = first as i64 + map(letter as i64 - first as i64);
        u32::try_from(mapped).ok().and_then(char::from_u32).unwrap_or(letter)
    }
    for value in values {
        match value {
            Value::Int(number) => *number = map(*number),
            Value::Char(letter) => *letter = map_letter(*letter, map),
            Value::Text(text) => {
                *text = text.chars().map(|letter| map_letter(letter, map)).collect()
            }
            Value::List(items) => map_numbers(items, map),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::kata::value::{Args, Value};

    /// The least form of an input that still has some property.
    fn least(number: &str, input: &str, fails: impl Fn(&Args, &Value) -> bool) -> String {
        let problem = crate::repository::problem(number);
        let fails = |args: &Args| fails(args, &problem.solve(args.clone()).unwrap().expected);
        let start = problem.read_input(input).unwrap();
        assert!(fails(&start));
        let shrunk = super::shrink(problem, start, |batch| Ok(batch.iter().position(fails)));
        problem.signature.write(&shrunk.unwrap())
    }

    #[test]
    fn a_tree_loses_subtrees_and_inner_nodes() {
        let has_seven = |args: &Args, _: &Value| args[0].items().contains(&Value::Int(7));
        assert_eq!(least("104", "[1,2,3,4,5,6,9,null,7]", has_seven), "[7]");
        let is_deep = |_: &Args, depth: &Value| depth.as_int() >= Some(3);
        assert_eq!(least("104", "[1,2,3,null,null,6]", is_deep), "[0,null,0,0]");
    }

    #[test]
    fn a_large_target_does_not_keep_a_list_long() {
        let input = "[5,900000000,6,7,8,1000,9], 900001000";
        assert_eq!(least("1", input, |_, _| true), "nums = [0,0], target = 0");
    }

    #[test]
    fn calls_go_and_equal_keys_stay_equal() {
        let input = r#"["LRUCache","put","put","get","get"], [[9],[40,5],[7,8],[3],[7]]"#;
        let hits =
            |_: &Args, answers: &Value| answers.items().iter().any(|one| one.as_int() >= Some(0));
        assert_eq!(least("146", input, hits), r#"["LRUCache","put","get"], [[1],[0,0],[0]]"#);
    }

    #[test]
    fn a_cycle_a_graph_and_two_traversals_stay_legal() {
        let loops = |_: &Args, answer: &Value| *answer == Value::Bool(true);
        assert_eq!(least("141", "[5,6,7,8], 2", loops), "head = [0], pos = 0");
        let has_an_edge = |args: &Args, _: &Value| args[0].items().len() > 1;
        assert_eq!(least("133", "[[2,4],[1,3],[2,4],[1,3]]", has_an_edge), "[[2],[1]]");
        let differ = |args: &Args, _: &Value| args[0] != args[1];
        let shrunk = least("105", "[3,9,20,15,7], [9,3,15,20,7]", differ);
        assert!(
            ["[0,1], inorder = [1,0]", "[1,0], inorder = [0,1]"]
                .iter()
                .any(|end| shrunk.ends_with(end)),
            "{shrunk}"
        );
    }
}
