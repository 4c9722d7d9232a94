//! The style of one random input. All its arguments share it, so that they bear on each other.

use super::limit::{Kind, Limit};
use crate::kata::rng::Rng;

const SMALL_AMOUNT: usize = 12;

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub scale: Scale,
    pub values: Values<'a>,
    pub order: Order,
    /// Equal limits get equal palettes from it.
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    /// About this many items.
    Medium(usize),
    Full,
    /// One long row, few long items, or a tree that is a chain.
    Wide,
    /// One long column, many short items, or a chain the other way.
    Tall,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Values<'a> {
    /// This many of the limit's few values.
    Few(usize),
    NearZero,
    /// 0, -1, 1, and both limits with their neighbours.
    Edges,
    /// Any one value, and those that a slip takes for it: its neighbours and its other case.
    Kin,
    Any,
    Lowest,
    Highest,
    /// One of these numbers or characters, and two of the few values.
    Given(&'a [i64]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Shuffled,
    Rising,
    Falling,
    /// Each value tends to repeat the one before it.
    Runs,
}

impl Limit {
    /// The numbers for `count` scalars of this limit.
    pub(super) fn numbers(
        &self,
        rng: &mut Rng,
        style: &Style,
        count: usize,
        is_distinct: bool,
    ) -> Vec<i64> {
        let (low, high) = (self.low, self.highest(style.scale));
        let mut palette = self.palette(style, high);
        let (from, to) = match style.values {
            Values::Any => (low, high),
            _ => {
                let reach = if is_distinct { count as i64 } else { 0 }.max(match style.scale {
                    Scale::Small => 6,
                    Scale::Medium(length) => length as i64,
                    _ => 1000,
                });
                let centre = match style.values {
                    Values::Lowest => low,
                    Values::Highest => high,
                    _ => 0.clamp(low, high),
                };
                (low.max(centre.saturating_sub(reach)), high.min(centre.saturating_add(reach)))
            }
        };
        let mut numbers = Vec::with_capacity(count);
        if is_distinct {
            rng.shuffle(&mut palette);
            let others = rng.distinct_longs(count + palette.len(), from..=to);
            numbers.extend(&palette);
            numbers.extend(others.into_iter().filter(|other| !palette.contains(other)));
            numbers.truncate(count);
            rng.shuffle(&mut numbers);
        }
        while !is_distinct && numbers.len() < count {
            numbers.push(match numbers.last() {
                Some(&last) if style.order == Order::Runs && rng.chance(80) => last,
                _ if palette.is_empty() => rng.long(from, to),
                _ => palette[rng.below(palette.len())],
            });
        }
        match style.order {
            Order::Rising => numbers.sort_unstable(),
            Order::Falling => numbers.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        numbers
    }

    fn highest(&self, scale: Scale) -> i64 {
        let most = match (&self.kind, scale) {
            (Kind::Amount, Scale::Small) => self.small.unwrap_or(SMALL_AMOUNT),
            (Kind::Amount, Scale::Medium(length)) => 4 * length,
            _ => return self.high,
        };
        (most as i64).clamp(self.low, self.high)
    }

    /// The values to choose among, or none for a style that takes a range.
    fn palette(&self, style: &Style, high: i64) -> Vec<i64> {
        let (rng, low) = (&mut Rng::new(style.seed), self.low);
        let mut some_of = |mut values: Vec<i64>, count: usize| {
            values.retain(|value| (low..=high).contains(value));
            rng.shuffle(&mut values);
            values.truncate(count);
            values
        };
        let mut palette = match style.values {
            Values::NearZero | Values::Any => Vec::new(),
            Values::Few(count) => some_of(self.few_values(count.max(3)), count),
            Values::Lowest => vec![low],
            Values::Highest => vec![high],
            Values::Edges => some_of(vec![low, low, low + 1, -1, 0, 0, 1, high - 1, high, high], 4),
            Values::Kin => {
                let one = Rng::new(!style.seed).long(low, high);
                let mut kin = vec![one.saturating_sub(1), one.saturating_add(1)];
                match &self.kind {
                    Kind::Letter(alphabet) => {
                        let twin = |bit| char::from_u32(alphabet[one as usize] as u32 ^ bit);
                        kin.extend(
                            [32, 64, 96].into_iter().filter_map(|bit| self.place_of(twin(bit)?)),
                        );
                    }
                    _ => kin.extend([-one, one / 10, one % 10, one % 100]),
                }
                [vec![one], some_of(kin, 2)].concat()
            }
            Values::Given(given) => {
                let own = |&number: &i64| match self.kind {
                    Kind::Letter(_) => self.place_of(char::from_u32(number.try_into().ok()?)?),
                    _ => Some(number),
                };
                let chosen = some_of(given.iter().filter_map(own).collect(), 1);
                [chosen, some_of(self.few_values(3), 2)].concat()
            }
        };
        palette.sort_unstable();
        palette.dedup();
        palette
    }
}
