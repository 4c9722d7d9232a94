table! {
    leetcode_example_1: r#""abac", "cab""# => r#""cabac""#;
    leetcode_example_2: r#""aaaaaaaa", "aaaaaaaa""# => r#""aaaaaaaa""#;

    nothing_shared_goes_in_either_order: r#""a", "b""# => r#""ab""#;
    rest_of_the_second_is_appended: r#""a", "aa""# => r#""aa""#;
    rest_of_the_first_is_appended: r#""ab", "a""# => r#""ab""#;
    second_string_may_have_to_go_first: r#""a", "ba""# => r#""ba""#;
    shared_start_is_written_once: r#""ab", "ac""# => r#""abc""#;
    letters_may_interleave: r#""aa", "aba""# => r#""aba""#;
    crossing_letters_share_only_one: r#""ab", "ba""# => r#""aba""#;
    first_match_may_be_a_trap: r#""abcd", "bcda""# => r#""abcda""#;
    both_strings_fill_one_gap: r#""axb", "ayb""# => r#""axyb""#;

    full_size_with_nothing_shared: ("a".repeat(1000), "b".repeat(1000)) => "ab".repeat(1000);
    full_size_one_step_out_of_line: ("ab".repeat(500), "ba".repeat(500)) => "ab".repeat(500) + "a";
    one_letter_hides_at_the_end_of_a_long_string: ("z".to_string(), "a".repeat(999) + "z")
        => "a".repeat(999) + "z";
}
