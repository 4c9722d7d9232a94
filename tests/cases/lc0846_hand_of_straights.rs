table! {
    leetcode_example_1: "[1,2,3,6,2,3,4,7,8], 3" => true;
    leetcode_example_2: "[1,2,3,4,5], 4" => false;

    groups_of_one_always_work: "[7,7,0], 1" => true;
    hand_need_not_be_sorted: "[1,0], 2" => true;
    equal_cards_are_not_consecutive: "[0,0], 2" => false;
    gap_breaks_a_group: "[0,2], 2" => false;
    groups_may_share_values: "[0,0,1,1], 2" => true;
    each_copy_needs_its_own_successor: "[0,0,1], 2" => false;
    divisible_length_is_not_enough: "[0,0,0,1], 2" => false;
    even_remainders_are_not_enough: "[0,1,2,5], 2" => false;
    groups_may_be_far_apart: "[1000000000,0,999999999,1], 2" => true;

    whole_hand_is_one_group: (Vec::from_iter((0..10_000).rev()), 10_000) => true;
    two_values_fill_the_hand: ([1, 0].repeat(5000), 2) => true;
}
