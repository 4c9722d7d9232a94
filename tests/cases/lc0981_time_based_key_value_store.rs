table! {
    leetcode_example_1: r#"["TimeMap","set","get","get","set","get","get"],
        [[],["foo","bar",1],["foo",1],["foo",3],["foo","bar2",4],["foo",4],["foo",5]]"#
        => r#"[null,null,"bar","bar",null,"bar2","bar2"]"#;

    unknown_key_has_no_value: r#"["TimeMap","get"], [[],["a",1]]"# => r#"[null,""]"#;
    value_is_there_at_its_own_time: r#"["TimeMap","set","get"], [[],["a","x",1],["a",1]]"#
        => r#"[null,null,"x"]"#;
    value_lasts_after_its_time: r#"["TimeMap","set","get"], [[],["a","x",1],["a",2]]"#
        => r#"[null,null,"x"]"#;
    nothing_is_there_before_the_first_set: r#"["TimeMap","set","get"], [[],["a","x",2],["a",1]]"#
        => r#"[null,null,""]"#;
    earlier_entry_wins_over_a_nearer_one:
        r#"["TimeMap","set","set","get"], [[],["a","x",1],["a","y",10],["a",9]]"#
        => r#"[null,null,null,"x"]"#;
    keys_have_separate_histories:
        r#"["TimeMap","set","set","get"], [[],["a","x",1],["b","y",2],["a",2]]"#
        => r#"[null,null,null,"x"]"#;
    same_question_may_get_a_newer_answer:
        r#"["TimeMap","set","get","set","get"], [[],["a","x",1],["a",5],["a","y",3],["a",5]]"#
        => r#"[null,null,"x",null,"y"]"#;
    longest_keys_differ_in_their_last_letter: inputs::longest_strings()
        => [vec![Value::Null; 3], vec![Value::Text("z".repeat(100)), Value::Text(String::new())]]
            .concat();

    full_size_asks_all_over_one_history: inputs::one_long_history()
        => inputs::answers_from_one_long_history();
}
