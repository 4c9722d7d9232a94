table! {
    leetcode_example_1: "[-1,0,3,5,9,12], 9" => 4;
    leetcode_example_2: "[-1,0,3,5,9,12], 2" => -1;

    only_value_is_the_target: "[0], 0" => 0;
    target_is_above_every_value: "[0], 1" => -1;
    target_is_below_every_value: "[0], -1" => -1;
    first_of_two: "[2,5], 2" => 0;
    second_of_two: "[2,5], 5" => 1;
    minus_one_is_an_ordinary_value: "[-8,-4,-1], -1" => 2;

    full_size_starts_with_the_target: ((-9999..=0).collect::<Vec<i32>>(), -9999) => 0;
    full_size_ends_with_the_target: ((0..=9999).collect::<Vec<i32>>(), 9999) => 9999;
}
