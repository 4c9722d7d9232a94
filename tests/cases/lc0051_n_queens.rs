table! {
    one_queen_fits: "1" => r#"[["Q"]]"#;
    two_queens_always_attack: "2" => "[]";
    three_queens_always_attack: "3" => "[]";
    four_queens_have_two_mirror_boards:
        "4" => r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

    // The published boards from which turning and mirroring give all 10, 4, 40 and 92.
    odd_board_may_start_in_the_middle: "5" => with_symmetries(&["02413", "14203"], 10);
    six_queens_have_fewer_boards_than_five: "6" => with_symmetries(&["135024"], 4);
    seven_queens_have_40_boards: "7" => with_symmetries(
        &["0246135", "0362514", "1306425", "1403625", "1463025", "1526304"], 40);
    eight_queens_have_92_boards: "8" => with_symmetries(
        &["04752613", "05726314", "13572064", "14602753", "14630752", "15063724",
          "15720364", "16257403", "16470352", "24170635", "24730615", "25147063"], 92);
}

/// Each digit is the column of the queen in that row.
fn with_symmetries(boards: &[&str], total: usize) -> Vec<Vec<String>> {
    let mut all = std::collections::BTreeSet::new();
    for digits in boards {
        let mut queens: Vec<usize> =
            digits.bytes().map(|digit| usize::from(digit - b'0')).collect();
        // A flip and a transposition make a quarter turn.
        for _ in 0..4 {
            queens.reverse();
            all.insert(board(&queens));
            for (row, col) in queens.clone().into_iter().enumerate() {
                queens[col] = row;
            }
            all.insert(board(&queens));
        }
    }
    assert_eq!(all.len(), total);
    all.into_iter().collect()
}
