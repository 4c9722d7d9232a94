//! LeetCode problems as katas. Each module exports `Solution`, with LeetCode's signature, and
//! `mistakes`, the wrong versions that learners write.

#[macro_use]
mod kata;

problems! {
    lc0062_unique_paths,
    lc0063_unique_paths_ii,
    lc0064_minimum_path_sum,
    lc0120_triangle,
    lc0174_dungeon_game,
    lc0210_course_schedule_ii,
    lc0221_maximal_square,
    lc0931_minimum_falling_path_sum,
    lc1143_longest_common_subsequence,
    lc1277_count_square_submatrices,
}

/// The body of the `kata` binary. Use the command, not this function.
#[cfg(not(test))]
#[doc(hidden)]
pub fn run_kata() -> std::process::ExitCode {
    kata::cli::run(&PROBLEMS)
}

#[cfg(test)]
#[path = "../tests/checks/mod.rs"]
mod checks;
