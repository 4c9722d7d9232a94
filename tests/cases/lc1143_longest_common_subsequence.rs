table! {
    leetcode_example_1: r#""abcde", "ace""# => 3;
    leetcode_example_2: r#""abc", "abc""# => 3;
    leetcode_example_3: r#""abc", "def""# => 0;

    single_letters_match: r#""z", "z""# => 1;
    single_letters_differ: r#""a", "z""# => 0;
    letter_of_text1_is_used_once: r#""a", "aa""# => 1;
    letter_of_text2_is_used_once: r#""aa", "a""# => 1;
    order_matters: r#""ab", "ba""# => 1;
    subsequence_may_skip_a_letter: r#""aa", "aba""# => 2;
    first_match_is_not_the_best: r#""aba", "ba""# => 2;

    longest_text1_matches_at_its_end: ("a".repeat(999) + "z", "z".to_string()) => 1;
    longest_text2_matches_at_its_start: ("z".to_string(), "z".to_string() + &"a".repeat(999)) => 1;
    full_size_with_no_match: ("a".repeat(1000), "b".repeat(1000)) => 0;
    full_size_with_every_match: ("a".repeat(1000), "a".repeat(1000)) => 1000;
}
