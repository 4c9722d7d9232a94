//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("grid_dp"),
    page!("lc0005_longest_palindromic_substring"),
    page!("lc0048_rotate_image"),
    page!("lc0053_maximum_subarray"),
    page!("lc0054_spiral_matrix"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0070_climbing_stairs"),
    page!("lc0072_edit_distance"),
    page!("lc0073_set_matrix_zeroes"),
    page!("lc0091_decode_ways"),
    page!("lc0115_distinct_subsequences"),
    page!("lc0120_triangle"),
    page!("lc0139_word_break"),
    page!("lc0152_maximum_product_subarray"),
    page!("lc0174_dungeon_game"),
    page!("lc0190_reverse_bits"),
    page!("lc0191_number_of_1_bits"),
    page!("lc0198_house_robber"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0213_house_robber_ii"),
    page!("lc0221_maximal_square"),
    page!("lc0268_missing_number"),
    page!("lc0300_longest_increasing_subsequence"),
    page!("lc0309_best_time_to_buy_and_sell_stock_with_cooldown"),
    page!("lc0338_counting_bits"),
    page!("lc0371_sum_of_two_integers"),
    page!("lc0516_longest_palindromic_subsequence"),
    page!("lc0647_palindromic_substrings"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc1092_shortest_common_supersequence"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
    page!("matrices_and_bits"),
    page!("sequence_dp"),
    page!("string_dp"),
];
