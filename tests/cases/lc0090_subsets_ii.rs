table! {
    leetcode_example_1: "[1,2,2]" => "[[],[1],[1,2],[1,2,2],[2],[2,2]]";
    leetcode_example_2: "[0]" => "[[],[0]]";

    subset_may_hold_both_copies: "[0,0]" => "[[],[0],[0,0]]";
    equal_values_may_stand_apart: "[0,1,0]" => "[[],[0],[0,0],[1],[0,1],[0,0,1]]";
    values_after_a_repeat_are_tried: "[0,0,1]" => "[[],[0],[0,0],[1],[0,1],[0,0,1]]";
    third_copy_adds_one_subset: "[-1,-1,-1]" => "[[],[-1],[-1,-1],[-1,-1,-1]]";
    opposite_values_are_not_repeats: "[10,-10]" => "[[],[10],[-10],[-10,10]]";
    two_values_may_both_repeat:
        "[2,1,2,1]" => "[[],[1],[1,1],[2],[1,2],[1,1,2],[2,2],[1,2,2],[1,1,2,2]]";
    digits_may_run_together:
        "[-1,0,-10]" => "[[],[-1],[0],[-10],[-1,0],[-10,-1],[-10,0],[-10,-1,0]]";

    ten_copies_give_eleven_subsets: vec![7; 10] => (0..=10).map(|len| vec![7; len]).collect::<Grid>();
}
