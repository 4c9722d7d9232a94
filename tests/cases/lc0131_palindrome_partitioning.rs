table! {
    leetcode_example_1: r#""aab""# => r#"[["a","a","b"],["aa","b"]]"#;

    one_letter_is_a_palindrome: r#""a""# => r#"[["a"]]"#;
    distinct_letters_stand_alone: r#""zya""# => r#"[["z","y","a"]]"#;
    longer_prefix_may_succeed: r#""aba""# => r#"[["a","b","a"],["aba"]]"#;
    even_palindromes_nest: r#""abba""# => r#"[["a","b","b","a"],["a","bb","a"],["abba"]]"#;
    equal_ends_are_not_enough: r#""aaba""# => r#"[["a","a","b","a"],["a","aba"],["aa","b","a"]]"#;
    order_of_the_parts_matters: r#""aaa""# => r#"[["a","a","a"],["a","aa"],["aa","a"],["aaa"]]"#;
    palindromes_may_overlap: r#""abab""# => r#"[["a","b","a","b"],["aba","b"],["a","bab"]]"#;
    two_long_parts_may_follow_each_other:
        r#""aabb""# => r#"[["a","a","b","b"],["aa","b","b"],["a","a","bb"],["aa","bb"]]"#;
}
