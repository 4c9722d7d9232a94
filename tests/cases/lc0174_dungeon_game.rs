table! {
    leetcode_example_1: "[[-2,-3,3],[-5,-10,1],[10,30,-5]]" => 7;
    leetcode_example_2: "[[0]]" => 1;

    healing_room_still_needs_one_health: "[[1]]" => 1;
    damage_in_the_last_room_counts: "[[-1]]" => 2;
    healing_after_the_dip_comes_too_late: "[[-1,1]]" => 2;
    healing_before_the_dip_pays_for_it: "[[1,-1]]" => 1;
    healing_midway_cannot_be_borrowed: "[[-1,1,0]]" => 2;
    knight_may_avoid_the_worse_exit: "[[0,0],[-1,0]]" => 1;
    richest_path_is_not_the_safest: "[[0,-1,2],[0,0,0]]" => 1;
    cheapest_arrival_is_too_poor_later: "[[0,-1,2,-1],[0,0,0,-2]]" => 2;
    first_room_can_set_the_answer: "[[-5,1,3],[30,-10,-3],[10,-5,-2]]" => 6;
    damage_adds_up_down_a_column: "[[-3],[1],[-4]]" => 7;
    answer_outgrows_any_one_room: "[[-1000,-1000,0]]" => 2001;
    // Every legal path crosses one wall; only a step left would get round both.
    knight_cannot_step_left: "[[0,0,0],[-9,-9,0],[0,0,0],[0,-9,-9],[0,0,0]]" => 10;

    // A path through m×n rooms visits m + n − 1 of them.
    longest_row_of_worst_damage: grid::filled(1, 200, -1000) => 200_001;
    longest_column_of_worst_damage: grid::filled(200, 1, -1000) => 200_001;
    full_size_gives_the_largest_answer: grid::filled(200, 200, -1000) => 399_001;
    healing_in_every_room_needs_one: grid::filled(40, 40, 1000) => 1;
}
