table! {
    leetcode_example_1: "[-1,0,1,2,-1,-4]" => "[[-1,-1,2],[-1,0,1]]";
    leetcode_example_2: "[0,1,1]" => "[]";
    leetcode_example_3: "[0,0,0]" => "[[0,0,0]]";

    four_zeros_give_one_triplet: "[0,0,0,0]" => "[[0,0,0]]";
    same_pair_is_not_found_twice: "[0,0,0,0,0]" => "[[0,0,0]]";
    two_zeros_are_not_three: "[0,0,1]" => "[]";
    one_element_is_not_used_twice: "[-2,1,3]" => "[]";
    larger_value_may_repeat: "[1,-2,1,1,1]" => "[[-2,1,1]]";
    second_pair_follows_the_first: "[-2,0,1,1,2]" => "[[-2,0,2],[-2,1,1]]";
    one_first_value_may_have_several_pairs: "[-5,-4,-1,0,1,2,4,5]"
        => "[[-5,0,5],[-5,1,4],[-4,-1,5],[-4,0,4],[-1,0,1]]";
    needed_third_may_be_beyond_the_limits: "[100000,-100000,100000,0,-100000]"
        => "[[-100000,0,100000]]";

    full_size_of_zeros: vec![0; 3000] => "[[0,0,0]]";
}
