table! {
    leetcode_example_1: r#""bbbab""# => 4;
    leetcode_example_2: r#""cbbd""# => 2;

    one_letter_is_its_own_centre: r#""a""# => 1;
    equal_neighbours_have_nothing_inside: r#""aa""# => 2;
    either_of_two_letters_is_a_centre: r#""ab""# => 1;
    centre_counts_once: r#""aaa""# => 3;
    order_cannot_change: r#""aab""# => 2;
    left_end_may_be_the_one_to_drop: r#""baa""# => 2;
    letters_may_be_skipped: r#""abca""# => 3;
    crossing_pairs_cannot_both_be_used: r#""abab""# => 3;
    outermost_pair_may_be_a_trap: r#""abcdadcb""# => 7;
    alphabet_has_no_pair: r#""abcdefghijklmnopqrstuvwxyz""# => 1;

    full_size_keeps_the_longer_run: "a".repeat(499) + &"b".repeat(501) => 501;
}
