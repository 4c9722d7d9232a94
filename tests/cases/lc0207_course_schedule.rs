table! {
    leetcode_example_1: "2, [[1,0]]" => true;
    leetcode_example_2: "2, [[1,0],[0,1]]" => false;

    no_pairs_means_no_obstacle: "1, []" => true;
    course_may_need_itself: "1, [[0,0]]" => false;
    cycle_may_be_longer_than_two: "3, [[0,1],[1,2],[2,0]]" => false;
    cycle_need_not_touch_course_zero: "2, [[1,1]]" => false;
    diamond_is_not_a_cycle: "4, [[0,1],[0,2],[1,3],[2,3]]" => true;
    triangle_needs_its_arrows_to_agree: "3, [[0,1],[1,2],[0,2]]" => true;
    every_prerequisite_of_a_course_counts: "4, [[0,1],[0,2],[0,3],[2,0]]" => false;

    // 50 layers of two courses, each needing both of the next layer.
    shared_prerequisites_are_checked_once: (100, graphs::ladder(100)) => true;
    cycle_through_every_course: (2000, graphs::ring(2000)) => false;
}
