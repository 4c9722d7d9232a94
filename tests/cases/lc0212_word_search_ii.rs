table! {
    leetcode_example_1: r#"[["o","a","a","n"],["e","t","a","e"],["i","h","k","r"],["i","f","l","v"]], ["oath","pea","eat","rain"]"#
        => r#"["eat","oath"]"#;
    leetcode_example_2: r#"[["a","b"],["c","d"]], ["abcb"]"# => "[]";

    one_cell_spells_one_letter: r#"[["z"]], ["z","zz"]"# => r#"["z"]"#;
    word_with_two_paths_is_listed_once: r#"[["a","a"]], ["a"]"# => r#"["a"]"#;
    word_may_continue_into_another: r#"[["a","b"]], ["a","ab"]"# => r#"["a","ab"]"#;
    longer_word_may_be_elsewhere: r#"[["a","a","b"]], ["a","ab"]"# => r#"["a","ab"]"#;
    prefix_of_a_word_is_not_listed: r#"[["a","b"]], ["abc"]"# => "[]";
    cell_is_used_once_in_a_word: r#"[["a","b"]], ["aba"]"# => "[]";
    words_may_share_cells: r#"[["a","b"]], ["ab","ba"]"# => r#"["ab","ba"]"#;
    finding_a_word_keeps_its_sibling: r#"[["b","a","a","c"]], ["ab","ac"]"# => r#"["ab","ac"]"#;
    corners_do_not_touch: r#"[["a","b"],["c","d"]], ["ad","abdc"]"# => r#"["abdc"]"#;

    shared_prefix_is_walked_once: (grid::filled(12, 12, 'a'), inputs::with_one_prefix(100)) => "[]";
    every_path_spells_a_word:
        (grid::filled(12, 12, 'a'), (1..=10).map(|len| "a".repeat(len)).collect::<Vec<String>>())
        => (1..=10).map(|len| "a".repeat(len)).collect::<Vec<String>>();
}
