table! {
    leetcode_example_1: r#"["A","A","A","B","B","B"], 2"# => 8;
    leetcode_example_2: r#"["A","C","A","B","D","B"], 1"# => 6;
    leetcode_example_3: r#"["A","A","A","B","B","B"], 3"# => 10;

    last_task_needs_no_cooldown: r#"["Z"], 100"# => 1;
    equal_tasks_have_n_slots_between: r#"["A","A"], 1"# => 3;
    most_frequent_task_goes_first: r#"["A","A","B"], 1"# => 3;
    no_cooldown_still_runs_every_task: r#"["A","A","B"], 0"# => 3;
    only_tied_tasks_join_the_last_round: r#"["A","A","A","B","B","C","C","C"], 3"# => 10;
    gaps_widen_for_many_kinds: r#"["A","A","B","B","C","C","D"], 1"# => 7;

    full_size_of_one_task_is_the_longest: (vec!['A'; 10_000], 100) => 1_009_900;
}
