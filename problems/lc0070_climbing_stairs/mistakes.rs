//! Wrong versions of LC 70. The note gives the reason for each.

use crate::kata::prelude::*;

/// The recurrence as it stands.
pub fn recurses_without_a_memo(n: i32) -> i32 {
    step();
    if n <= 1 {
        return 1;
    }
    // Wrong: both calls work out the same lower steps.
    recurses_without_a_memo(n - 1) + recurses_without_a_memo(n - 2)
}

/// Starts as Fibonacci's numbers do.
pub fn ground_has_no_way(n: i32) -> i32 {
    let (mut below, mut here) = (0, 1); // Wrong: standing still is one way to be at step 0.
    for _ in 2..=n {
        (below, here) = (here, below + here);
    }
    here
}

/// Writes the first two answers into a table.
pub fn seeds_step_two(n: i32) -> i32 {
    let mut ways = vec![0; n as usize + 1];
    (ways[1], ways[2]) = (1, 2); // Wrong: there is no entry 2 when n is 1.
    for i in 3..ways.len() {
        ways[i] = ways[i - 1] + ways[i - 2];
    }
    ways[n as usize]
}
