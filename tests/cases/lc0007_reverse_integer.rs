table! {
    leetcode_example_1: "123" => 321;
    leetcode_example_2: "-123" => -321;
    leetcode_example_3: "120" => 21;

    zero_stays_zero: "0" => 0;
    sign_is_kept: "-1" => -1;
    inner_zeros_are_kept: "10200" => 201;
    ten_digits_may_fit: "1000000002" => 2_000_000_001;
    smallest_overflow_gives_zero: "1000000003" => 0;
    largest_answer_just_fits: "1463847412" => 2_147_483_641;
    lowest_answer_just_fits: "-1463847412" => -2_147_483_641;
    ninth_digit_tips_it_over: "1563847412" => 0;
    lowest_value_has_no_opposite: "-2147483648" => 0;
    highest_value_overflows: "2147483647" => 0;
}
