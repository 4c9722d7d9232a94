table! {
    leetcode_example_1: "[1,1,2]" => "2, nums = [1,2,_]";
    leetcode_example_2: "[0,0,1,1,1,2,2,3,3,4]" => "[0,1,2,3,4]";

    one_value_stays: "[0]" => "[0]";
    later_value_moves_forward: "[0,0,1]" => "[0,1]";
    three_copies_become_one: "[0,0,0]" => "[0]";
    distinct_values_all_stay: "[-7,2,30]" => "[-7,2,30]";
    repeats_at_the_end_go: "[1,5,5]" => "[1,5]";
    negative_values_keep_their_order: "[-3,-3,-1,-1,0,0,8]" => "[-3,-1,0,8]";
    both_limits_are_ordinary_values: "[-100,-100,100,100]" => "[-100,100]";

    every_legal_value_twice: (-200..=201).map(|n: i32| n.div_euclid(2)).collect::<Vec<i32>>()
        => (-100..=100).collect::<Vec<i32>>();
    full_size_changes_at_the_last_value: [vec![-1; 29_999], vec![4]].concat() => "[-1,4]";
}
