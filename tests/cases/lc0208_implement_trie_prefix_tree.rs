table! {
    leetcode_example_1: r#"["Trie","insert","search","search","startsWith","insert","search"], [[],["apple"],["apple"],["app"],["app"],["app"],["app"]]"#
        => "[null,null,true,false,true,null,true]";

    // After the first row, this also fails when two tries share their nodes.
    new_trie_is_empty: r#"["Trie","startsWith"], [[],["a"]]"# => "[null,false]";
    prefix_is_not_a_word: r#"["Trie","insert","search"], [[],["aa"],["a"]]"# => "[null,null,false]";
    word_is_its_own_prefix: r#"["Trie","insert","startsWith"], [[],["z"],["z"]]"#
        => "[null,null,true]";
    query_may_outrun_the_word: r#"["Trie","insert","search","startsWith"], [[],["a"],["aa"],["aa"]]"#
        => "[null,null,false,false]";
    word_may_end_inside_another: r#"["Trie","insert","insert","search"], [[],["a"],["aa"],["a"]]"#
        => "[null,null,null,true]";
    shorter_word_keeps_the_longer: r#"["Trie","insert","insert","search"], [[],["aa"],["a"],["aa"]]"#
        => "[null,null,null,true]";
    asking_stores_nothing: r#"["Trie","search","startsWith"], [[],["a"],["a"]]"#
        => "[null,false,false]";
    suffix_is_not_a_prefix: r#"["Trie","insert","startsWith"], [[],["ab"],["b"]]"#
        => "[null,null,false]";
    branches_do_not_mix: r#"["Trie","insert","insert","search"], [[],["abc"],["dbe"],["abe"]]"#
        => "[null,null,null,false]";
    second_insert_changes_nothing: r#"["Trie","insert","insert","search"], [[],["a"],["a"],["a"]]"#
        => "[null,null,null,true]";
}
