table! {
    leetcode_example_1: "[1,3,2,8,4,9], 2" => 8;
    leetcode_example_2: "[1,3,7,5,10,3], 3" => 6;

    one_day_allows_no_profit: "[1], 0" => 0;
    fee_is_paid_once_for_a_trade: "[1,3], 1" => 1;
    gain_below_the_fee_is_left: "[1,3], 5" => 0;
    long_climb_pays_one_fee: "[1,2,3,4], 2" => 1;
    small_dip_is_held_through: "[1,3,2,4], 2" => 1;
    deep_dip_is_worth_a_second_fee: "[1,6,1,6], 2" => 6;
    no_fee_collects_every_increase: "[1,3,2,4], 0" => 4;
    highest_fee_is_never_covered: "[1,49999], 49999" => 0;

    full_zigzag_gives_the_largest_answer: ([1, 49_999].repeat(25_000), 0) => 1_249_950_000;
    each_trade_clears_the_fee_by_one: ([1, 49_999].repeat(25_000), 49_997) => 25_000;
}
