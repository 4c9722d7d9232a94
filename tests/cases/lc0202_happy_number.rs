table! {
    leetcode_example_1: "19" => true;

    one_is_happy_at_once: "1" => true;
    start_need_not_be_on_the_cycle: "2" => false;
    start_may_be_on_the_cycle: "4" => false;
    // 49, 97, 130, 10, 1
    seven_is_happy: "7" => true;
    one_step_may_be_enough: "10" => true;
    chain_may_pass_through_seven: "1111111" => true;
    zeros_add_nothing: "1000000000" => true;
    // 260, 40, 16, and then the cycle through 4
    highest_value_joins_the_cycle: "2147483647" => false;
}
