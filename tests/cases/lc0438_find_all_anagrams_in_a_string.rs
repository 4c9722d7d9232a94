table! {
    leetcode_example_1: r#""cbaebabacd", "abc""# => "[0,6]";
    leetcode_example_2: r#""abab", "ab""# => "[0,1,2]";

    whole_string_may_match: r#""a", "a""# => "[0]";
    longer_pattern_never_matches: r#""a", "aa""# => "[]";
    letter_that_left_is_forgotten: r#""ab", "b""# => "[1]";
    matches_may_overlap: r#""aaa", "aa""# => "[0,1]";
    repeats_of_a_letter_count: r#""abbaab", "aab""# => "[2,3]";
    other_letter_breaks_a_match: r#""azbza", "ab""# => "[]";
    equal_letter_sums_are_not_enough: r#""bbca", "ac""# => "[2]";

    full_size_matches_at_every_start: ("az".repeat(15_000), "za".repeat(7500))
        => (0..=15_000).collect::<Vec<i32>>();
}
