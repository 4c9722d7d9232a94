//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("grid_dp"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0120_triangle"),
    page!("lc0174_dungeon_game"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0221_maximal_square"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
];
