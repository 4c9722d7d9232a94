table! {
    leetcode_example_1: "[2,4,3], [5,6,4]" => "[7,0,8]";
    leetcode_example_3: "[9,9,9,9,9,9,9], [9,9,9,9]" => "[8,9,9,9,0,0,0,1]";

    zero_keeps_its_one_node: "[0], [0]" => "[0]";
    carry_makes_a_new_digit: "[1], [9]" => "[0,1]";
    longer_list_goes_on: "[0], [0,1]" => "[0,1]";
    first_list_may_be_the_longer: "[1,2,3], [4]" => "[5,2,3]";
    carry_causes_another_carry: "[1], [9,9]" => "[0,0,1]";
    carry_is_used_only_once: "[5,1,1], [5]" => "[0,2,1]";
    zeros_in_the_middle_do_not_end_it: "[0,0,1], [0,0,2]" => "[0,0,3]";

    carry_crosses_the_longest_list: (vec![9; 100], vec![1]) => [vec![0; 100], vec![1]].concat();
    largest_sum: (vec![9; 100], vec![9; 100]) => [vec![8], vec![9; 99], vec![1]].concat();
}
