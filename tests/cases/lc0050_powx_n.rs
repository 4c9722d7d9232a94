table! {
    leetcode_example_1: "2.00000, 10" => "1024.0";
    leetcode_example_2: "2.10000, 3" => "9.261";
    leetcode_example_3: "2.00000, -2" => "0.25";

    zero_exponent_gives_one: "-7.5, 0" => "1.0";
    zero_base_gives_zero: "0.0, 1" => "0.0";
    negative_exponent_inverts: "2.0, -1" => "0.5";
    odd_exponent_keeps_the_sign: "-2.0, -3" => "-0.125";
    even_exponent_drops_the_sign: "-10.0, 4" => "10000.0";
    highest_exponent_is_odd: "-1.0, 2147483647" => "-1.0";
    lowest_exponent_is_even: "-1.0, -2147483648" => "1.0";
    lowest_exponent_has_no_opposite: "2.0, -2147483648" => "0.0";

    // (1 + 1/n)ⁿ tends to e. This base is 1 + 2⁻³⁰, and needs its digits.
    base_near_one_is_not_one: "1.0000000009313226, 1073741824" => "2.718282";
}
