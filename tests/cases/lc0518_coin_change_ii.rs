table! {
    leetcode_example_1: "5, [1,2,5]" => 4;
    leetcode_example_2: "3, [2]" => 0;
    leetcode_example_3: "10, [10]" => 1;

    taking_nothing_pays_zero: "0, [1]" => 1;
    coin_may_be_used_again: "2, [1]" => 1;
    order_of_the_coins_does_not_count: "3, [1,2]" => 2;
    same_rest_has_fewer_ways_with_fewer_kinds: "4, [1,2]" => 3;
    coins_come_in_any_order: "4, [5000,3,1]" => 2;
    no_single_kind_need_divide_the_amount: "7, [2,5]" => 1;
    // The number of partitions of 121, the last that fits in 32 bits.
    answer_may_nearly_fill_32_bits: (121, (1..=121).collect::<Vec<i32>>()) => 2_056_148_051;

    // From 0 to 2,500 twos.
    full_size_of_small_coins: "5000, [1,2]" => 2501;
    // The odd coin is used once, and the other 98 is twice a partition of 49. Even sums overflow.
    full_size_overflows_beside_the_answer:
        (4999, (1..300).map(|i| 2 * i).chain([4901]).collect::<Vec<i32>>())
        => 173_525;
}
