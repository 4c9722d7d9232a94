table! {
    leetcode_example_1: "[[0,0],[2,2],[3,10],[5,2],[7,0]]" => 20;
    leetcode_example_2: "[[3,12],[-2,5],[-4,1]]" => 18;

    one_point_costs_nothing: "[[0,0]]" => 0;
    both_differences_are_absolute: "[[0,3],[4,0]]" => 7;
    shared_edge_is_paid_once: "[[0,0],[0,1],[0,2]]" => 2;
    tree_may_branch: "[[0,0],[0,1],[0,-1]]" => 2;
    far_point_must_still_be_joined: "[[0,0],[0,1],[0,2],[0,5]]" => 5;
    two_close_pairs_need_a_bridge: "[[0,0],[10,0],[1,0],[11,0]]" => 11;
    opposite_corners_give_the_longest_edge: "[[-1000000,-1000000],[1000000,1000000]]" => 4_000_000;

    full_size_lattice_has_only_equal_edges:
        (0..1000).map(|i| vec![i / 32 * 64_000 - 1_000_000, i % 32 * 64_000 - 1_000_000]).collect::<Grid>()
        => 999 * 64_000;
}
