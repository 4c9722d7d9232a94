table! {
    leetcode_example_1: "[7,1,5,3,6,4]" => 5;
    leetcode_example_2: "[7,6,4,3,1]" => 0;

    one_day_allows_no_trade: "[5]" => 0;
    sale_must_follow_the_purchase: "[1,0]" => 0;
    lowest_price_may_come_too_late: "[1,2,0]" => 1;
    early_rise_beats_the_rise_from_the_lowest: "[3,20,2,4,5]" => 17;
    highest_price_may_come_too_early: "[5,9,1,7]" => 6;
    only_one_trade_is_allowed: "[0,1,0,1]" => 1;
    trade_may_sit_through_a_dip: "[1,4,2,6]" => 5;
    zero_is_a_real_price: "[0,5,10000]" => 10_000;

    full_size_only_falls: (0..100_000).map(|day| 10_000 - day / 10).collect::<Vec<i32>>() => 0;
}
