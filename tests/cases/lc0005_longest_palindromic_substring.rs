table! {
    leetcode_example_1: r#""babad""# => r#""bab""#;
    leetcode_example_2: r#""cbbd""# => r#""bb""#;

    one_letter_is_a_palindrome: r#""a""# => r#""a""#;
    centre_may_be_a_gap: r#""aa""# => r#""aa""#;
    case_matters: r#""aA""# => r#""a""#;
    longest_may_end_the_string: r#""abb""# => r#""bb""#;
    run_of_three_has_a_letter_at_its_centre: r#""aaa""# => r#""aaa""#;
    equal_ends_are_not_enough: r#""abca""# => r#""a""#;
    mirrored_pieces_far_apart_are_no_palindrome: r#""abcdba""# => r#""a""#;
    longest_may_overlap_an_earlier_one: r#""abacabac""# => r#""abacaba""#;
    digits_count_as_letters: r#""x0110y""# => r#""0110""#;

    full_size_of_one_letter: "a".repeat(1000) => "a".repeat(1000);
}
