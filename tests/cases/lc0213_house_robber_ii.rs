table! {
    leetcode_example_1: "[2,3,2]" => 3;
    leetcode_example_2: "[1,2,3,1]" => 4;
    leetcode_example_3: "[1,2,3]" => 3;

    lone_house_is_not_its_own_neighbour: "[1]" => 1;
    two_houses_give_the_richer: "[1,2]" => 2;
    ends_are_neighbours: "[1,0,1]" => 1;
    poorer_end_may_be_the_one_to_take: "[1,1,0,1]" => 2;
    giving_up_an_end_frees_its_neighbour: "[4,3,0,0,4]" => 7;
    both_ends_may_be_left: "[1,9,1,9,1]" => 18;
    last_house_alone_may_hold_money: "[0,0,1]" => 1;
    gap_of_two_may_be_best: "[9,1,1,9,1,1]" => 18;

    odd_circle_rounds_down: vec![1000; 99] => 49_000;
    full_circle_of_empty_houses: vec![0; 100] => 0;
    empty_houses_on_both_sides_of_the_money: [vec![0; 49], vec![1], vec![0; 50]].concat() => 1;
    poorest_houses_may_all_be_taken: [9, 2, 1, 2].repeat(25) => 250;
    richest_houses_may_all_be_left: [2, 3, 2, 0].repeat(25) => 100;
}
