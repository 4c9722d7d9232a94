table! {
    leetcode_example_1:
        vec![
            vec![ROOM, -1, 0, ROOM],
            vec![ROOM, ROOM, ROOM, -1],
            vec![ROOM, -1, ROOM, -1],
            vec![0, -1, ROOM, ROOM],
        ] => "[[3,-1,0,1],[2,2,1,-1],[1,-1,2,-1],[0,-1,3,4]]";
    leetcode_example_2: "[[-1]]" => "[[-1]]";

    room_with_no_gate_is_unchanged: "[[2147483647]]" => "[[2147483647]]";
    gates_side_by_side_stay_zero: "[[0,0]]" => "[[0,0]]";
    wall_cuts_a_room_off: "[[0,-1,2147483647]]" => "[[0,-1,2147483647]]";
    corner_is_no_passage: "[[0,-1],[-1,2147483647]]" => "[[0,-1],[-1,2147483647]]";
    each_room_takes_its_nearest_gate: vec![vec![0, ROOM, ROOM, 0]] => "[[0,1,1,0]]";
    path_goes_around_a_wall: vec![vec![0, -1, ROOM], vec![ROOM; 3]] => "[[0,-1,4],[1,2,3]]";

    full_size_with_one_gate: grid::from_fn(250, 250, |r, c| if r + c == 498 { 0 } else { ROOM })
        => grid::from_fn(250, 250, |r, c| (498 - r - c) as i32);
}
