table! {
    leetcode_example_1: "[1,2,3,0,2]" => 3;
    leetcode_example_2: "[1]" => 0;

    last_day_may_be_a_sale: "[0,1]" => 1;
    falling_prices_allow_no_trade: "[3,2,1]" => 0;
    last_day_need_not_be_a_sale: "[1,4,0]" => 3;
    second_day_may_be_the_first_purchase: "[2,1,4]" => 3;
    day_after_a_sale_is_lost: "[0,1,0,1]" => 1;
    one_day_of_rest_is_enough: "[0,1,0,0,1]" => 2;
    small_trade_may_block_a_better_one: "[0,1,0,2]" => 2;
    holding_through_a_dip_may_be_best: "[1,4,3,7]" => 6;

    // A trade and its rest take three days, and the last needs no rest.
    full_size_gives_the_largest_profit: [0, 1000, 0].repeat(1667)[..5000].to_vec() => 1_667_000;
    full_size_zigzag_trades_every_other_rise: [0, 1000].repeat(2500) => 1_250_000;
    // Any two days bring a rise, so every pause loses 1.
    long_hold_is_not_worth_breaking: (0..2002).map(|day| day / 2).collect::<Vec<i32>>() => 1000;
    flat_prices_on_both_sides_of_one_rise: [vec![0; 2500], vec![1; 2500]].concat() => 1;
}
