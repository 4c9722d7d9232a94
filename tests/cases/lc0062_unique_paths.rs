// The large answers are C(m + n − 2, m − 1), from Python's math.comb.
table! {
    leetcode_example_1: (3, 7) => 28;
    leetcode_example_2: (3, 2) => 3;

    standing_still_is_one_path: (1, 1) => 1;
    single_row_has_one_path: (1, 2) => 1;
    single_column_has_one_path: (2, 1) => 1;
    smallest_real_choice: (2, 2) => 2;
    middle_factor_is_a_fraction: (3, 2) => 3;
    swapping_the_sides_changes_nothing: (7, 3) => 28;

    longest_row: (1, 100) => 1;
    longest_column: (100, 1) => 1;
    two_columns_give_one_path_a_row: (80, 2) => 80;
    numerator_outgrows_64_bits: (16, 16) => 155_117_520;
    answer_passes_the_usual_modulus: (17, 18) => 1_166_803_110;
    longest_side_near_the_bound: (100, 7) => 1_609_344_100;
}
