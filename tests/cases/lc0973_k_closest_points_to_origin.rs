table! {
    leetcode_example_1: "[[1,3],[-2,2]], 1" => "[[-2,2]]";
    leetcode_example_2: "[[3,3],[5,-1],[-2,4]], 2" => "[[3,3],[-2,4]]";

    k_may_take_every_point: "[[10000,-10000]], 1" => "[[10000,-10000]]";
    farther_point_is_dropped: "[[0,0],[0,1]], 1" => "[[0,0]]";
    diagonal_is_shorter_than_its_two_sides: "[[0,3],[2,2]], 1" => "[[2,2]]";
    repeated_point_is_returned_twice: "[[0,0],[0,0]], 2" => "[[0,0],[0,0]]";
    different_points_may_be_equally_far: "[[0,1],[5,5],[1,0]], 2" => "[[0,1],[1,0]]";
    negative_is_not_closer: "[[-3,-3],[1,1]], 1" => "[[1,1]]";
    tiny_difference_far_out_counts: "[[10000,1],[10000,0],[-1,10000]], 1" => "[[10000,0]]";

    full_size_arrives_farthest_first: ((1..=10_000).rev().map(|x| vec![x, x]).collect::<Grid>(), 2)
        => "[[1,1],[2,2]]";
}
