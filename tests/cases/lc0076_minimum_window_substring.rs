table! {
    leetcode_example_1: r#""ADOBECODEBANC", "ABC""# => r#""BANC""#;
    leetcode_example_2: r#""a", "a""# => r#""a""#;
    leetcode_example_3: r#""a", "aa""# => r#""""#;

    absent_letter_leaves_no_window: r#""a", "b""# => r#""""#;
    cases_are_different_letters: r#""zaZ", "Za""# => r#""aZ""#;
    useless_start_is_trimmed: r#""ab", "b""# => r#""b""#;
    spare_copy_does_not_replace_another_letter: r#""aa", "ab""# => r#""""#;
    spare_copies_are_trimmed_too: r#""aaab", "ab""# => r#""ab""#;
    order_of_t_does_not_matter: r#""xcbax", "abc""# => r#""cba""#;
    every_copy_in_t_is_needed: r#""abxxab", "aab""# => r#""abxxa""#;
    first_window_may_be_the_best: r#""abxxa", "ab""# => r#""ab""#;

    full_size_has_its_last_letters_at_the_end: ("a".repeat(99_998) + "bc", "cab".to_string())
        => r#""abc""#;
    full_size_needs_the_whole_string: (format!("a{}b", "x".repeat(99_998)), "ab".to_string())
        => format!("a{}b", "x".repeat(99_998));
}
