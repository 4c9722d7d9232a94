//! The inputs that a problem's limits give it. `notes/guide/inputs.md` describes each set.

use std::collections::HashSet;

use super::limit::{Kind, Limit};
use super::random::Place;
use super::style::{Order, Scale, Style, Values};
use super::tiny::product;
use crate::kata::rng::Rng;
use crate::kata::value::{Args, Value};

const TINY: usize = 600;
const TINY_SCALARS: usize = 4;
const FOR_EACH_LITERAL: usize = 60;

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

impl Generator<'_> {
    pub fn small(&self) -> Vec<Args> {
        let rng = &mut Rng::new(3);
        let mut inputs = self.tiny();
        for (count, values, order) in SMALL {
            inputs.extend((0..count).map(|_| self.random(rng, Scale::Small, values, order)));
        }
        self.finish(rng, inputs, true)
    }

    /// Small inputs that hold these numbers, or the characters with these codes.
    pub fn holding(&self, literals: &[i64]) -> Vec<Args> {
        let rng = &mut Rng::new(5);
        let count = (literals.len() * FOR_EACH_LITERAL).min(TINY);
        let random = |_| self.random(rng, Scale::Small, Values::Given(literals), Order::Shuffled);
        let inputs = (0..count).map(random).collect();
        self.finish(rng, inputs, true)
    }

    pub fn large(&self) -> Vec<Args> {
        let (rng, mut inputs) = (&mut Rng::new(4), Vec::new());
        for length in MEDIUM_LENGTHS {
            for (values, order) in MEDIUM {
                inputs.push(self.random(rng, Scale::Medium(length), values, order));
            }
        }
        let has_two_directions = |limit: &Limit| match &limit.kind {
            Kind::Matrix { is_square, .. } => !is_square,
            Kind::List(item) => !item.is_scalar() && item.high > 2,
            kind => matches!(kind, Kind::Tree(_)),
        };
        let lopsided = LOPSIDED.into_iter().filter(|_| self.limits.iter().any(has_two_directions));
        for (scale, values, order) in FULL.into_iter().chain(lopsided) {
            inputs.push(self.random(rng, scale, values, order));
        }
        let mut inputs = self.finish(rng, inputs, false);
        let odd = ODD.map(|(length, values)| {
            self.random(rng, Scale::Medium(length), values, Order::Shuffled)
        });
        inputs.extend(self.finish(rng, odd.into(), false));
        inputs
    }

    fn tiny(&self) -> Vec<Args> {
        let scalars = self.limits.iter().filter(|limit| limit.is_scalar()).count() as u32;
        let collections = self.limits.len() as u32 - scalars;
        let (room, sharing) = match collections {
            0 => (TINY.min(16 << (2 * scalars)), scalars),
            _ => (TINY / TINY_SCALARS.pow(scalars), collections),
        };
        let share = (room as f64).powf(1.0 / f64::from(sharing)).max(2.0) as usize;
        let choices = |limit: &Limit| {
            let most = if limit.is_scalar() && collections > 0 { TINY_SCALARS } else { share };
            let small =
                if matches!(limit.kind, Kind::Amount) { limit.small.unwrap_or(12) } else { most };
            limit.tiny(most.min(small.max(1)), Place::Top)
        };
        product(&self.limits.iter().map(choices).collect::<Vec<_>>())
    }

    fn random(&self, rng: &mut Rng, scale: Scale, values: Values, order: Order) -> Args {
        let style = Style { scale, values, order, seed: rng.below(usize::MAX) as u64 };
        let argument = |limit: &Limit| {
            // An amount is a target or a count, which has no reason to be one of the items.
            let values = match (&limit.kind, scale) {
                _ if self.limits.len() == 1 || values == Values::Highest => values,
                (Kind::Amount, Scale::Small | Scale::Medium(_)) => Values::Any,
                (Kind::Amount, _) => rng.pick(&[Values::Any, Values::Highest]),
                (Kind::Int, _) if rng.chance(30) => Values::NearZero,
                _ => values,
            };
            limit.random(rng, &Style { values, ..style }, Place::Top)
        };
        self.limits.iter().map(argument).collect()
    }

    fn finish(&self, rng: &mut Rng, inputs: Vec<Args>, are_small: bool) -> Vec<Args> {
        let mut kept = Vec::new();
        for args in inputs {
            let adjusted = (self.adjust)(rng, &args);
            let is_replaced = adjusted.as_ref().is_some_and(|adjusted| (self.is_legal)(adjusted));
            kept.extend(((are_small || !is_replaced) && (self.is_legal)(&args)).then_some(args));
            kept.extend(adjusted.filter(|_| is_replaced));
        }
        let mut seen = HashSet::new();
        kept.retain(|args| args.iter().any(|arg| arg.cells() > 1000) || seen.insert(args.clone()));
        kept
    }
}
