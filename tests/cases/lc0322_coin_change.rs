table! {
    leetcode_example_1: "[1,2,5], 11" => 3;
    leetcode_example_2: "[2], 3" => -1;
    leetcode_example_3: "[1], 0" => 0;

    answer_may_equal_the_amount: "[1], 1" => 1;
    coin_may_be_used_again: "[1], 2" => 2;
    largest_coin_may_be_a_dead_end: "[2,3], 4" => 2;
    largest_coin_may_cost_more: "[1,3,4], 6" => 2;
    first_payment_found_is_not_the_best: "[1,7,10], 14" => 2;
    coins_come_in_any_order: "[5,1,2], 3" => 2;
    odd_amount_from_even_coins: "[2], 5" => -1;
    coin_may_be_the_largest_integer: "[2147483647,1], 2" => 2;

    full_size_gives_the_largest_answer: "[1], 10000" => 10_000;
    full_size_cannot_be_paid: "[100,102,104,106,108,110,112,114,116,118,120,122], 9999" => -1;
    // 23 coins reach at most 9,706, and 24 × 411 = 9,864.
    full_size_needs_only_the_smallest_coin:
        "[411,412,413,414,415,416,417,418,419,420,421,422], 9864" => 24;
}
