//! Wrong versions of LC 174. The note gives the reason for each.

/// Finds the path that ends with the most health.
pub fn maximize_health(dungeon: Vec<Vec<i32>>) -> i32 {
    let cols = dungeon[0].len();
    let mut total = vec![i32::MIN; cols + 1];
    total[1] = 0;
    for row in &dungeon {
        for c in 1..=cols {
            total[c] = total[c].max(total[c - 1]) + row[c - 1]; // Wrong: a total hides the dips.
        }
    }
    (1 - total[cols]).max(1)
}

/// Fills from the start, and keeps the arrival that has needed the least so far.
pub fn forward_dp(dungeon: Vec<Vec<i32>>) -> i32 {
    let cols = dungeon[0].len();
    // The lowest running total on the way, then the running total on arrival.
    let mut best = vec![(i32::MIN, 0); cols + 1];
    best[1] = (0, 0);
    for row in &dungeon {
        for c in 1..=cols {
            let enter =
                |(low, total): (i32, i32)| (low.min(total + row[c - 1]), total + row[c - 1]);
            best[c] = enter(best[c]).max(enter(best[c - 1])); // Wrong: drops a richer arrival.
        }
    }
    1 - best[cols].0
}

/// Lets the health needed fall below 1.
pub fn missing_clamp(dungeon: Vec<Vec<i32>>) -> i32 {
    let cols = dungeon[0].len();
    let mut need = vec![i32::MAX; cols + 1];
    need[cols - 1] = 1;
    for row in dungeon.iter().rev() {
        for c in (0..cols).rev() {
            need[c] = need[c].min(need[c + 1]) - row[c]; // Wrong: no `.max(1)`.
        }
    }
    need[0]
}

/// Prepares for the worse exit.
pub fn max_of_next(dungeon: Vec<Vec<i32>>) -> i32 {
    let cols = dungeon[0].len();
    let mut need = vec![1; cols + 1];
    for row in dungeon.iter().rev() {
        for c in (0..cols).rev() {
            let need_next = need[c].max(need[c + 1]); // Wrong: the knight picks the cheaper exit.
            need[c] = (need_next - row[c]).max(1);
        }
    }
    need[0]
}

/// Asks for no health after the last room.
pub fn wrong_base_case(dungeon: Vec<Vec<i32>>) -> i32 {
    let cols = dungeon[0].len();
    let mut need = vec![i32::MAX; cols + 1];
    need[cols - 1] = 0; // Wrong: the knight must leave the last room with 1.
    for row in dungeon.iter().rev() {
        for c in (0..cols).rev() {
            need[c] = (need[c].min(need[c + 1]) - row[c]).max(1);
        }
    }
    need[0]
}
