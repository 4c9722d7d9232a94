table! {
    leetcode_example_1: "[2,7,4,1,8,1]" => 1;
    leetcode_example_2: "[31,26,33,21,40]" => 5;

    one_stone_is_left_as_it_is: "[1]" => 1;
    equal_stones_leave_nothing: "[4,4]" => 0;
    stone_is_used_once: "[1,3]" => 2;
    heavy_stone_outweighs_all_the_rest: "[1,100,2]" => 97;
    two_heaviest_may_belong_together: "[2,2,2,3,3]" => 0;
    groups_may_differ_in_size: "[1,1,1,1,4]" => 0;

    full_size_gives_the_largest_total: vec![100; 30] => 0;
    odd_count_leaves_a_whole_stone: vec![100; 29] => 100;
    // The total is 930, and even weights cannot make 465.
    full_size_misses_the_half_by_one: (1..=30).map(|i| 2 * i).collect::<Vec<i32>>() => 2;
}
