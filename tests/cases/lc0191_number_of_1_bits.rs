table! {
    leetcode_example_1: "11" => 3;
    leetcode_example_2: "128" => 1;
    leetcode_example_3: "2147483645" => 30;

    one_is_its_own_top_bit: "1" => 1;
    bit_above_the_lowest_counts: "2" => 1;
    neighbouring_ones_count_apart: "3" => 2;
    zeros_between_ones_are_skipped: "1073741825" => 2;
    highest_bit_alone_counts: "1073741824" => 1;
    alternating_bits_span_every_byte: 0x5555_5555 => 16;
    largest_input_has_thirty_one: "2147483647" => 31;
}
