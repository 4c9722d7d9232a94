table! {
    leetcode_example_1: "[1,5,11,5]" => true;
    leetcode_example_2: "[1,2,3,5]" => false;

    odd_total_cannot_be_split: "[1]" => false;
    one_odd_number_has_no_half: "[3]" => false;
    one_even_number_cannot_be_cut: "[2]" => false;
    number_is_used_once: "[1,3]" => false;
    equal_numbers_are_separate_items: "[1,1]" => true;
    two_largest_may_belong_together: "[2,2,2,3,3]" => true;
    side_need_not_be_contiguous: "[1,2,3,2]" => true;
    two_odd_numbers_must_stay_together: "[5,3,2,2,2,2,2,2,2]" => true;
    sum_that_failed_late_may_work_early: "[1,4,5,5,6,6,6,7,9,9]" => true;
    sum_that_failed_may_work_in_falling_order: "[10,9,9,9,9,8,7,3,1,1]" => true;
    sum_that_failed_may_work_in_mixed_order: "[14,20,15,2,15,19,13,15,17]" => true;
    new_sums_wait_for_the_next_number: "[6,1,5,12,18,10,4,17,13]" => true;

    // The half is 9,998, but every subset's sum ends in 00, 96, 97 or 99.
    full_size_misses_the_half_by_one: [vec![100; 198], vec![99, 97]].concat() => false;
    full_size_has_the_largest_half: vec![100; 200] => true;
}
