table! {
    leetcode_example_1: r#""hit", "cog", ["hot","dot","dog","lot","log","cog"]"# => 5;
    leetcode_example_2: r#""hit", "cog", ["hot","dot","dog","lot","log"]"# => 0;

    ladder_counts_both_ends: r#""a", "b", ["b"]"# => 2;
    end_word_must_be_in_the_list: r#""a", "b", ["a"]"# => 0;
    listed_end_may_be_out_of_reach: r#""aa", "bb", ["bb"]"# => 0;
    begin_word_may_be_in_the_list: r#""aa", "zz", ["aa","az","zz"]"# => 3;
    swapping_letters_is_two_changes: r#""ab", "ba", ["ba"]"# => 0;
    ladder_may_move_away_first: r#""aaa", "abb", ["caa","cba","cbb","abb"]"# => 5;
    shortest_ladder_is_not_the_first_listed: r#""aa", "zz", ["ab","bb","bz","za","zz"]"# => 3;

    every_word_over_four_letters:
        ("aaaaaa".to_string(), "dddddd".to_string(), inputs::every_word("abcd", 6)) => 7;
}
