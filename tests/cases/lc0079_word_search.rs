table! {
    leetcode_example_1: (graphs::board(&["ABCE", "SFCS", "ADEE"]), "ABCCED".to_string()) => true;
    leetcode_example_2: (graphs::board(&["ABCE", "SFCS", "ADEE"]), "SEE".to_string()) => true;
    leetcode_example_3: (graphs::board(&["ABCE", "SFCS", "ADEE"]), "ABCB".to_string()) => false;

    one_cell_spells_one_letter: r#"[["a"]], "a""# => true;
    case_matters: r#"[["a"]], "A""# => false;
    cell_is_used_once: r#"[["a","a"]], "aaa""# => false;
    corners_do_not_touch: r#"[["a","b"],["c","d"]], "ad""# => false;
    opposite_edges_do_not_touch: r#"[["a","b","c"]], "ac""# => false;
    failed_start_frees_its_cells: r#"[["b","a","a"]], "aab""# => true;
    dead_end_frees_its_cells:
        (graphs::board(&["BDTA", "ATCS", "ADEE", "ADEE"]), "TDBATC".to_string()) => true;
    path_may_curl_through_every_cell: r#"[["A","B","E"],["B","C","D"]], "ABCDEB""# => true;
    marked_cell_is_no_other_letter: r#"[["a","b"],["c","d"]], "abdce""# => false;
    failure_depends_on_the_path: r#"[["A","A"],["B","B"],["B","A"]], "ABAA""# => true;

    // The board has all the letters, but its two Bs touch only at a corner.
    every_path_fails_at_the_end: (
        graphs::board(&["AAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "AAAAAB", "AAAABA"]),
        "AAAAAAAAAAAAABB".to_string()
    ) => false;
}
