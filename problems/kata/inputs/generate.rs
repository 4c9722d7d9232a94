//! The inputs that a problem's limits give it. `notes/guide/inputs.md` describes each set.

use std::collections::HashSet;

use super::limit::{Kind, Limit, SMALL_AMOUNT};
use super::random::Place;
use super::style::{Order, Scale, Style, Values};
use super::tiny::product;
use crate::kata::rng::Rng;
use crate::kata::value::{Args, Value};

const TINY: usize = 600;
/// How many values a scalar takes in the tiny inputs, when it stands beside a collection.
const TINY_SCALARS: usize = 4;
const FOR_EACH_LITERAL: usize = 60;
/// A literal may be legal only in some places, such as the weights of the edges.
const PLACES_TRIED: usize = 6;
/// Inputs with a larger argument than this are seldom repeated, and dear to remember.
const LARGEST_COMPARED: usize = 1000;

/// How many small inputs there are of each style.
const SMALL: [(usize, Values, Order); 9] = [
    (200, Values::Few(2), Order::Shuffled),
    (250, Values::Few(3), Order::Shuffled),
    (100, Values::Few(5), Order::Shuffled),
    (300, Values::NearZero, Order::Shuffled),
    (150, Values::Edges, Order::Shuffled),
    (220, Values::Kin, Order::Shuffled),
    (100, Values::Any, Order::Shuffled),
    (50, Values::Few(3), Order::Runs),
    (30, Values::NearZero, Order::Rising),
];

const MEDIUM_LENGTHS: [usize; 5] = [10, 14, 25, 60, 300];
const MEDIUM: [(Values, Order); 8] = [
    (Values::Few(2), Order::Shuffled),
    (Values::Few(3), Order::Runs),
    (Values::Few(5), Order::Shuffled),
    (Values::NearZero, Order::Shuffled),
    (Values::NearZero, Order::Falling),
    (Values::Edges, Order::Shuffled),
    (Values::Kin, Order::Runs),
    (Values::Any, Order::Shuffled),
];

/// Between the medium and the full sizes, and not round.
const ODD: [(usize, Values); 2] = [(1025, Values::NearZero), (8191, Values::Any)];

const FULL: [(Scale, Values, Order); 6] = [
    (Scale::Full, Values::Any, Order::Shuffled),
    (Scale::Full, Values::Any, Order::Rising),
    (Scale::Full, Values::Any, Order::Falling),
    (Scale::Full, Values::Lowest, Order::Shuffled),
    (Scale::Full, Values::Highest, Order::Shuffled),
    (Scale::Full, Values::Few(2), Order::Shuffled),
];
/// For a limit with two directions to grow in.
const LOPSIDED: [(Scale, Values, Order); 2] =
    [(Scale::Wide, Values::Any, Order::Shuffled), (Scale::Tall, Values::Any, Order::Shuffled)];

pub struct Generator<'a> {
    pub limits: &'a [Limit],
    /// The input as the problem would have it, if it has a say.
    pub adjust: &'a dyn Fn(&mut Rng, &[Value]) -> Option<Args>,
    pub is_legal: &'a dyn Fn(&[Value]) -> bool,
}

/// What becomes of a legal input once `adjust` has made another from it.
#[derive(Clone, Copy, PartialEq)]
enum Original {
    Kept,
    Replaced,
}

impl Generator<'_> {
    pub fn small(&self) -> Vec<Args> {
        let rng = &mut Rng::new(3);
        let mut inputs = self.tiny();
        for (count, values, order) in SMALL {
            inputs.extend((0..count).map(|_| self.random(rng, Scale::Small, values, order)));
        }
        self.finish(rng, inputs, Original::Kept)
    }

    /// Small inputs that hold these numbers, or the characters with these codes.
    pub fn holding(&self, literals: &[i64]) -> Vec<Args> {
        let rng = &mut Rng::new(5);
        let mut inputs = Vec::new();
        for _ in 0..tries_for(literals) {
            inputs.push(self.random(rng, Scale::Small, Values::Given(literals), Order::Shuffled));
        }
        self.finish(rng, inputs, Original::Kept)
    }

    pub fn large(&self) -> Vec<Args> {
        let rng = &mut Rng::new(4);
        let mut inputs = Vec::new();
        for length in MEDIUM_LENGTHS {
            for (values, order) in MEDIUM {
                inputs.push(self.random(rng, Scale::Medium(length), values, order));
            }
        }
        for (scale, values, order) in FULL {
            inputs.push(self.random(rng, scale, values, order));
        }
        if self.limits.iter().any(has_two_directions) {
            for (scale, values, order) in LOPSIDED {
                inputs.push(self.random(rng, scale, values, order));
            }
        }
        let mut inputs = self.finish(rng, inputs, Original::Replaced);

        let mut odd = Vec::new();
        for (length, values) in ODD {
            odd.push(self.random(rng, Scale::Medium(length), values, Order::Shuffled));
        }
        inputs.extend(self.finish(rng, odd, Original::Replaced));
        inputs
    }

    /// Every combination of the first few values of each argument. The collections share the room
    /// that the scalars leave, and the scalars share it all if there is no collection.
    fn tiny(&self) -> Vec<Args> {
        let scalars = self.limits.iter().filter(|limit| limit.is_scalar()).count() as u32;
        let collections = self.limits.len() as u32 - scalars;
        let share = if collections == 0 {
            share_of(TINY.min(16 << (2 * scalars)), scalars)
        } else {
            share_of(TINY / TINY_SCALARS.pow(scalars), collections)
        };
        let mut choices = Vec::new();
        for limit in self.limits {
            let mut most = if limit.is_scalar() && collections > 0 { TINY_SCALARS } else { share };
            if matches!(limit.kind, Kind::Amount) {
                most = most.min(limit.small.unwrap_or(SMALL_AMOUNT).max(1));
            }
            choices.push(limit.tiny(most, Place::Top));
        }
        product(&choices)
    }

    fn random(&self, rng: &mut Rng, scale: Scale, values: Values, order: Order) -> Args {
        let style = Style { scale, values, order, seed: rng.below(usize::MAX) as u64 };
        let mut args = Vec::new();
        for limit in self.limits {
            // An amount is a target or a count, which has no reason to be one of the items.
            let values = match (&limit.kind, scale) {
                _ if self.limits.len() == 1 || values == Values::Highest => values,
                (Kind::Amount, Scale::Small | Scale::Medium(_)) => Values::Any,
                (Kind::Amount, _) => rng.pick(&[Values::Any, Values::Highest]),
                (Kind::Int, _) if rng.chance(30) => Values::NearZero,
                _ => values,
            };
            args.push(limit.random(rng, &Style { values, ..style }, Place::Top));
        }
        args
    }

    /// Adjusts each input, and drops the illegal ones and the repeats.
    fn finish(&self, rng: &mut Rng, inputs: Vec<Args>, original: Original) -> Vec<Args> {
        let mut kept = Vec::new();
        for args in inputs {
            let adjusted = (self.adjust)(rng, &args).filter(|adjusted| (self.is_legal)(adjusted));
            let is_wanted = original == Original::Kept || adjusted.is_none();
            if is_wanted && (self.is_legal)(&args) {
                kept.push(args);
            }
            kept.extend(adjusted);
        }
        let mut seen = HashSet::new();
        kept.retain(|args| {
            args.iter().any(|arg| arg.cells() > LARGEST_COMPARED) || seen.insert(args.clone())
        });
        kept
    }
}

/// Legal copies of some `hosts`, each with one integer changed to one of the `literals`. This serves
/// a problem whose limits generate nothing.
pub fn plant(literals: &[i64], hosts: &[Args], is_legal: &dyn Fn(&Args) -> bool) -> Vec<Args> {
    let rng = &mut Rng::new(5);
    let mut inputs = Vec::new();
    if hosts.is_empty() {
        return inputs;
    }
    for turn in 0..tries_for(literals) {
        let literal = literals[turn % literals.len()];
        let host = rng.pick(hosts);
        inputs.extend((0..PLACES_TRIED).map(|_| planted(rng, &host, literal)).find(is_legal));
    }
    inputs
}

fn planted(rng: &mut Rng, host: &Args, literal: i64) -> Args {
    let mut args = host.clone();
    let mut integers = integers_in(&mut args);
    if !integers.is_empty() {
        let at = rng.below(integers.len());
        *integers[at] = literal;
    }
    args
}

fn integers_in(values: &mut [Value]) -> Vec<&mut i64> {
    let mut integers = Vec::new();
    for value in values {
        match value {
            Value::Int(integer) => integers.push(integer),
            Value::List(items) => integers.extend(integers_in(items)),
            _ => {}
        }
    }
    integers
}

fn tries_for(literals: &[i64]) -> usize {
    (literals.len() * FOR_EACH_LITERAL).min(TINY)
}

/// How many values each of some arguments may take, so that their combinations fit in `room`.
fn share_of(room: usize, arguments: u32) -> usize {
    (room as f64).powf(1.0 / f64::from(arguments)).max(2.0) as usize
}

fn has_two_directions(limit: &Limit) -> bool {
    match &limit.kind {
        Kind::Matrix { is_square, .. } => !is_square,
        Kind::List(item) => !item.is_scalar() && item.high > 2,
        Kind::Tree(_) => true,
        _ => false,
    }
}
