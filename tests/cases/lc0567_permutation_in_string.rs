table! {
    leetcode_example_1: r#""ab", "eidbaooo""# => true;
    leetcode_example_2: r#""ab", "eidboaoo""# => false;

    string_is_its_own_permutation: r#""a", "a""# => true;
    longer_pattern_never_fits: r#""aa", "a""# => false;
    letters_must_be_adjacent: r#""aa", "aba""# => false;
    repeats_of_a_letter_count: r#""aab", "abb""# => false;
    match_may_start_inside_a_failed_one: r#""abc", "abac""# => true;
    last_window_is_checked: r#""yz", "aazy""# => true;
    window_does_not_wrap_around: r#""ab", "bca""# => false;
    equal_letter_sums_are_not_enough: r#""ac", "bb""# => false;

    full_size_misses_by_one_letter: ("ab".repeat(2499) + "aa", "ab".repeat(5000)) => false;
}
