table! {
    leetcode_example_1: "[1,2,3,1]" => true;
    leetcode_example_2: "[1,2,3,4]" => false;
    leetcode_example_3: "[1,1,1,3,3,4,3,2,4,2]" => true;

    one_value_has_no_twin: "[0]" => false;
    zero_can_be_the_repeat: "[0,0]" => true;
    copies_need_not_touch: "[0,1,0]" => true;
    opposite_signs_differ: "[1000000000,-1000000000]" => false;
    three_copies_do_not_cancel: "[-7,-7,-7]" => true;
    close_large_values_differ: "[999999999,1000000000]" => false;

    full_size_without_a_repeat: (0..100_000).collect::<Vec<i32>>() => false;
    full_size_repeats_only_at_its_ends: (0..99_999).chain([0]).collect::<Vec<i32>>() => true;
}
