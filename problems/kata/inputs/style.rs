//! The style of one random input. All its arguments share it, so that they bear on each other.

use std::ops::RangeInclusive;

use super::limit::{Kind, Limit, SMALL_AMOUNT};
use crate::kata::rng::Rng;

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
        let palette = self.palette(style);
        let mut numbers = if is_distinct {
            distinct_numbers(rng, count, palette, self.range(style, count))
        } else {
            free_numbers(rng, count, &palette, self.range(style, 0), style.order)
        };
        match style.order {
            Order::Rising => numbers.sort_unstable(),
            Order::Falling => numbers.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        numbers
    }

    /// Where the values that are not from a palette lie. It has room for `distinct` different ones.
    fn range(&self, style: &Style, distinct: usize) -> RangeInclusive<i64> {
        let high = self.highest(style.scale);
        let centre = match style.values {
            Values::Any => return self.low..=high,
            Values::Lowest => self.low,
            Values::Highest => high,
            _ => 0.clamp(self.low, high),
        };
        let usual_reach = match style.scale {
            Scale::Small => 6,
            Scale::Medium(length) => length,
            _ => 1000,
        };
        let reach = usual_reach.max(distinct) as i64;
        self.low.max(centre.saturating_sub(reach))..=high.min(centre.saturating_add(reach))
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
    fn palette(&self, style: &Style) -> Vec<i64> {
        let low = self.low;
        let high = self.highest(style.scale);
        let mut chooser = Chooser { rng: Rng::new(style.seed), allowed: low..=high };
        let mut palette = match style.values {
            Values::NearZero | Values::Any => Vec::new(),
            Values::Few(count) => chooser.some_of(self.few_values(count.max(3)), count),
            Values::Lowest => vec![low],
            Values::Highest => vec![high],
            Values::Edges => {
                chooser.some_of(vec![low, low, low + 1, -1, 0, 0, 1, high - 1, high, high], 4)
            }
            Values::Kin => {
                let one = Rng::new(!style.seed).long(low, high);
                [vec![one], chooser.some_of(self.kin_of(one), 2)].concat()
            }
            Values::Given(given) => {
                let own = given.iter().filter_map(|&literal| self.number_for(literal)).collect();
                [chooser.some_of(own, 1), chooser.some_of(self.few_values(3), 2)].concat()
            }
        };
        palette.sort_unstable();
        palette.dedup();
        palette
    }

    /// The values that a slip takes for this one.
    fn kin_of(&self, one: i64) -> Vec<i64> {
        let mut kin = vec![one.saturating_sub(1), one.saturating_add(1)];
        if let Kind::Letter(alphabet) = &self.kind {
            for case_bits in [32, 64, 96] {
                kin.extend(self.number_for(alphabet[one as usize] as i64 ^ case_bits));
            }
        } else {
            kin.extend([-one, one / 10, one % 10, one % 100]);
        }
        kin
    }

    /// A number as it is, or the place in the alphabet of the letter with this code.
    fn number_for(&self, literal: i64) -> Option<i64> {
        match self.kind {
            Kind::Letter(_) => self.place_of(char::from_u32(literal.try_into().ok()?)?),
            _ => Some(literal),
        }
    }
}

struct Chooser {
    rng: Rng,
    allowed: RangeInclusive<i64>,
}

impl Chooser {
    fn some_of(&mut self, mut values: Vec<i64>, count: usize) -> Vec<i64> {
        values.retain(|value| self.allowed.contains(value));
        self.rng.shuffle(&mut values);
        values.truncate(count);
        values
    }
}

/// The palette first, and then as many from the range as are still needed.
fn distinct_numbers(
    rng: &mut Rng,
    count: usize,
    mut palette: Vec<i64>,
    range: RangeInclusive<i64>,
) -> Vec<i64> {
    rng.shuffle(&mut palette);
    let others = rng.distinct_longs(count + palette.len(), range);
    let mut numbers = palette.clone();
    numbers.extend(others.into_iter().filter(|other| !palette.contains(other)));
    numbers.truncate(count);
    rng.shuffle(&mut numbers);
    numbers
}

/// From the palette, or from the range if there is none.
fn free_numbers(
    rng: &mut Rng,
    count: usize,
    palette: &[i64],
    range: RangeInclusive<i64>,
    order: Order,
) -> Vec<i64> {
    let mut numbers = Vec::with_capacity(count);
    while numbers.len() < count {
        let next = match numbers.last() {
            Some(&last) if order == Order::Runs && rng.chance(80) => last,
            _ if palette.is_empty() => rng.long(*range.start(), *range.end()),
            _ => palette[rng.below(palette.len())],
        };
        numbers.push(next);
    }
    numbers
}
