table! {
    leetcode_example_1: r#""leetcode", ["leet","code"]"# => true;
    leetcode_example_2: r#""applepenapple", ["apple","pen"]"# => true;
    leetcode_example_3: r#""catsandog", ["cats","dog","sand","and","cat"]"# => false;

    word_may_be_used_again: r#""aa", ["a"]"# => true;
    longest_word_may_strand_the_rest: r#""aab", ["a","aa","ab"]"# => true;
    shortest_word_may_strand_the_rest: r#""ab", ["a","ab"]"# => true;
    one_fitting_word_is_enough: r#""ab", ["ab","b"]"# => true;
    short_word_may_be_part_of_the_needed_one: r#""ab", ["b","ab"]"# => true;
    pieces_do_not_close_up: r#""aba", ["b","aa"]"# => false;
    longest_word_fails_from_both_ends: r#""aaaa", ["aa","aaa"]"# => true;
    neither_greedy_order_works: r#""aaabaaaba", ["a","aa","aba"]"# => true;
    word_that_failed_once_may_fit_later: r#""catsandogcat", ["cats","dog","sand","and","cat","an"]"#
        => true;
    pair_that_failed_once_may_fit_later: r#""carscabcars", ["ca","rs","rscab"]"# => true;
    word_may_be_longer_than_the_string: r#""a", ["aaaaaaaaaaaaaaaaaaaa"]"# => false;

    longest_legal_word_fills_the_string: ("ab".repeat(150), vec!["ab".repeat(10)]) => true;
    many_splits_all_fail_at_the_end:
        ("a".repeat(299) + "b", ["a", "aa", "aaa", "ba"].map(String::from).to_vec()) => false;
}
