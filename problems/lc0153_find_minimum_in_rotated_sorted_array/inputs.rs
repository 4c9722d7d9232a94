//! Every rotation of the short arrays.

use crate::kata::prelude::*;

pub fn every_rotation(_: &mut Rng) -> Grid {
    rotated::every(17)
}
