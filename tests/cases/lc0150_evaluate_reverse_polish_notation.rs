table! {
    leetcode_example_1: inputs::tokens("2 1 + 3 *") => 9;
    leetcode_example_2: inputs::tokens("4 13 5 / +") => 6;
    leetcode_example_3: inputs::tokens("10 6 9 3 + -11 * / * 17 + 5 +") => 22;

    one_number_is_an_expression: r#"["7"]"# => 7;
    negative_number_is_no_operator: r#"["-1"]"# => -1;
    first_pop_is_the_right_operand: r#"["0","1","-"]"# => -1;
    negative_quotient_rounds_toward_zero: r#"["-1","2","/"]"# => 0;
    exact_negative_quotient_is_not_adjusted: r#"["6","-3","/"]"# => -2;
    two_negatives_divide_to_a_positive: r#"["-7","-2","/"]"# => 3;
    each_quotient_is_rounded_at_once: inputs::tokens("7 2 / 2 *") => 6;
    answer_may_be_the_lowest_integer: inputs::tokens("128 128 * 128 * 128 * -8 *") => i32::MIN;

    full_size_stacks_every_number: inputs::tokens(&("200 ".repeat(5000) + &"+ ".repeat(4999)))
        => 1_000_000;
}
