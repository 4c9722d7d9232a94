table! {
    leetcode_example_1: r#""2", "3""# => r#""6""#;
    leetcode_example_2: r#""123", "456""# => r#""56088""#;

    zero_times_zero_keeps_one_digit: r#""0", "0""# => r#""0""#;
    zero_on_the_right_erases_a_long_number: r#""9133", "0""# => r#""0""#;
    product_may_be_one_digit_shorter: r#""1", "1""# => r#""1""#;
    product_may_use_every_position: r#""9", "9""# => r#""81""#;
    partial_products_share_a_position: r#""11", "11""# => r#""121""#;
    carry_joins_an_earlier_carry: r#""12", "50""# => r#""600""#;
    trailing_zeros_are_kept: r#""25", "40""# => r#""1000""#;
    inner_zeros_hold_their_place: r#""101", "1001""# => r#""101101""#;
    product_passes_64_bits: r#""4294967296", "4294967296""# => r#""18446744073709551616""#;

    // (10ⁿ - 1)² = 10²ⁿ - 2·10ⁿ + 1
    all_nines_carry_the_most: ("9".repeat(200), "9".repeat(200))
        => format!("{}8{}1", "9".repeat(199), "0".repeat(199));
    zero_times_the_longest_number: ("0".to_string(), "9".repeat(200)) => r#""0""#;
}
