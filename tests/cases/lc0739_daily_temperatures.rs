table! {
    leetcode_example_1: "[73,74,75,71,69,72,76,73]" => "[1,1,4,2,1,1,0,0]";
    leetcode_example_2: "[30,40,50,60]" => "[1,1,1,0]";
    leetcode_example_3: "[30,60,90]" => "[1,1,0]";

    last_day_has_nothing_to_wait_for: "[30]" => "[0]";
    equal_day_is_not_warmer: "[30,30]" => "[0,0]";
    one_day_answers_several: "[30,30,31]" => "[2,1,0]";
    answered_days_still_count_as_days: "[31,30,31,32]" => "[3,1,1,0]";
    nearest_warmer_day_is_not_the_warmest: "[50,51,100]" => "[1,1,0]";
    nearest_warmer_day_is_not_the_closest_in_heat: "[50,90,51]" => "[1,0,0]";
    highest_temperature_is_never_answered: "[99,100,30,100]" => "[1,0,1,0]";

    full_size_waits_for_the_last_day: [vec![99; 99_999], vec![100]].concat()
        => (0..100_000).rev().collect::<Vec<i32>>();
}
