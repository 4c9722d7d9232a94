table! {
    leetcode_example_1: r#"["WordDictionary","addWord","addWord","addWord","search","search","search","search"], [[],["bad"],["dad"],["mad"],["pad"],["bad"],[".ad"],["b.."]]"#
        => "[null,null,null,null,false,true,true,true]";

    dot_needs_a_letter: r#"["WordDictionary","search"], [[],["."]]"# => "[null,false]";
    dot_is_never_nothing: r#"["WordDictionary","addWord","search","search"], [[],["a"],["a."],[".a"]]"#
        => "[null,null,false,false]";
    dot_cannot_be_left_over: r#"["WordDictionary","addWord","search"], [[],["a"],["a."]]"# => "[null,null,false]";
    prefix_is_not_a_match: r#"["WordDictionary","addWord","search"], [[],["aa"],["a"]]"# => "[null,null,false]";
    dot_is_only_one_letter: r#"["WordDictionary","addWord","search"], [[],["ab"],["."]]"# => "[null,null,false]";
    dot_must_try_the_next_child: r#"["WordDictionary","addWord","addWord","search"], [[],["aa"],["b"],["."]]"#
        => "[null,null,null,true]";
    two_dots_may_differ: r#"["WordDictionary","addWord","search"], [[],["az"],[".."]]"# => "[null,null,true]";
    letters_must_come_from_one_word: r#"["WordDictionary","addWord","addWord","search"], [[],["axb"],["cxd"],["a.d"]]"#
        => "[null,null,null,false]";
    answer_changes_after_an_add: r#"["WordDictionary","search","addWord","search"], [[],["."],["z"],["."]]"#
        => "[null,false,null,true]";
    word_may_end_inside_another: r#"["WordDictionary","addWord","addWord","search"], [[],["ab"],["a"],["."]]"#
        => "[null,null,null,true]";
}
