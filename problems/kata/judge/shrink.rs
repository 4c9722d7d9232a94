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
/// Into how many pieces a list is cut, the boldest first.
const PIECES: [usize; 6] = [2, 4, 8, 16, 32, 64];
const EMPTY_CELL: Value = Value::Char('.');

/// The ways to bring a number nearer to zero, the boldest first.
const LOWERINGS: [fn(i64) -> i64; 8] = [
    |_| 0,
    i64::signum,
    |n| n / 10,
    |n| n / 2,
    |n| n / 4 * 2,
    |n| n - n / 8,
    |n| n - n / 64,
    |n| n - n.signum(),
];

/// `first_failing` runs a batch, and gives the index of a candidate that fails in the same way.
pub fn shrink(
    problem: &Problem,
    mut best: Args,
    first_failing: impl Fn(&[Args]) -> Result<Option<usize>, String>,
) -> Result<Args, String> {
    let types = &problem.signature.types;
    let mut cells_run = 0;
    let mut edits = edits_of(types, &best).into_iter();
    for _ in 0..MAX_ROUNDS {
        let tried = edits.by_ref().take(BATCH_CELLS.div_ceil(cells(&best).max(1)));
        let mut batch = candidates(problem, &best, tried);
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

/// What the edits make of `best`, where that is simpler and still legal.
fn candidates(problem: &Problem, best: &[Value], edits: impl Iterator<Item = Edit>) -> Vec<Args> {
    let bar = complexity(problem, best);
    let mut found = Vec::new();
    for edit in edits {
        let edited = edit.apply(&problem.signature.types, best);
        // Lowered values can leave a shape, as when a graph names a node that it lacks.
        if complexity(problem, &edited) < bar
            && let Ok(args) = problem.signature.fit(edited)
            && problem.check_legal(&args).is_ok()
        {
            found.push(args);
        }
    }
    found
}

/// A smaller input is simpler, and so is one of the same size with lower values.
fn complexity(problem: &Problem, args: &[Value]) -> (usize, u128) {
    (problem.size(args), distance(args))
}

/// A lone list or tree with repeats, renumbered so that its nodes can be told apart, if legal.
pub fn numbered(problem: &Problem, args: &[Value]) -> Option<Args> {
    if !matches!(problem.signature.types[0].glue()?.kind, GlueKind::Chain | GlueKind::Tree) {
        return None;
    }
    let values = numbers_in(&args[..1]);
    let has_repeats = BTreeSet::from_iter(&values).len() < values.len();
    if !has_repeats || values.len() > READABLE_CELLS {
        return None;
    }
    let mut numbered = args.to_vec();
    let mut last = 0;
    map_numbers(&mut numbered[..1], &mut |_| {
        last += 1;
        last
    });
    problem.check_legal(&numbered).is_ok().then_some(numbered)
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
    /// Removes items from a list, and lowers the count that follows it. The first list has room for
    /// the items of the others, so it loses as much from its end.
    CutCounted { list: usize, parts: Range<usize> },
    /// Empties some cells of a board whose size is fixed, counted in reading order.
    Blank(Range<usize>),
    /// Removes a value from every list, which keeps two traversals of one tree in step.
    Forget(Value),
    /// Lowers a run of scalars, counted through all the arguments.
    Lower { scalars: Range<usize>, by: fn(i64) -> i64 },
    /// Lowers one number wherever it stands, so that equal keys stay equal.
    LowerEvery { number: i64, by: fn(i64) -> i64 },
    /// Replaces numbers and letters by their rank, which closes the gaps in a graph's labels.
    Renumber { from: i64 },
}

/// Every edit to try, the boldest first.
fn edits_of(types: &[Type], args: &[Value]) -> Vec<Edit> {
    let mut edits = cuts_of(types, args);
    edits.extend(counted_cuts_of(args));
    edits.extend(blanks_of(args));
    let all = numbers_in(args);
    let readable = if all.len() <= READABLE_CELLS { &all[..] } else { &[] };
    let distinct = BTreeSet::from_iter(readable.iter().copied());
    if args.len() > 1 {
        edits.extend(distinct.iter().map(|&number| Edit::Forget(Value::Int(number))));
    }
    edits.push(Edit::Renumber { from: 0 });
    edits.push(Edit::Renumber { from: 1 });
    for by in LOWERINGS {
        edits.push(Edit::Lower { scalars: 0..all.len(), by });
        edits.extend((0..readable.len()).map(|at| Edit::Lower { scalars: at..at + 1, by }));
        edits.extend(distinct.iter().map(|&number| Edit::LowerEvery { number, by }));
    }
    edits
}

fn cuts_of(types: &[Type], args: &[Value]) -> Vec<Edit> {
    let axes: Vec<Vec<usize>> = types.iter().zip(args).map(|(kind, arg)| kind.axes(arg)).collect();
    let is_in_step = axes.len() > 1 && axes.iter().all(|own| own.first() == axes[0].first());
    let mut cuts = Vec::new();
    for count in PIECES {
        for (argument, lengths) in axes.iter().enumerate() {
            for (axis, &length) in lengths.iter().enumerate() {
                for parts in pieces(length, count) {
                    if is_in_step && argument == 0 && axis == 0 {
                        cuts.push(Edit::Cut { argument: None, axis, parts: parts.clone() });
                    }
                    cuts.push(Edit::Cut { argument: Some(argument), axis, parts });
                }
            }
        }
    }
    cuts
}

/// For two lists that are each followed by a count, where no cut of one argument alone is legal.
fn counted_cuts_of(args: &[Value]) -> Vec<Edit> {
    let mut cuts = Vec::new();
    let [Value::List(_), Value::Int(m), Value::List(_), Value::Int(n)] = args else { return cuts };
    for count in PIECES {
        for (list, &counted) in [(0, m), (2, n)] {
            let length = args[list].items().len().min(counted as usize);
            cuts.extend(pieces(length, count).map(|parts| Edit::CutCounted { list, parts }));
        }
    }
    cuts
}

/// For a board that already has an empty cell.
fn blanks_of(args: &[Value]) -> Vec<Edit> {
    let [board] = args else { return Vec::new() };
    if !board.items().iter().any(|row| row.items().contains(&EMPTY_CELL)) {
        return Vec::new();
    }
    let length = board.cells();
    let runs = PIECES.into_iter().chain([length]).flat_map(|count| pieces(length, count));
    runs.map(Edit::Blank).collect()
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
            Self::CutCounted { list, parts } => {
                let count = args[list + 1].as_int().unwrap_or(0);
                args[*list] = types[*list].cut(&args[*list], 0, parts.clone());
                args[list + 1] = Value::Int(count - parts.len() as i64);
                if *list > 0 {
                    let end = args[0].items().len();
                    args[0] = types[0].cut(&args[0], 0, end.saturating_sub(parts.len())..end);
                }
            }
            Self::Blank(cells) => args[0] = blanked(&args[0], cells),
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
                let used = Vec::from_iter(BTreeSet::from_iter(numbers_in(&args)));
                map_numbers(&mut args, &mut |number| {
                    from + used.partition_point(|&other| other < number) as i64
                });
            }
        }
        args
    }
}

fn blanked(board: &Value, cells: &Range<usize>) -> Value {
    let mut rows = Vec::new();
    for (r, row) in board.items().iter().enumerate() {
        let mut row = row.items().to_vec();
        for (at, cell) in (r * row.len()..).zip(&mut row) {
            if cells.contains(&at) {
                *cell = EMPTY_CELL;
            }
        }
        rows.push(Value::List(row));
    }
    Value::List(rows)
}

/// Every number and letter, in reading order, as [`map_numbers`] counts them.
fn numbers_in(values: &[Value]) -> Vec<i64> {
    let mut numbers = Vec::new();
    map_numbers(&mut values.to_vec(), &mut |number| {
        numbers.push(number);
        number
    });
    numbers
}

/// Maps every number. A letter counts from `a` or `A`, and a digit from `0`.
fn map_numbers(values: &mut [Value], map: &mut dyn FnMut(i64) -> i64) {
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

fn map_letter(letter: char, map: &mut dyn FnMut(i64) -> i64) -> char {
    let first = match letter {
        '0'..='9' => '0',
        'A'..='Z' => 'A',
        _ => 'a',
    };
    let mapped = first as i64 + map(letter as i64 - first as i64);
    u32::try_from(mapped).ok().and_then(char::from_u32).unwrap_or(letter)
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
    fn counts_fall_with_their_lists() {
        let input = "[2,5,8,9,0,0,0], 4, [1,3,7], 3";
        let neither_is_empty =
            |args: &Args, _: &Value| args[1] != Value::Int(0) && args[3] != Value::Int(0);
        let shrunk = least("88", input, neither_is_empty);
        assert_eq!(shrunk, "nums1 = [0,0], m = 1, nums2 = [0], n = 1");
    }

    #[test]
    fn a_board_of_fixed_size_is_emptied() {
        let row = r#"["1","2","3","4","5","6","7","8","."]"#;
        let input = format!("[{}]", [row; 9].join(","));
        let shrunk = least("36", &input, |_, is_valid| *is_valid == Value::Bool(false));
        assert_eq!(shrunk.matches(char::is_numeric).count(), 2, "{shrunk}");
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
