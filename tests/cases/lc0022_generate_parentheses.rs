table! {
    string_cannot_start_closed: "1" => r#"["()"]"#;
    pairs_may_nest_or_follow: "2" => r#"["(())","()()"]"#;
    nesting_may_hold_a_sequence: "3" => r#"["((()))","(()())","(())()","()(())","()()()"]"#;

    // Adding a pair before, after or around a shorter answer never makes (())(()).
    two_nested_halves_may_follow_each_other: "4" => by_first_pair(4, 14);
    five_pairs_give_42: "5" => by_first_pair(5, 42);
    six_pairs_give_132: "6" => by_first_pair(6, 132);
    seven_pairs_give_429: "7" => by_first_pair(7, 429);
    most_pairs_give_1430: "8" => by_first_pair(8, 1430);
}

/// Each string is (A)B in just one way, and their number is the Catalan number.
fn by_first_pair(n: usize, catalan: usize) -> Vec<String> {
    let mut by_size = vec![vec![String::new()]];
    for size in 1..=n {
        let mut strings = Vec::new();
        for inside in 0..size {
            for a in &by_size[inside] {
                strings.extend(by_size[size - 1 - inside].iter().map(|b| format!("({a}){b}")));
            }
        }
        by_size.push(strings);
    }
    assert_eq!(by_size[n].len(), catalan);
    by_size.swap_remove(n)
}
