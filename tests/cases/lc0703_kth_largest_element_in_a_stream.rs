table! {
    leetcode_example_1: inputs::stream(3, vec![4, 5, 8, 2], vec![3, 5, 10, 9, 4])
        => "[null,4,5,5,8,8]";
    leetcode_example_2: inputs::stream(4, vec![7, 7, 7, 7, 8, 3], vec![2, 10, 9, 9])
        => "[null,7,7,7,8]";

    stream_may_start_empty: r#"["KthLargest","add"], [[1,[]],[0]]"# => "[null,0]";
    first_values_may_outnumber_k: r#"["KthLargest","add"], [[1,[0,1]],[0]]"# => "[null,1]";
    small_value_fills_the_last_place: inputs::stream(2, vec![5], vec![-1]) => "[null,-1]";
    small_value_changes_nothing_once_full: inputs::stream(2, vec![5, 6], vec![1]) => "[null,5]";
    repeats_each_take_a_rank: inputs::stream(2, vec![9, 1], vec![9]) => "[null,9]";
    answer_may_be_either_limit: inputs::stream(1, vec![], vec![-10_000, 10_000])
        => "[null,-10000,10000]";

    // Nothing that is added beats 5000, the 5000th largest of 0 to 9999.
    full_size_adds_to_a_long_list:
        inputs::stream(5000, (0..10_000).map(|i| i * 7919 % 10_000).collect(), vec![0; 9999])
        => [vec![Value::Null], vec![Value::Int(5000); 9999]].concat();
}
