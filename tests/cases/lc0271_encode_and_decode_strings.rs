table! {
    leetcode_example_1: r#"["Hello","World"]"# => r#"["Hello","World"]"#;
    leetcode_example_2: r#"[""]"# => r#"[""]"#;

    text_may_be_the_separator: r##"["#"]"## => r##"["#"]"##;
    text_may_start_with_a_digit: r#"["1"]"# => r#"["1"]"#;
    length_may_have_two_digits: r#"["aaaaaaaaaa"]"# => r#"["aaaaaaaaaa"]"#;
    text_may_look_like_a_header: r#"["2#ab","0#"]"# => r#"["2#ab","0#"]"#;
    empty_strings_keep_their_places: r#"["","a","",""]"# => r#"["","a","",""]"#;
    outer_spaces_survive: r#"[" a "," "]"# => r#"[" a "," "]"#;
    text_may_end_in_the_escape_character: r#"["a\\",",b"]"# => r#"["a\\",",b"]"#;
    character_may_take_two_bytes: r#"["é","a"]"# => r#"["é","a"]"#;
    order_and_repeats_survive: r#"["b","a","b"]"# => r#"["b","a","b"]"#;
}
