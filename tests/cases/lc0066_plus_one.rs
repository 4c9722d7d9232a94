table! {
    leetcode_example_1: "[1,2,3]" => "[1,2,4]";
    leetcode_example_2: "[4,3,2,1]" => "[4,3,2,2]";

    zero_becomes_one: "[0]" => "[1]";
    lone_nine_grows_a_digit: "[9]" => "[1,0]";
    only_the_last_digit_changes: "[1,0]" => "[1,1]";
    eight_becomes_nine_without_a_carry: "[9,8]" => "[9,9]";
    carry_stops_at_the_first_other_digit: "[8,9,9]" => "[9,0,0]";
    earlier_nine_is_untouched: "[9,0,9]" => "[9,1,0]";

    longest_number_grows: vec![9; 100] => [vec![1], vec![0; 100]].concat();
    longest_number_keeps_every_digit: vec![1; 100] => [vec![1; 99], vec![2]].concat();
}
