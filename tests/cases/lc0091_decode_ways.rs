table! {
    leetcode_example_1: r#""12""# => 2;
    leetcode_example_2: r#""226""# => 3;
    leetcode_example_3: r#""06""# => 0;

    zero_is_no_letter: r#""0""# => 0;
    leading_zero_makes_no_pair: r#""01""# => 0;
    ten_reads_only_as_a_pair: r#""10""# => 1;
    seventeen_is_a_letter: r#""17""# => 2;
    twenty_seven_is_not: r#""27""# => 1;
    thirty_strands_its_zero: r#""130""# => 0;
    second_zero_has_no_partner: r#""100""# => 0;
    zero_takes_its_digit_from_the_pair_before: r#""2101""# => 1;

    // n ones read in as many ways as n stairs are climbed.
    largest_run_of_ones: "1".repeat(45) => 1_836_311_903;
    huge_count_dies_at_the_end: "1".repeat(98) + "00" => 0;
    full_size_with_one_reading: "20".repeat(50) => 1;
}
