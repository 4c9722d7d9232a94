table! {
    leetcode_example_1: r#"["wrt","wrf","er","ett","rftt"]"# => r#""wertf""#;
    leetcode_example_2: r#"["z","x"]"# => r#""zx""#;
    leetcode_example_3: r#"["z","x","z"]"# => r#""""#;

    one_word_still_has_letters: r#"["a"]"# => r#""a""#;
    equal_words_are_in_order: r#"["z","z"]"# => r#""z""#;
    prefix_may_come_first: r#"["a","aa"]"# => r#""a""#;
    word_cannot_precede_its_prefix: r#"["aa","a"]"# => r#""""#;
    longer_word_may_come_first: r#"["bb","a"]"# => r#""ba""#;
    only_the_first_difference_counts: r#"["ab","ba"]"# => r#""ab""#;
    letters_within_a_word_are_in_no_order: r#"["aba","b"]"# => r#""ab""#;
    same_edge_may_come_twice: r#"["a","ba","bb"]"# => r#""ab""#;
    letter_past_the_difference_is_listed: r#"["a","bc"]"# => r#""abc""#;
    free_letter_does_not_excuse_a_cycle: r#"["a","b","ac"]"# => r#""""#;

    whole_alphabet_backward: LOWER.chars().rev().map(String::from).collect::<Vec<String>>()
        => r#""zyxwvutsrqponmlkjihgfedcba""#;
}
