//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("backtracking_and_tries"),
    page!("graphs"),
    page!("greedy_and_intervals"),
    page!("grid_dp"),
    page!("lc0039_combination_sum"),
    page!("lc0055_jump_game"),
    page!("lc0056_merge_intervals"),
    page!("lc0057_insert_interval"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0078_subsets"),
    page!("lc0079_word_search"),
    page!("lc0120_triangle"),
    page!("lc0133_clone_graph"),
    page!("lc0174_dungeon_game"),
    page!("lc0200_number_of_islands"),
    page!("lc0207_course_schedule"),
    page!("lc0208_implement_trie_prefix_tree"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0211_design_add_and_search_words_data_structure"),
    page!("lc0212_word_search_ii"),
    page!("lc0221_maximal_square"),
    page!("lc0252_meeting_rooms"),
    page!("lc0253_meeting_rooms_ii"),
    page!("lc0261_graph_valid_tree"),
    page!("lc0269_alien_dictionary"),
    page!("lc0323_number_of_connected_components_in_an_undirected_graph"),
    page!("lc0417_pacific_atlantic_water_flow"),
    page!("lc0435_non_overlapping_intervals"),
    page!("lc0684_redundant_connection"),
    page!("lc0743_network_delay_time"),
    page!("lc0787_cheapest_flights_within_k_stops"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc0994_rotting_oranges"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
];
