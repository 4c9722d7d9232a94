table! {
    leetcode_example_1: "[[2,4],[1,3],[2,4],[1,3]]" => "[[2,4],[1,3],[2,4],[1,3]]";
    leetcode_example_2: "[[]]" => "[[]]";
    leetcode_example_3: "[]" => "[]";

    neighbours_are_copied_too: "[[2],[1]]" => "[[2],[1]]";
    triangle_closes_on_the_first_copy: "[[2,3],[1,3],[1,2]]" => "[[2,3],[1,3],[1,2]]";
    numbers_are_not_the_order_of_discovery: "[[3],[3],[1,2]]" => "[[3],[3],[1,2]]";
    cycle_need_not_pass_the_start: "[[2],[1,3,4],[2,4],[2,3]]" => "[[2],[1,3,4],[2,4],[2,3]]";
    neighbours_may_come_unsorted: "[[4,2,3],[1],[1],[1]]" => "[[4,2,3],[1],[1],[1]]";

    longest_ring: inputs::adjacency(100, graphs::ring(100))
        => inputs::adjacency(100, graphs::ring(100));
    every_pair_joined: inputs::adjacency(100, graphs::complete(100, graphs::Kind::Undirected))
        => inputs::adjacency(100, graphs::complete(100, graphs::Kind::Undirected));
}
