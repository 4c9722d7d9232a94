table! {
    leetcode_example_1: "[[0,2],[1,3]]" => 3;
    leetcode_example_2: "[[0,1,2,3,4],[24,23,22,21,5],[12,13,14,15,16],[11,17,18,19,20],[10,9,8,7,6]]"
        => 16;

    one_cell_needs_no_wait: "[[0]]" => 0;
    start_may_be_the_highest: "[[3,0],[1,2]]" => 3;
    highest_cell_may_be_midway: "[[0,2],[3,1]]" => 2;
    diagonal_is_no_shortcut: "[[0,7,3],[8,1,4],[5,6,2]]" => 7;
    lowest_neighbor_may_lead_nowhere: "[[0,1,2],[4,8,7],[5,6,3]]" => 6;
    path_may_turn_back_up:
        "[[0,11,12,13,14],[1,15,5,6,7],[2,3,4,16,8],[17,18,19,20,9],[21,22,23,24,10]]" => 10;

    full_size_waits_for_the_goal: grid::from_fn(50, 50, |r, c| (r * 50 + c) as i32) => 2499;
}
