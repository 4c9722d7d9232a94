//! LeetCode problems as katas. Each module exports `Solution`, with LeetCode's signature, or the
//! class that the problem asks for.

#[macro_use]
mod kata;

#[cfg(test)]
#[path = "../tests/checks/mod.rs"]
mod checks;

use std::process::ExitCode;
use std::sync::LazyLock;

use kata::problem::Problem;
pub use kata::shape::glue::graph_node::Node;
pub use kata::shape::glue::linked_node::LinkedNode;
pub use kata::shape::glue::list_node::ListNode;
pub use kata::shape::glue::tree_node::TreeNode;

static PROBLEMS: LazyLock<Vec<Problem>> =
    LazyLock::new(|| DECLARATIONS.iter().map(|declare| *declare()).collect());

/// The `kata` command, with the notes read from the source folder. Use the command instead.
#[doc(hidden)]
pub fn run_kata() -> ExitCode {
    kata::cli::run(&PROBLEMS)
}

/// The body of the `kata` binary, which embeds the notes. Use the command instead.
#[doc(hidden)]
pub fn run_kata_with(notes: &'static [(&'static str, &'static str)]) -> ExitCode {
    kata::library::embed(notes);
    run_kata()
}

// `kata sync` writes the rest of this file.

pub mod lc0005_longest_palindromic_substring;
pub mod lc0048_rotate_image;
pub mod lc0053_maximum_subarray;
pub mod lc0054_spiral_matrix;
pub mod lc0062_unique_paths;
pub mod lc0063_unique_paths_ii;
pub mod lc0064_minimum_path_sum;
pub mod lc0070_climbing_stairs;
pub mod lc0072_edit_distance;
pub mod lc0073_set_matrix_zeroes;
pub mod lc0091_decode_ways;
pub mod lc0115_distinct_subsequences;
pub mod lc0120_triangle;
pub mod lc0139_word_break;
pub mod lc0152_maximum_product_subarray;
pub mod lc0174_dungeon_game;
pub mod lc0190_reverse_bits;
pub mod lc0191_number_of_1_bits;
pub mod lc0198_house_robber;
pub mod lc0210_course_schedule_ii;
pub mod lc0213_house_robber_ii;
pub mod lc0221_maximal_square;
pub mod lc0268_missing_number;
pub mod lc0300_longest_increasing_subsequence;
pub mod lc0309_best_time_to_buy_and_sell_stock_with_cooldown;
pub mod lc0338_counting_bits;
pub mod lc0371_sum_of_two_integers;
pub mod lc0516_longest_palindromic_subsequence;
pub mod lc0647_palindromic_substrings;
pub mod lc0931_minimum_falling_path_sum;
pub mod lc1092_shortest_common_supersequence;
pub mod lc1143_longest_common_subsequence;
pub mod lc1277_count_square_submatrices;

static DECLARATIONS: &[fn() -> Box<Problem>] = &[
    lc0005_longest_palindromic_substring::problem,
    lc0048_rotate_image::problem,
    lc0053_maximum_subarray::problem,
    lc0054_spiral_matrix::problem,
    lc0062_unique_paths::problem,
    lc0063_unique_paths_ii::problem,
    lc0064_minimum_path_sum::problem,
    lc0070_climbing_stairs::problem,
    lc0072_edit_distance::problem,
    lc0073_set_matrix_zeroes::problem,
    lc0091_decode_ways::problem,
    lc0115_distinct_subsequences::problem,
    lc0120_triangle::problem,
    lc0139_word_break::problem,
    lc0152_maximum_product_subarray::problem,
    lc0174_dungeon_game::problem,
    lc0190_reverse_bits::problem,
    lc0191_number_of_1_bits::problem,
    lc0198_house_robber::problem,
    lc0210_course_schedule_ii::problem,
    lc0213_house_robber_ii::problem,
    lc0221_maximal_square::problem,
    lc0268_missing_number::problem,
    lc0300_longest_increasing_subsequence::problem,
    lc0309_best_time_to_buy_and_sell_stock_with_cooldown::problem,
    lc0338_counting_bits::problem,
    lc0371_sum_of_two_integers::problem,
    lc0516_longest_palindromic_subsequence::problem,
    lc0647_palindromic_substrings::problem,
    lc0931_minimum_falling_path_sum::problem,
    lc1092_shortest_common_supersequence::problem,
    lc1143_longest_common_subsequence::problem,
    lc1277_count_square_submatrices::problem,
];
