table! {
    leetcode_example_1: "1, 2" => 3;
    leetcode_example_2: "2, 3" => 5;

    zeros_need_no_round: "0, 0" => 0;
    zero_plus_one_has_no_carry: "0, 1" => 1;
    negative_second_operand_is_added: "0, -1" => -1;
    carry_falls_off_the_top: "1, -1" => 0;
    carry_can_cause_a_carry: "3, 1" => 4;
    carry_ripples_through_nine_ones: "511, 1" => 512;
    mixed_signs_may_end_negative: "-7, 3" => -4;
    mixed_signs_may_end_positive: "-3, 7" => 4;
    largest_sum_outgrows_the_limits: "1000, 1000" => 2000;
    smallest_sum_keeps_its_sign: "-1000, -1000" => -2000;
}
