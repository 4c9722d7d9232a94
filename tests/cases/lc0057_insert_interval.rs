table! {
    leetcode_example_1: "[[1,3],[6,9]], [2,5]" => "[[1,5],[6,9]]";
    leetcode_example_2: "[[1,2],[3,5],[6,7],[8,10],[12,16]], [4,8]" => "[[1,2],[3,10],[12,16]]";

    empty_list_gets_the_new_interval: "[], [0,0]" => "[[0,0]]";
    new_interval_may_go_first: "[[2,3]], [0,1]" => "[[0,1],[2,3]]";
    new_interval_may_go_last: "[[0,1]], [2,3]" => "[[0,1],[2,3]]";
    new_point_fits_in_a_gap: "[[0,1],[3,4]], [2,2]" => "[[0,1],[2,2],[3,4]]";
    equal_points_merge: "[[0,0]], [0,0]" => "[[0,0]]";
    old_interval_may_start_first: "[[0,1]], [1,1]" => "[[0,1]]";
    new_interval_inside_changes_nothing: "[[1,9]], [3,4]" => "[[1,9]]";
    new_interval_bridges_two: "[[0,1],[2,2]], [1,2]" => "[[0,2]]";

    new_interval_swallows_the_longest_list:
        (intervals::evenly(10_000, 3, 10, 4), vec![0, 100_000]) => "[[0,100000]]";
}
