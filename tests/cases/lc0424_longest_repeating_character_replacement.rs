table! {
    leetcode_example_1: r#""ABAB", 2"# => 4;
    leetcode_example_2: r#""AABABBA", 1"# => 4;

    answer_cannot_exceed_the_string: r#""A", 1"# => 1;
    no_changes_leaves_the_longest_run: r#""ABBBAA", 0"# => 3;
    first_letter_may_be_the_one_to_change: r#""ABB", 1"# => 3;
    both_ends_may_be_changed: r#""BAAAZ", 2"# => 5;
    each_copy_costs_a_change: r#""AABB", 1"# => 3;
    letter_that_left_no_longer_counts: r#""ABA", 0"# => 1;
    commonest_letter_of_all_may_lose: r#""ACDAEFAGHAZZBZ", 1"# => 4;
    all_different_keeps_one: r#""ABCDE", 2"# => 3;

    // An odd stretch of 60,001 keeps 30,001; one letter more needs 30,001 changes.
    full_size_with_a_large_budget: ("AB".repeat(50_000), 30_000) => 60_001;
}
