table! {
    leetcode_example_1: "[[0,30],[5,10],[15,20]]" => 2;
    leetcode_example_2: "[[7,10],[2,4]]" => 1;

    one_meeting_needs_one_room: "[[0,1000000]]" => 1;
    room_is_free_at_its_end_time: "[[0,1],[1,2]]" => 1;
    identical_meetings_each_need_a_room: "[[0,1],[0,1],[0,1]]" => 3;
    older_room_may_be_the_free_one: "[[0,1],[0,2],[1,2]]" => 2;
    busiest_moment_need_not_be_last: "[[0,1],[0,1],[1,2]]" => 2;
    long_meeting_must_be_placed_when_it_starts: "[[0,1],[0,2],[2,3],[1,3]]" => 2;
    chain_of_overlaps_needs_only_two: "[[1,4],[3,6],[5,8],[7,10]]" => 2;
    two_rooms_may_free_at_once: "[[1,5],[2,5],[5,6],[5,7]]" => 2;

    every_meeting_runs_at_once: intervals::evenly(10_000, 0, 1, 990_001) => 10_000;
}
