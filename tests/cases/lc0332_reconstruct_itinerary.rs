table! {
    leetcode_example_1: r#"[["MUC","LHR"],["JFK","MUC"],["SFO","SJC"],["LHR","SFO"]]"#
        => inputs::airports("JFK MUC LHR SFO SJC");
    leetcode_example_2: r#"[["JFK","SFO"],["JFK","ATL"],["SFO","ATL"],["ATL","JFK"],["ATL","SFO"]]"#
        => inputs::airports("JFK ATL JFK SFO ATL SFO");

    last_airport_may_have_no_ticket: r#"[["JFK","AAA"]]"# => r#"["JFK","AAA"]"#;
    trip_may_end_where_it_began: r#"[["AAA","JFK"],["JFK","AAA"]]"# => r#"["JFK","AAA","JFK"]"#;
    dead_end_is_left_for_last: r#"[["JFK","AAA"],["JFK","BBB"],["BBB","JFK"]]"#
        => inputs::airports("JFK BBB JFK AAA");
    repeated_ticket_is_flown_twice: r#"[["JFK","AAA"],["JFK","AAA"],["AAA","JFK"]]"#
        => inputs::airports("JFK AAA JFK AAA");
    last_letter_may_decide_the_order: inputs::tickets(&inputs::airports("JFK AAA JFK AAB JFK"))
        => inputs::airports("JFK AAA JFK AAB JFK");
    detour_may_start_midway: inputs::tickets(&inputs::airports("JFK MMM ZZZ MMM AAA JFK"))
        => inputs::airports("JFK MMM ZZZ MMM AAA JFK");

    large_dead_end_comes_first_by_name: inputs::tickets(&inputs::route_with_a_large_dead_end())
        => inputs::route_with_a_large_dead_end();
}
