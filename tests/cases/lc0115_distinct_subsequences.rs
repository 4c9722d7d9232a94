table! {
    leetcode_example_1: r#""rabbbit", "rabbit""# => 3;
    leetcode_example_2: r#""babgbag", "bag""# => 5;

    equal_strings_have_one_way: r#""a", "a""# => 1;
    case_matters: r#""A", "a""# => 0;
    either_letter_may_be_used: r#""aa", "a""# => 2;
    one_letter_cannot_serve_twice: r#""a", "aa""# => 0;
    copy_may_start_late: r#""ba", "a""# => 1;
    order_cannot_change: r#""ba", "ab""# => 0;
    choices_multiply_only_when_in_order: r#""abab", "ab""# => 3;

    // With one letter throughout, the count is a binomial coefficient.
    answer_is_not_taken_modulo_anything: ("a".repeat(33), "a".repeat(16)) => 1_166_803_110;
    full_size_answer_fits_though_the_table_does_not: ("a".repeat(1000), "a".repeat(997))
        => 166_167_000;
    longest_target_from_one_letter: ("Z".to_string(), "Z".repeat(1000)) => 0;
}
