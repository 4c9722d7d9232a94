//! Words that agree only when one is shifted.

use crate::kata::prelude::*;

pub fn far_out_of_step(rng: &mut Rng) -> Vec<(String, String)> {
    strings::far_out_of_step(rng, 500)
}
