// The shared parts and every problem. `lib.rs` includes this file, and it is the root of the test
// target `all`.

#[macro_use]
mod kata;

#[cfg(test)]
#[path = "../tests/checks/mod.rs"]
mod checks;
#[cfg(test)]
#[path = "../tests/repository/mod.rs"]
mod repository;

use std::sync::LazyLock;

use kata::judge::key::with_their_keys;
use kata::problem::Problem;
pub use kata::shape::glue::graph_node::Node;
pub use kata::shape::glue::linked_node::LinkedNode;
pub use kata::shape::glue::list_node::ListNode;
pub use kata::shape::glue::random_node::RandomNode;
pub use kata::shape::glue::tree_node::TreeNode;

static PROBLEMS: LazyLock<&[Problem]> =
    LazyLock::new(|| with_their_keys(DECLARATIONS.iter().map(|declare| *declare()).collect()));

/// The body of the `kata` binary, which embeds the notes. Use the command instead.
#[doc(hidden)]
pub fn run_kata(notes: kata::library::Pages) -> std::process::ExitCode {
    kata::library::open(|| notes);
    kata::cli::commands::run(*PROBLEMS)
}

// `kata sync` writes the rest of this file.

pub mod lc0001_two_sum;
pub mod lc0002_add_two_numbers;
pub mod lc0003_longest_substring_without_repeating_characters;
pub mod lc0004_median_of_two_sorted_arrays;
pub mod lc0005_longest_palindromic_substring;
pub mod lc0007_reverse_integer;
pub mod lc0010_regular_expression_matching;
pub mod lc0011_container_with_most_water;
pub mod lc0015_3sum;
pub mod lc0017_letter_combinations_of_a_phone_number;
pub mod lc0019_remove_nth_node_from_end_of_list;
pub mod lc0020_valid_parentheses;
pub mod lc0021_merge_two_sorted_lists;
pub mod lc0022_generate_parentheses;
pub mod lc0023_merge_k_sorted_lists;
pub mod lc0025_reverse_nodes_in_k_group;
pub mod lc0026_remove_duplicates_from_sorted_array;
pub mod lc0033_search_in_rotated_sorted_array;
pub mod lc0036_valid_sudoku;
pub mod lc0039_combination_sum;
pub mod lc0040_combination_sum_ii;
pub mod lc0042_trapping_rain_water;
pub mod lc0043_multiply_strings;
pub mod lc0045_jump_game_ii;
pub mod lc0046_permutations;
pub mod lc0048_rotate_image;
pub mod lc0049_group_anagrams;
pub mod lc0050_powx_n;
pub mod lc0051_n_queens;
pub mod lc0053_maximum_subarray;
pub mod lc0054_spiral_matrix;
pub mod lc0055_jump_game;
pub mod lc0056_merge_intervals;
pub mod lc0057_insert_interval;
pub mod lc0062_unique_paths;
pub mod lc0063_unique_paths_ii;
pub mod lc0064_minimum_path_sum;
pub mod lc0066_plus_one;
pub mod lc0070_climbing_stairs;
pub mod lc0072_edit_distance;
pub mod lc0073_set_matrix_zeroes;
pub mod lc0074_search_a_2d_matrix;
pub mod lc0076_minimum_window_substring;
pub mod lc0078_subsets;
pub mod lc0079_word_search;
pub mod lc0084_largest_rectangle_in_histogram;
pub mod lc0088_merge_sorted_array;
pub mod lc0090_subsets_ii;
pub mod lc0091_decode_ways;
pub mod lc0097_interleaving_string;
pub mod lc0098_validate_binary_search_tree;
pub mod lc0100_same_tree;
pub mod lc0102_binary_tree_level_order_traversal;
pub mod lc0104_maximum_depth_of_binary_tree;
pub mod lc0105_construct_binary_tree_from_preorder_and_inorder_traversal;
pub mod lc0110_balanced_binary_tree;
pub mod lc0115_distinct_subsequences;
pub mod lc0120_triangle;
pub mod lc0121_best_time_to_buy_and_sell_stock;
pub mod lc0122_best_time_to_buy_and_sell_stock_ii;
pub mod lc0124_binary_tree_maximum_path_sum;
pub mod lc0125_valid_palindrome;
pub mod lc0127_word_ladder;
pub mod lc0128_longest_consecutive_sequence;
pub mod lc0130_surrounded_regions;
pub mod lc0131_palindrome_partitioning;
pub mod lc0133_clone_graph;
pub mod lc0134_gas_station;
pub mod lc0136_single_number;
pub mod lc0138_copy_list_with_random_pointer;
pub mod lc0139_word_break;
pub mod lc0141_linked_list_cycle;
pub mod lc0143_reorder_list;
pub mod lc0146_lru_cache;
pub mod lc0150_evaluate_reverse_polish_notation;
pub mod lc0152_maximum_product_subarray;
pub mod lc0153_find_minimum_in_rotated_sorted_array;
pub mod lc0155_min_stack;
pub mod lc0167_two_sum_ii_input_array_is_sorted;
pub mod lc0174_dungeon_game;
pub mod lc0190_reverse_bits;
pub mod lc0191_number_of_1_bits;
pub mod lc0198_house_robber;
pub mod lc0199_binary_tree_right_side_view;
pub mod lc0200_number_of_islands;
pub mod lc0202_happy_number;
pub mod lc0206_reverse_linked_list;
pub mod lc0207_course_schedule;
pub mod lc0208_implement_trie_prefix_tree;
pub mod lc0209_minimum_size_subarray_sum;
pub mod lc0210_course_schedule_ii;
pub mod lc0211_design_add_and_search_words_data_structure;
pub mod lc0212_word_search_ii;
pub mod lc0213_house_robber_ii;
pub mod lc0215_kth_largest_element_in_an_array;
pub mod lc0217_contains_duplicate;
pub mod lc0221_maximal_square;
pub mod lc0226_invert_binary_tree;
pub mod lc0230_kth_smallest_element_in_a_bst;
pub mod lc0235_lowest_common_ancestor_of_a_binary_search_tree;
pub mod lc0236_lowest_common_ancestor_of_a_binary_tree;
pub mod lc0238_product_of_array_except_self;
pub mod lc0239_sliding_window_maximum;
pub mod lc0242_valid_anagram;
pub mod lc0252_meeting_rooms;
pub mod lc0253_meeting_rooms_ii;
pub mod lc0261_graph_valid_tree;
pub mod lc0268_missing_number;
pub mod lc0269_alien_dictionary;
pub mod lc0271_encode_and_decode_strings;
pub mod lc0286_walls_and_gates;
pub mod lc0287_find_the_duplicate_number;
pub mod lc0295_find_median_from_data_stream;
pub mod lc0297_serialize_and_deserialize_binary_tree;
pub mod lc0300_longest_increasing_subsequence;
pub mod lc0309_best_time_to_buy_and_sell_stock_with_cooldown;
pub mod lc0310_minimum_height_trees;
pub mod lc0312_burst_balloons;
pub mod lc0322_coin_change;
pub mod lc0323_number_of_connected_components_in_an_undirected_graph;
pub mod lc0329_longest_increasing_path_in_a_matrix;
pub mod lc0332_reconstruct_itinerary;
pub mod lc0338_counting_bits;
pub mod lc0343_integer_break;
pub mod lc0347_top_k_frequent_elements;
pub mod lc0355_design_twitter;
pub mod lc0371_sum_of_two_integers;
pub mod lc0416_partition_equal_subset_sum;
pub mod lc0417_pacific_atlantic_water_flow;
pub mod lc0424_longest_repeating_character_replacement;
pub mod lc0435_non_overlapping_intervals;
pub mod lc0438_find_all_anagrams_in_a_string;
pub mod lc0494_target_sum;
pub mod lc0516_longest_palindromic_subsequence;
pub mod lc0518_coin_change_ii;
pub mod lc0543_diameter_of_binary_tree;
pub mod lc0560_subarray_sum_equals_k;
pub mod lc0567_permutation_in_string;
pub mod lc0572_subtree_of_another_tree;
pub mod lc0621_task_scheduler;
pub mod lc0647_palindromic_substrings;
pub mod lc0678_valid_parenthesis_string;
pub mod lc0684_redundant_connection;
pub mod lc0695_max_area_of_island;
pub mod lc0703_kth_largest_element_in_a_stream;
pub mod lc0704_binary_search;
pub mod lc0714_best_time_to_buy_and_sell_stock_with_transaction_fee;
pub mod lc0739_daily_temperatures;
pub mod lc0743_network_delay_time;
pub mod lc0746_min_cost_climbing_stairs;
pub mod lc0763_partition_labels;
pub mod lc0778_swim_in_rising_water;
pub mod lc0787_cheapest_flights_within_k_stops;
pub mod lc0846_hand_of_straights;
pub mod lc0853_car_fleet;
pub mod lc0875_koko_eating_bananas;
pub mod lc0931_minimum_falling_path_sum;
pub mod lc0973_k_closest_points_to_origin;
pub mod lc0981_time_based_key_value_store;
pub mod lc0994_rotting_oranges;
pub mod lc1046_last_stone_weight;
pub mod lc1049_last_stone_weight_ii;
pub mod lc1092_shortest_common_supersequence;
pub mod lc1143_longest_common_subsequence;
pub mod lc1277_count_square_submatrices;
pub mod lc1448_count_good_nodes_in_binary_tree;
pub mod lc1584_min_cost_to_connect_all_points;
pub mod lc1851_minimum_interval_to_include_each_query;
pub mod lc1899_merge_triplets_to_form_target_triplet;
pub mod lc2013_detect_squares;

static DECLARATIONS: &[fn() -> Box<Problem>] = &[
    lc0001_two_sum::problem,
    lc0002_add_two_numbers::problem,
    lc0003_longest_substring_without_repeating_characters::problem,
    lc0004_median_of_two_sorted_arrays::problem,
    lc0005_longest_palindromic_substring::problem,
    lc0007_reverse_integer::problem,
    lc0010_regular_expression_matching::problem,
    lc0011_container_with_most_water::problem,
    lc0015_3sum::problem,
    lc0017_letter_combinations_of_a_phone_number::problem,
    lc0019_remove_nth_node_from_end_of_list::problem,
    lc0020_valid_parentheses::problem,
    lc0021_merge_two_sorted_lists::problem,
    lc0022_generate_parentheses::problem,
    lc0023_merge_k_sorted_lists::problem,
    lc0025_reverse_nodes_in_k_group::problem,
    lc0026_remove_duplicates_from_sorted_array::problem,
    lc0033_search_in_rotated_sorted_array::problem,
    lc0036_valid_sudoku::problem,
    lc0039_combination_sum::problem,
    lc0040_combination_sum_ii::problem,
    lc0042_trapping_rain_water::problem,
    lc0043_multiply_strings::problem,
    lc0045_jump_game_ii::problem,
    lc0046_permutations::problem,
    lc0048_rotate_image::problem,
    lc0049_group_anagrams::problem,
    lc0050_powx_n::problem,
    lc0051_n_queens::problem,
    lc0053_maximum_subarray::problem,
    lc0054_spiral_matrix::problem,
    lc0055_jump_game::problem,
    lc0056_merge_intervals::problem,
    lc0057_insert_interval::problem,
    lc0062_unique_paths::problem,
    lc0063_unique_paths_ii::problem,
    lc0064_minimum_path_sum::problem,
    lc0066_plus_one::problem,
    lc0070_climbing_stairs::problem,
    lc0072_edit_distance::problem,
    lc0073_set_matrix_zeroes::problem,
    lc0074_search_a_2d_matrix::problem,
    lc0076_minimum_window_substring::problem,
    lc0078_subsets::problem,
    lc0079_word_search::problem,
    lc0084_largest_rectangle_in_histogram::problem,
    lc0088_merge_sorted_array::problem,
    lc0090_subsets_ii::problem,
    lc0091_decode_ways::problem,
    lc0097_interleaving_string::problem,
    lc0098_validate_binary_search_tree::problem,
    lc0100_same_tree::problem,
    lc0102_binary_tree_level_order_traversal::problem,
    lc0104_maximum_depth_of_binary_tree::problem,
    lc0105_construct_binary_tree_from_preorder_and_inorder_traversal::problem,
    lc0110_balanced_binary_tree::problem,
    lc0115_distinct_subsequences::problem,
    lc0120_triangle::problem,
    lc0121_best_time_to_buy_and_sell_stock::problem,
    lc0122_best_time_to_buy_and_sell_stock_ii::problem,
    lc0124_binary_tree_maximum_path_sum::problem,
    lc0125_valid_palindrome::problem,
    lc0127_word_ladder::problem,
    lc0128_longest_consecutive_sequence::problem,
    lc0130_surrounded_regions::problem,
    lc0131_palindrome_partitioning::problem,
    lc0133_clone_graph::problem,
    lc0134_gas_station::problem,
    lc0136_single_number::problem,
    lc0138_copy_list_with_random_pointer::problem,
    lc0139_word_break::problem,
    lc0141_linked_list_cycle::problem,
    lc0143_reorder_list::problem,
    lc0146_lru_cache::problem,
    lc0150_evaluate_reverse_polish_notation::problem,
    lc0152_maximum_product_subarray::problem,
    lc0153_find_minimum_in_rotated_sorted_array::problem,
    lc0155_min_stack::problem,
    lc0167_two_sum_ii_input_array_is_sorted::problem,
    lc0174_dungeon_game::problem,
    lc0190_reverse_bits::problem,
    lc0191_number_of_1_bits::problem,
    lc0198_house_robber::problem,
    lc0199_binary_tree_right_side_view::problem,
    lc0200_number_of_islands::problem,
    lc0202_happy_number::problem,
    lc0206_reverse_linked_list::problem,
    lc0207_course_schedule::problem,
    lc0208_implement_trie_prefix_tree::problem,
    lc0209_minimum_size_subarray_sum::problem,
    lc0210_course_schedule_ii::problem,
    lc0211_design_add_and_search_words_data_structure::problem,
    lc0212_word_search_ii::problem,
    lc0213_house_robber_ii::problem,
    lc0215_kth_largest_element_in_an_array::problem,
    lc0217_contains_duplicate::problem,
    lc0221_maximal_square::problem,
    lc0226_invert_binary_tree::problem,
    lc0230_kth_smallest_element_in_a_bst::problem,
    lc0235_lowest_common_ancestor_of_a_binary_search_tree::problem,
    lc0236_lowest_common_ancestor_of_a_binary_tree::problem,
    lc0238_product_of_array_except_self::problem,
    lc0239_sliding_window_maximum::problem,
    lc0242_valid_anagram::problem,
    lc0252_meeting_rooms::problem,
    lc0253_meeting_rooms_ii::problem,
    lc0261_graph_valid_tree::problem,
    lc0268_missing_number::problem,
    lc0269_alien_dictionary::problem,
    lc0271_encode_and_decode_strings::problem,
    lc0286_walls_and_gates::problem,
    lc0287_find_the_duplicate_number::problem,
    lc0295_find_median_from_data_stream::problem,
    lc0297_serialize_and_deserialize_binary_tree::problem,
    lc0300_longest_increasing_subsequence::problem,
    lc0309_best_time_to_buy_and_sell_stock_with_cooldown::problem,
    lc0310_minimum_height_trees::problem,
    lc0312_burst_balloons::problem,
    lc0322_coin_change::problem,
    lc0323_number_of_connected_components_in_an_undirected_graph::problem,
    lc0329_longest_increasing_path_in_a_matrix::problem,
    lc0332_reconstruct_itinerary::problem,
    lc0338_counting_bits::problem,
    lc0343_integer_break::problem,
    lc0347_top_k_frequent_elements::problem,
    lc0355_design_twitter::problem,
    lc0371_sum_of_two_integers::problem,
    lc0416_partition_equal_subset_sum::problem,
    lc0417_pacific_atlantic_water_flow::problem,
    lc0424_longest_repeating_character_replacement::problem,
    lc0435_non_overlapping_intervals::problem,
    lc0438_find_all_anagrams_in_a_string::problem,
    lc0494_target_sum::problem,
    lc0516_longest_palindromic_subsequence::problem,
    lc0518_coin_change_ii::problem,
    lc0543_diameter_of_binary_tree::problem,
    lc0560_subarray_sum_equals_k::problem,
    lc0567_permutation_in_string::problem,
    lc0572_subtree_of_another_tree::problem,
    lc0621_task_scheduler::problem,
    lc0647_palindromic_substrings::problem,
    lc0678_valid_parenthesis_string::problem,
    lc0684_redundant_connection::problem,
    lc0695_max_area_of_island::problem,
    lc0703_kth_largest_element_in_a_stream::problem,
    lc0704_binary_search::problem,
    lc0714_best_time_to_buy_and_sell_stock_with_transaction_fee::problem,
    lc0739_daily_temperatures::problem,
    lc0743_network_delay_time::problem,
    lc0746_min_cost_climbing_stairs::problem,
    lc0763_partition_labels::problem,
    lc0778_swim_in_rising_water::problem,
    lc0787_cheapest_flights_within_k_stops::problem,
    lc0846_hand_of_straights::problem,
    lc0853_car_fleet::problem,
    lc0875_koko_eating_bananas::problem,
    lc0931_minimum_falling_path_sum::problem,
    lc0973_k_closest_points_to_origin::problem,
    lc0981_time_based_key_value_store::problem,
    lc0994_rotting_oranges::problem,
    lc1046_last_stone_weight::problem,
    lc1049_last_stone_weight_ii::problem,
    lc1092_shortest_common_supersequence::problem,
    lc1143_longest_common_subsequence::problem,
    lc1277_count_square_submatrices::problem,
    lc1448_count_good_nodes_in_binary_tree::problem,
    lc1584_min_cost_to_connect_all_points::problem,
    lc1851_minimum_interval_to_include_each_query::problem,
    lc1899_merge_triplets_to_form_target_triplet::problem,
    lc2013_detect_squares::problem,
];
