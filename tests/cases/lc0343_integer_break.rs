table! {
    leetcode_example_2: "10" => 36;

    two_must_be_broken: "2" => 1;
    three_must_be_broken: "3" => 2;
    rest_may_stay_whole: "4" => 4;
    parts_may_differ: "5" => 6;
    two_threes_beat_three_twos: "6" => 9;
    remainder_of_one_joins_a_three: "7" => 12;
    three_parts_beat_two_halves: "8" => 18;

    twenty_one_has_a_million_breaks: "21" => 2187;
    multiple_of_three_is_all_threes: "57" => 3_i32.pow(19);
    largest_answer_fits_32_bits: "58" => 4 * 3_i32.pow(18);
}
