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

pub mod lc0039_combination_sum;
pub mod lc0055_jump_game;
pub mod lc0056_merge_intervals;
pub mod lc0057_insert_interval;
pub mod lc0062_unique_paths;
pub mod lc0063_unique_paths_ii;
pub mod lc0064_minimum_path_sum;
pub mod lc0078_subsets;
pub mod lc0079_word_search;
pub mod lc0120_triangle;
pub mod lc0133_clone_graph;
pub mod lc0174_dungeon_game;
pub mod lc0200_number_of_islands;
pub mod lc0207_course_schedule;
pub mod lc0208_implement_trie_prefix_tree;
pub mod lc0210_course_schedule_ii;
pub mod lc0211_design_add_and_search_words_data_structure;
pub mod lc0212_word_search_ii;
pub mod lc0221_maximal_square;
pub mod lc0252_meeting_rooms;
pub mod lc0253_meeting_rooms_ii;
pub mod lc0261_graph_valid_tree;
pub mod lc0269_alien_dictionary;
pub mod lc0323_number_of_connected_components_in_an_undirected_graph;
pub mod lc0417_pacific_atlantic_water_flow;
pub mod lc0435_non_overlapping_intervals;
pub mod lc0684_redundant_connection;
pub mod lc0743_network_delay_time;
pub mod lc0787_cheapest_flights_within_k_stops;
pub mod lc0931_minimum_falling_path_sum;
pub mod lc0994_rotting_oranges;
pub mod lc1143_longest_common_subsequence;
pub mod lc1277_count_square_submatrices;

static DECLARATIONS: &[fn() -> Box<Problem>] = &[
    lc0039_combination_sum::problem,
    lc0055_jump_game::problem,
    lc0056_merge_intervals::problem,
    lc0057_insert_interval::problem,
    lc0062_unique_paths::problem,
    lc0063_unique_paths_ii::problem,
    lc0064_minimum_path_sum::problem,
    lc0078_subsets::problem,
    lc0079_word_search::problem,
    lc0120_triangle::problem,
    lc0133_clone_graph::problem,
    lc0174_dungeon_game::problem,
    lc0200_number_of_islands::problem,
    lc0207_course_schedule::problem,
    lc0208_implement_trie_prefix_tree::problem,
    lc0210_course_schedule_ii::problem,
    lc0211_design_add_and_search_words_data_structure::problem,
    lc0212_word_search_ii::problem,
    lc0221_maximal_square::problem,
    lc0252_meeting_rooms::problem,
    lc0253_meeting_rooms_ii::problem,
    lc0261_graph_valid_tree::problem,
    lc0269_alien_dictionary::problem,
    lc0323_number_of_connected_components_in_an_undirected_graph::problem,
    lc0417_pacific_atlantic_water_flow::problem,
    lc0435_non_overlapping_intervals::problem,
    lc0684_redundant_connection::problem,
    lc0743_network_delay_time::problem,
    lc0787_cheapest_flights_within_k_stops::problem,
    lc0931_minimum_falling_path_sum::problem,
    lc0994_rotting_oranges::problem,
    lc1143_longest_common_subsequence::problem,
    lc1277_count_square_submatrices::problem,
];
