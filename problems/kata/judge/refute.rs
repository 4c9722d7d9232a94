//! Tries to disprove "only such inputs fail", with inputs that are like the failing ones but not
//! such.

use std::collections::HashSet;

use super::corpus::inputs;
use super::trial::Trial;
use crate::kata::problem::Case;
use crate::kata::rng::Rng;
use crate::kata::value::Value;

const TRIES: usize = 3000;
const MOST_RUN: usize = 500;
/// A claim that fewer inputs than this could test is not made.
const FEWEST_RUN: usize = 20;
const LARGEST_SEED: usize = 400;

pub fn survives(trial: &Trial, failing: &[&Case], is_such: &dyn Fn(&Case) -> bool) -> bool {
    let (problem, rng) = (trial.problem, &mut Rng::new(6));
    let seeds: Vec<&Case> =
        failing.iter().copied().filter(|case| problem.size(&case.args) <= LARGEST_SEED).collect();
    let mut pool = Vec::new();
    for arg in seeds.iter().take(50).flat_map(|case| &case.args) {
        arg.each_scalar(&mut |scalar| pool.push(scalar.clone()));
    }
    let (mut others, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..if pool.is_empty() { 0 } else { TRIES } {
        let mut args = rng.pick(&seeds).args.clone();
        for _ in 0..=rng.below(4) {
            let at = rng.below(args.len());
            vary(rng, &mut args[at], &pool);
        }
        let legal =
            problem.signature.fit(args).ok().filter(|args| problem.check_legal(args).is_ok());
        let fresh = legal.filter(|args| others.len() < MOST_RUN && seen.insert(args.clone()));
        others
            .extend(fresh.and_then(|args| problem.solve(args).ok()).filter(|case| !is_such(case)));
    }
    let is_wrong = |at: usize, answer: &Value| !problem.accepts(&others[at], answer);
    others.len() >= FEWEST_RUN
        && trial.runner.run(&inputs(&others), &mut { is_wrong }).is_ok_and(|run| {
            run.answers.len() == others.len()
                && !is_wrong(others.len() - 1, &run.answers[others.len() - 1])
        })
}

/// Adds or drops an item, a row or a column, or changes one value.
fn vary(rng: &mut Rng, value: &mut Value, pool: &[Value]) {
    let items = match value {
        Value::List(items) if !items.is_empty() => items,
        Value::Int(number) => {
            let (other, step) =
                (rng.pick(pool).as_int().unwrap_or(0), i64::from(rng.range(-2..=2)));
            *number = rng.pick(&[other, other, *number + step, number.abs(), *number / 2]);
            return;
        }
        Value::Char(_) => return *value = rng.pick(pool),
        _ => return,
    };
    let (row, cols) = (rng.below(items.len()), items[0].items().len());
    let grow = |rng: &mut Rng, items: &mut Vec<Value>, at: usize| {
        let mut copy = rng.pick(items);
        (0..rng.below(2 * copy.cells() + 1)).for_each(|_| change_one(rng, &mut copy, pool));
        items.insert(at.min(items.len()), copy);
    };
    match rng.below(5) {
        0 => drop(items.remove(row)),
        1 => {
            let at = rng.below(items.len() + 1);
            grow(rng, items, at);
        }
        choice @ (2 | 3) if cols > 0 => {
            let at = rng.below(cols + choice % 2);
            for row in items {
                match row {
                    Value::List(cells) if choice == 3 && !cells.is_empty() => grow(rng, cells, at),
                    Value::List(cells) if at < cells.len() => drop(cells.remove(at)),
                    _ => {}
                }
            }
        }
        _ => change_one(rng, &mut items[row], pool),
    }
}

fn change_one(rng: &mut Rng, value: &mut Value, pool: &[Value]) {
    match value {
        Value::List(items) if !items.is_empty() => {
            let at = rng.below(items.len());
            change_one(rng, &mut items[at], pool);
        }
        scalar => vary(rng, scalar, pool),
    }
}
