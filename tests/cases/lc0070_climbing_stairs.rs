table! {
    leetcode_example_1: "2" => 2;
    leetcode_example_2: "3" => 3;

    one_step_has_one_way: "1" => 1;
    answer_is_not_just_n: "4" => 5;
    order_of_the_moves_matters: "5" => 8;
    ten_steps_pass_any_list_of_special_cases: "10" => 89;
    answer_outgrows_sixteen_bits: "24" => 75_025;
    answer_is_not_taken_modulo_anything: "44" => 1_134_903_170;
    tallest_staircase_still_fits: "45" => 1_836_311_903;
}
