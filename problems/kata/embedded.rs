//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("grid_dp"),
    page!("lc0048_rotate_image"),
    page!("lc0054_spiral_matrix"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0073_set_matrix_zeroes"),
    page!("lc0120_triangle"),
    page!("lc0174_dungeon_game"),
    page!("lc0190_reverse_bits"),
    page!("lc0191_number_of_1_bits"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0221_maximal_square"),
    page!("lc0268_missing_number"),
    page!("lc0338_counting_bits"),
    page!("lc0371_sum_of_two_integers"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
    page!("matrices_and_bits"),
];
