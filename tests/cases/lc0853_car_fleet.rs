table! {
    leetcode_example_1: "12, [10,8,0,5,3], [2,4,1,1,3]" => 3;
    leetcode_example_2: "10, [3], [3]" => 1;
    leetcode_example_3: "100, [0,2,4], [4,2,1]" => 1;

    meeting_at_the_target_is_one_fleet: "2, [0,1], [2,1]" => 1;
    fraction_of_an_hour_separates_fleets: "2, [0,1], [3,2]" => 2;
    car_ahead_may_be_held_up: "3, [0,1,2], [3,3,1]" => 1;
    faster_car_may_run_out_of_road: "10, [0,9], [5,1]" => 2;
    speeds_stay_with_their_cars: "10, [5,0], [1,9]" => 1;
    tiny_difference_in_time_counts: "1000000, [1,2], [1000000,999999]" => 2;

    full_size_at_one_speed_never_merges:
        (1_000_000, (0..100_000).map(|i| i * 7919 % 100_000).collect::<Vec<i32>>(), vec![1; 100_000])
        => 100_000;
}
