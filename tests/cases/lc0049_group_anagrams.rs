table! {
    leetcode_example_1: r#"["eat","tea","tan","ate","nat","bat"]"#
        => r#"[["bat"],["nat","tan"],["ate","eat","tea"]]"#;
    leetcode_example_2: r#"[""]"# => r#"[[""]]"#;
    leetcode_example_3: r#"["a"]"# => r#"[["a"]]"#;

    equal_words_are_all_kept: r#"["",""]"# => r#"[["",""]]"#;
    empty_word_is_not_the_letter_a: r#"["","a"]"# => r#"[[""],["a"]]"#;
    repeats_of_a_letter_count: r#"["a","aa"]"# => r#"[["a"],["aa"]]"#;
    same_letters_and_length_are_not_enough:
        r#"["aab","abb","bab"]"# => r#"[["aab"],["abb","bab"]]"#;
    equal_letter_sums_are_not_enough: r#"["ac","bb"]"# => r#"[["ac"],["bb"]]"#;
    two_digit_counts_stay_apart: r#"["aaaaaaaaaaa","abbbbbbbbbb"]"#
        => r#"[["aaaaaaaaaaa"],["abbbbbbbbbb"]]"#;
    seven_of_a_letter_are_not_the_next: r#"["aaaaaaa","b"]"# => r#"[["aaaaaaa"],["b"]]"#;
    ten_of_a_letter_are_not_the_next: r#"["aaaaaaaaaa","b"]"# => r#"[["aaaaaaaaaa"],["b"]]"#;
    equal_base_31_hashes_are_not_enough: vec!["a".to_string(), "b".repeat(31)]
        => vec![vec!["a".to_string()], vec!["b".repeat(31)]];
}
