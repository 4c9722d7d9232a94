table! {
    leetcode_example_1: "[[2,1,1],[2,3,1],[3,4,1]], 4, 2" => 2;
    leetcode_example_2: "[[1,2,1]], 2, 1" => 1;
    leetcode_example_3: "[[1,2,1]], 2, 2" => -1;

    link_may_take_no_time: "[[1,2,0]], 2, 1" => 0;
    link_may_take_the_longest_time: "[[1,2,100]], 2, 1" => 100;
    delays_add_up_along_a_path: "[[1,2,1],[2,3,1]], 3, 1" => 2;
    branches_run_at_the_same_time: "[[2,1,100],[2,3,100],[3,4,100]], 4, 2" => 200;
    detour_may_beat_the_direct_link: "[[1,2,1],[1,3,0],[3,2,0]], 3, 1" => 0;
    improvement_is_passed_on: "[[1,2,100],[1,3,1],[3,2,2],[2,4,1]], 4, 1" => 4;
    node_in_no_link_is_unreached: "[[1,2,1],[2,1,1]], 3, 1" => -1;
    cycle_of_zeros_ends: "[[1,2,0],[2,1,0],[2,3,5]], 3, 1" => 5;
    waiting_times_change_inside_the_heap: "[[2,7,63],[4,3,60],[1,3,53],[5,6,100],[1,4,40],[4,7,95],[4,6,97],[3,4,68],[1,7,75],[2,6,84],[1,6,27],[5,3,25],[6,2,2],[3,7,57],[5,4,2],[7,1,53],[5,7,35],[4,1,60],[5,2,95],[3,5,28],[6,1,61],[2,5,28]], 7, 3"
        => 119;

    // 99 links of 100, listed from the far end.
    longest_chain_gives_the_largest_answer:
        ((1..100).map(|to| vec![to + 1, to, 100]).collect::<Grid>(), 100, 100) => 9900;
}
