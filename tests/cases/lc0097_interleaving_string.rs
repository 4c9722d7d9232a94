table! {
    leetcode_example_1: r#""aabcc", "dbbca", "aadbbcbcac""# => true;
    leetcode_example_2: r#""aabcc", "dbbca", "aadbbbaccc""# => false;

    three_empty_strings_interleave: r#""", "", """# => true;
    s3_may_be_too_long: r#""", "", "a""# => false;
    s3_may_be_too_short: r#""a", "b", "a""# => false;
    empty_s1_leaves_s2_to_match: r#""", "ab", "ab""# => true;
    early_mismatch_is_not_forgotten: r#""ab", "", "bb""# => false;
    each_string_keeps_its_order: r#""ab", "c", "bca""# => false;
    letter_cannot_serve_both: r#""a", "a", "ab""# => false;
    tie_may_belong_to_s2: r#""a", "ab", "aba""# => true;
    tie_may_belong_to_s1: r#""ab", "a", "aba""# => true;
    right_letters_and_subsequences_are_not_enough: r#""ab", "ab", "abba""# => false;

    full_size_fails_at_the_last_letter: ("a".repeat(100), "a".repeat(100), "a".repeat(199) + "b") => false;
    full_size_takes_all_of_s2_first: ("z".repeat(100), "a".repeat(100), "a".repeat(100) + &"z".repeat(100)) => true;
}
