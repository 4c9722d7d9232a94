// A row gives one right order. Any other valid order passes too.
table! {
    leetcode_example_1: "2, [[1,0]]" => vec![0, 1];
    leetcode_example_2: "4, [[1,0],[2,0],[3,1],[3,2]]" => vec![0, 2, 1, 3];
    leetcode_example_3: "1, []" => vec![0];

    numbers_need_not_rise: "2, [[0,1]]" => vec![1, 0];
    course_in_no_pair_is_still_taken: "3, [[1,0]]" => vec![0, 1, 2];
    two_courses_can_block_each_other: "2, [[0,1],[1,0]]" => "[]";
    free_course_does_not_excuse_a_cycle: "3, [[0,1],[1,0]]" => "[]";
    cycle_may_lie_behind_a_free_course: "3, [[1,0],[1,2],[2,1]]" => "[]";
    course_waits_for_its_last_prerequisite: "3, [[2,0],[1,0],[2,1]]" => vec![0, 1, 2];
    separate_chains_are_both_taken: "4, [[1,0],[2,3]]" => vec![0, 1, 3, 2];

    most_courses_with_no_pairs: "2000, []" => (0..2000).collect::<Vec<i32>>();
    longest_chain: (2000, inputs::chain(2000)) => (0..2000).collect::<Vec<i32>>();
    longest_cycle: (2000, [inputs::chain(2000), vec![vec![0, 1999]]].concat()) => "[]";
}
