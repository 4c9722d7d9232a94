table! {
    leetcode_example_1: "4, [[0,1,100],[1,2,100],[2,0,100],[1,3,600],[2,3,200]], 0, 3, 1" => 700;
    leetcode_example_2: "3, [[0,1,100],[1,2,100],[0,2,500]], 0, 2, 1" => 200;
    leetcode_example_3: "3, [[0,1,100],[1,2,100],[0,2,500]], 0, 2, 0" => 500;

    no_flights_at_all: "2, [], 0, 1, 1" => -1;
    direct_flight_has_no_stop: "2, [[0,1,1]], 0, 1, 0" => 1;
    flights_go_one_way: "2, [[0,1,1]], 1, 0, 1" => -1;
    stops_need_not_be_used: "3, [[2,0,10000]], 2, 0, 2" => 10_000;
    one_round_is_one_flight: "3, [[0,1,1],[1,2,1]], 0, 2, 0" => -1;
    // The cheap way to city 2 takes two flights, and two more are needed from there.
    cheap_arrival_may_have_no_stop_left:
        "5, [[0,1,1],[1,2,1],[0,2,3],[2,3,1],[3,4,1]], 0, 4, 2" => 5;
    first_arrival_is_not_the_cheapest: "4, [[0,1,1],[0,2,5],[1,2,1],[2,3,1]], 0, 3, 2" => 3;

    unreachable_city_behind_many_routes:
        (60, graphs::weighted(graphs::ladder(58), &mut |_, _| 1), 0, 59, 59) => -1;
    // 99 flights of 10,000, with 98 stops between them.
    longest_chain_gives_the_largest_answer:
        (100, graphs::weighted(graphs::path(100), &mut |_, _| 10_000), 0, 99, 98) => 990_000;
    longest_chain_is_one_stop_too_long:
        (100, graphs::weighted(graphs::path(100), &mut |_, _| 1), 0, 99, 97) => -1;
}
