//! Values on both sides of each power of two.

use crate::kata::prelude::*;

pub fn around_powers_of_two(_: &mut Rng) -> Vec<i32> {
    (13..=33).chain([63, 64, 65, 255, 256, 257]).collect()
}
