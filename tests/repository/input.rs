//! Reading inputs as people paste them.

use super::problem;
use crate::kata::rng::Rng;
use crate::kata::value::{Value, parse};

fn read(number: &str, text: &str) -> String {
    match problem(number).read_input(text) {
        Ok(args) => Value::List(args).to_string(),
        Err(why) => why,
    }
}

#[test]
fn pasted_forms_read_alike() {
    for text in [
        "Input: dungeon = [[-2,3],[0,1]]\nOutput: 3\nExplanation: go right.",
        "輸入：dungeon = ［［−２，３］，【0、1】］",
        "\u{FEFF}[\r\n  [-2,\u{A0}3,],\r\n\t[0, +1],\r\n]\r\n",
        "vec![vec![-2, 3], vec! [0, 1]];",
        "`grid = [[–2,3],[0,1]]`",
    ] {
        assert_eq!(read("174", text), "[[[-2,3],[0,1]]]", "{text}");
    }
    for text in ["3\n7", "3, 7", "3 7", "(3, 7)", "n = 7, m = 3", "Input\nm =\n3\nn =\n7"] {
        assert_eq!(read("62", text), "[3,7]", "{text}");
    }
    for text in [r#"[["1",'0']]"#, "[[“1”,‘0’]]", "[[1,0]]"] {
        assert_eq!(read("221", text), r#"[[["1","0"]]]"#, "{text}");
    }
    assert_eq!(read("1143", r#""ab".to_string(), 'c'"#), r#"["ab","c"]"#);
    assert_eq!(read("210", "prerequisites = [[1,0]], num_courses = 2"), "[2,[[1,0]]]");
}

#[test]
fn bad_input_names_the_place_and_the_constraint() {
    for (number, text, complaint) in [
        ("174", " ", "1 argument needed (dungeon), but it is empty"),
        ("174", "[]", "the number of rows in dungeon is 0, but must be from 1 to 200"),
        ("174", "[[]]", "the length of dungeon[0] is 0"),
        ("174", "[[1,2],[3]]", "dungeon[1] has 1 value and dungeon[0] has 2"),
        ("174", "[[0],[1001]]", "dungeon[1][0] is 1001, but must be from -1000 to 1000"),
        ("174", "[[4294967296]]", "dungeon[0][0] is 4294967296, but must fit a 32-bit integer"),
        ("174", "[1]", "dungeon[0] is 1, but must be a list"),
        ("174", "[[1],\n [2 3]]", "line 2, column 5: expected ',' or ']', found '3'"),
        ("174", "[[1.5]]", "dungeon[0][0] is 1.5, but must be an integer"),
        ("174", "[[1x]]", "column 3: `1x` is not a whole number"),
        ("174", "[[1,000]]", "`000` starts with a zero"),
        ("174", "[[1]", "the input ends here"),
        ("174", "[[[[[[[[[", "column 9: lists are nested past 8 levels"),
        ("221", r#"[["2"]]"#, "matrix[0][0] is '2', but must be '0' or '1'"),
        ("62", "100, 100", "the answer must be at most 2e9"),
        ("62", "m = 3, m = 7", "m stands where n is needed"),
        ("120", "[[1],[2]]", "triangle[1] has 1 value, but must have 2"),
        ("931", "[[1,2]]", "must be square"),
        ("1143", "abc ace", "strings need quotes"),
        ("1143", r#""aB", "c""#, "text1[1] is 'B'"),
        ("1143", r#""a", "c"#, "column 6: this quote is never closed"),
        ("210", "2, [[0,2]]", "prerequisites[0][1] is 2, but must be from 0 to 1"),
        ("210", "2, [[1,1]]", "must differ"),
        ("210", "2, [[1,0],[1,0]]", "prerequisites[1] joins 1 to 0 again"),
    ] {
        assert!(read(number, text).contains(complaint), "{text}: {}", read(number, text));
    }
    assert!(read("174", &" ".repeat((16 << 20) + 1)).contains("over 16 MiB"));
}

fn random_text(rng: &mut Rng, pieces: &[&str], length: usize) -> String {
    let mut text = String::new();
    for _ in 0..rng.below(length) {
        text += pieces[rng.below(pieces.len())];
    }
    text
}

fn random_value(rng: &mut Rng, depth: usize) -> Value {
    match rng.below(if depth == 8 { 4 } else { 7 }) {
        0 => Value::Int(rng.range(-1000..=1000).into()),
        1 => Value::Int([i64::MIN, i64::MAX][rng.below(2)]),
        2 => Value::Bool(rng.chance(50)),
        3 => Value::Text(random_text(
            rng,
            &["a", "\"", "'", "\\", "\n", "”", "＂", "，", "]", "騎", " "],
            6,
        )),
        _ => Value::List((0..rng.below(4)).map(|_| random_value(rng, depth + 1)).collect()),
    }
}

#[test]
fn every_value_round_trips() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        let value = random_value(&mut rng, 0);
        assert_eq!(parse(&value.to_string()), Ok(vec![(None, value)]));
    }
}

#[test]
fn any_text_is_read_or_refused_without_a_panic() {
    let pieces = [
        "[", "[[", "]", "]]", "(", "［", ",", "1", "0", "−", "\"", "'", "\\u", "vec!", "m=",
        "Input:", "\n", "騎", ".",
    ];
    let (mut rng, mut accepted) = (Rng::new(4), 0);
    for round in 0..10_000 {
        let problem = &super::problems()[round % super::problems().len()];
        // A real input, with a stretch of it replaced, reaches further than noise alone.
        let Ok(example) = problem.example() else { continue };
        let mut text = problem.signature.write(&example);
        let (start, noise) = (rng.below(text.len()), random_text(&mut rng, &pieces, 4));
        text.replace_range(start..start + rng.below(text.len() - start + 1), &noise);
        if let Ok(args) = problem.read_input(&text) {
            assert_eq!(problem.read_input(&problem.signature.write(&args)), Ok(args));
            accepted += 1;
        }
    }
    assert!(accepted > 50, "the texts never got past the parser");
}

#[test]
fn an_order_of_courses_is_judged_on_its_merits() {
    let courses = problem("210");
    for (input, got, objection) in [
        ("3, [[1,0]]", "[2,0,1]", ""),
        ("3, [[1,0]]", "[0,2,1]", ""),
        ("3, [[1,0]]", "[1,2,0]", "prerequisite [1,0] is broken: 0 must come before 1"),
        ("3, [[1,0]]", "[0,1]", "course 2 is missing"),
        ("3, [[1,0]]", "[0,1,1]", "course 1 is listed twice"),
        ("3, [[1,0]]", "[0,1,3]", "there is no course 3"),
        ("3, [[1,0],[0,1]]", "[2]", "there is a cycle, so the answer must be []"),
        ("3, [[1,0]]", "[]", "[] means impossible, but there is no cycle"),
        (
            "2, [[1,0],[0,1]]",
            "[0,1]",
            "prerequisite [0,1] is broken: 1 must come before 0 (there is a cycle)",
        ),
    ] {
        let case = courses.solve(courses.read_input(input).unwrap()).unwrap();
        let got = courses.signature.read_answer(got);
        assert_eq!(courses.objection(&case, &got).unwrap_or_default(), objection);
        assert_eq!(courses.accepts(&case, &got), objection.is_empty());
    }
}
