table! {
    leetcode_example_1: "[1,8,6,2,5,4,8,3,7]" => 49;
    leetcode_example_2: "[1,1]" => 1;

    wall_of_zero_holds_nothing: "[0,5]" => 0;
    shorter_wall_is_the_one_to_drop: "[0,1,1]" => 1;
    next_heights_do_not_say_which_to_drop: "[1,2,4,3]" => 4;
    wall_in_between_takes_no_room: "[2,9,2]" => 4;
    wide_and_low_beats_the_two_tallest: "[2,5,5,1,2]" => 8;
    narrow_and_tall_lies_behind_a_tie: "[1,9,9,1]" => 9;
    area_may_fall_before_it_rises: "[2,0,9,9,0,2,0]" => 10;

    full_size_gives_the_largest_answer: vec![10_000; 100_000] => 999_990_000;
}
