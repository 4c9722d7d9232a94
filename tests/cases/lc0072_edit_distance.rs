table! {
    leetcode_example_1: r#""horse", "ros""# => 3;
    leetcode_example_2: r#""intention", "execution""# => 5;

    two_empty_words_are_equal: r#""", """# => 0;
    empty_word_is_built_by_inserts: r#""", "a""# => 1;
    empty_word_is_reached_by_deletes: r#""abc", """# => 3;
    replacement_is_one_edit: r#""a", "b""# => 1;
    repeated_letter_must_be_inserted: r#""a", "aa""# => 1;
    swap_costs_two: r#""ab", "ba""# => 2;
    shifting_beats_replacing: r#""abcd", "bcda""# => 2;
    shared_letter_may_not_be_worth_keeping: r#""abc", "xya""# => 3;

    full_size_with_nothing_shared: ("a".repeat(500), "b".repeat(500)) => 500;
    full_size_one_step_out_of_line: ("ab".repeat(250), "ba".repeat(250)) => 2;
    full_size_from_nothing: (String::new(), "z".repeat(500)) => 500;
    full_size_down_to_one_letter: ("z".repeat(500), "z".to_string()) => 499;
    // The lengths differ by 100, and deleting the first 100 letters is enough.
    long_prefix_is_deleted_whole:
        ("x".repeat(100) + &"abcdefghijklmnopqrstuvw".repeat(17), "abcdefghijklmnopqrstuvw".repeat(17))
        => 100;
    // The one best path runs along the far edge of the table, where packed keys collide.
    start_may_match_a_distant_end: ("bcdexy".to_string(), "a".repeat(496) + "bcde") => 498;
}
