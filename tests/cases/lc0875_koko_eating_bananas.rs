table! {
    leetcode_example_1: "[3,6,7,11], 8" => 4;
    leetcode_example_2: "[30,11,23,4,20], 5" => 30;
    leetcode_example_3: "[30,11,23,4,20], 6" => 23;

    one_banana: "[1], 1" => 1;
    part_of_an_hour_is_an_hour: "[3], 1" => 3;
    exact_multiple_needs_no_extra_hour: "[6], 2" => 3;
    spare_time_does_not_carry_over: "[1,3], 2" => 3;
    slower_speed_may_take_the_same_hours: "[15], 3" => 5;
    one_pile_may_take_two_hours: "[2], 2" => 1;
    speed_may_be_below_every_pile: "[10,10], 100" => 1;
    one_hour_short_doubles_the_speed: "[1000000000], 999999999" => 2;
    largest_pile_in_one_hour: "[1000000000], 1" => 1_000_000_000;
    // Speed 2 takes 1,207,959,552 hours, and speed 3 takes 805,306,368.
    hours_at_speed_one_overflow_32_bits: "[805306368,805306368,805306368], 1000000000" => 3;

    // Every pile gets 100,000 hours.
    full_size_with_the_most_hours: (vec![BILLION; 10_000], BILLION) => 10_000;
    // An hour short of two each, so one pile must go in one: twice the average speed.
    full_size_far_from_the_average: (vec![BILLION; 10_000], 19_999) => BILLION;
    // Far from 1, from the average and from the largest pile, so no scan has a short way.
    full_size_far_from_every_bound: (vec![BILLION; 10_000], 29_999) => 500_000_000;
}
