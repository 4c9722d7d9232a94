table! {
    leetcode_example_1: "[7,1,5,3,6,4]" => 7;
    leetcode_example_2: "[1,2,3,4,5]" => 4;

    one_day_allows_no_profit: "[5]" => 0;
    prices_may_end_on_a_climb: "[0,1]" => 1;
    falling_prices_earn_nothing: "[1,0]" => 0;
    two_trades_beat_one: "[0,1,0,1]" => 2;
    flat_valley_and_flat_peak_still_count: "[3,1,1,4,4,2]" => 3;
    flat_day_does_not_end_a_climb: "[1,2,2,5]" => 4;
    small_dip_is_worth_a_new_trade: "[0,9,8,10]" => 11;

    full_zigzag_gives_the_largest_answer: [0, 10_000].repeat(15_000) => 150_000_000;
    only_the_last_day_earns: [vec![0; 29_999], vec![1]].concat() => 1;
}
