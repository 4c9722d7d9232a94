//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("arrays_and_hashing"),
    page!("grid_dp"),
    page!("knapsack"),
    page!("lc0001_two_sum"),
    page!("lc0003_longest_substring_without_repeating_characters"),
    page!("lc0011_container_with_most_water"),
    page!("lc0015_3sum"),
    page!("lc0020_valid_parentheses"),
    page!("lc0049_group_anagrams"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0076_minimum_window_substring"),
    page!("lc0120_triangle"),
    page!("lc0121_best_time_to_buy_and_sell_stock"),
    page!("lc0125_valid_palindrome"),
    page!("lc0128_longest_consecutive_sequence"),
    page!("lc0174_dungeon_game"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0215_kth_largest_element_in_an_array"),
    page!("lc0217_contains_duplicate"),
    page!("lc0221_maximal_square"),
    page!("lc0238_product_of_array_except_self"),
    page!("lc0242_valid_anagram"),
    page!("lc0271_encode_and_decode_strings"),
    page!("lc0295_find_median_from_data_stream"),
    page!("lc0322_coin_change"),
    page!("lc0347_top_k_frequent_elements"),
    page!("lc0416_partition_equal_subset_sum"),
    page!("lc0424_longest_repeating_character_replacement"),
    page!("lc0494_target_sum"),
    page!("lc0518_coin_change_ii"),
    page!("lc0739_daily_temperatures"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
    page!("stacks_and_heaps"),
    page!("two_pointers_and_windows"),
];
