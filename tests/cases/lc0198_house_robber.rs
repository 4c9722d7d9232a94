table! {
    leetcode_example_1: "[1,2,3,1]" => 4;
    leetcode_example_2: "[2,7,9,3,1]" => 12;

    one_house_is_taken: "[1]" => 1;
    first_of_two_may_be_richer: "[1,0]" => 1;
    second_of_two_may_be_richer: "[1,2]" => 2;
    gap_of_two_may_be_best: "[1,0,0,1]" => 2;
    two_neighbours_outweigh_the_richest: "[2,3,2]" => 4;
    both_ends_may_be_left: "[1,5,1]" => 5;
    parity_may_change_twice: "[9,1,1,9,1,1,9]" => 27;

    full_street_of_empty_houses: vec![0; 100] => 0;
    full_street_gives_the_largest_answer: vec![400; 100] => 20_000;
    empty_houses_on_both_sides_of_the_money: [vec![0; 49], vec![1], vec![0; 50]].concat() => 1;
}
