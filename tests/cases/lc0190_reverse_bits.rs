table! {
    leetcode_example_1: "43261596" => 964_176_192;
    leetcode_example_2: "2147483644" => 1_073_741_822;

    zero_stays_zero: "0" => 0;
    leading_zeros_count: "2" => 1 << 30;
    highest_legal_bit_comes_down: "1073741824" => 2;
    middle_bits_change_places: "32768" => 65_536;
    bits_reverse_inside_a_byte_too: "22" => 0x6800_0000;
    alternating_bits_move_to_the_gaps: 0x2AAA_AAAA => 0x5555_5554;
    largest_input_is_its_own_mirror: "2147483646" => 2_147_483_646;
}
