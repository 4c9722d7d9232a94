//! Every height, since there are so few.

use crate::kata::prelude::*;

pub fn short_staircases(_: &mut Rng) -> Vec<i32> {
    (13..=20).collect()
}

pub fn tall_staircases(_: &mut Rng) -> Vec<i32> {
    (21..=45).collect()
}
