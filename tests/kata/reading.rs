//! Help, `list`, `show`, `trace` and `export`.

use std::process::Stdio;

use super::learner::{Learner, finish};
use super::learner::{is_han, width};

#[test]
fn help_teaches_the_loop_in_the_way_it_was_run() {
    let learner = Learner::new();
    learner.kata("").is(0, &["The daily loop", "kata review"]).lacks(&["cargo"]);
    learner
        .run(learner.command("").env("CARGO_PKG_NAME", "leetcode-kata"), "")
        .is(0, &["cargo kata review"]);
    for command in [
        "start", "check", "list", "show", "trace", "review", "export", "add", "mock", "stats",
        "hint", "sheet",
    ] {
        learner
            .kata(&format!("{command} --help"))
            .is(0, &[&format!("Usage: kata {command}"), "daily loop"]);
        learner.kata(&format!("{command} --nope")).is(2, &[&format!("kata {command} --help")]);
    }
    learner.kata("--version").is(0, &[env!("CARGO_PKG_VERSION")]);
    learner.kata("solve").is(2, &["no command `solve`"]);
    learner.kata("show").is(2, &["name a problem"]);
    learner.kata("review --lang").is(2, &["--lang needs a value"]);
}

#[test]
fn the_overview_has_one_line_for_each_command() {
    let text = Learner::new().kata("--help").text;
    for line in text.lines().filter(|line| line.starts_with(' ')) {
        assert!(line.starts_with("  kata ") && line.matches("kata ").count() == 1, "{line}");
    }
}

#[test]
fn an_option_may_be_given_only_once() {
    let learner = Learner::new();
    learner.kata("check 238 a.py --input junk --input=[3,4]").is(2, &["--input was given twice"]);
    learner.kata("review --list --list").is(2, &["--list was given twice"]);
}

#[test]
fn a_legal_input_wins_over_a_file_of_that_name() {
    let learner = Learner::new();
    let four = learner.kata("trace 70 4").text;
    learner.save("4", b"7");
    assert_eq!(learner.kata("trace 70 4").text, four);
    assert_eq!(learner.kata("trace 70 ./4").text, learner.kata("trace 70 7").text);
}

#[test]
fn source_code_is_never_wrapped() {
    let learner = Learner::new();
    let long = format!("        return {}1  # '\u{3000}'", "1 + ".repeat(30));
    let code = format!("class Solution:\n    def f(self):\n{long}\n");
    learner.save("9001.md", format!("## Code\n```\n{code}```\n").as_bytes());
    learner.save("9002.txt", format!("Here it is.\n\n{code}").as_bytes());
    learner.kata("add 9001.md 9002.txt").is(0, &[]);
    let narrow = |words| learner.run(learner.command(words).env("COLUMNS", "40"), "").text;
    assert!(narrow("show 9001").contains(&code) && narrow("show 9002").contains(&code));
    learner.save("9003.md", format!("## Idea\n\n{long}\n").replace('\u{3000}', " ").as_bytes());
    learner.kata("add 9003.md").is(0, &[]);
    assert!(narrow("show 9003").contains(&"1 + ".repeat(30)));
    let note = crate::files::read("notes/lc0221_maximal_square.md");
    let python = note.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(narrow("show 221 solution").contains(python));
}

#[test]
fn every_page_fits_80_columns_with_no_colour_in_a_pipe() {
    let learner = Learner::new();
    let mut commands = vec!["".to_string(), "list".into(), "show grid-dp".into(), "stats".into()];
    commands.extend(
        ["start", "list", "show", "review", "export", "add", "mock", "stats", "hint", "sheet"]
            .map(|name| format!("{name} --help")),
    );
    // Source code is the exception, since it is never wrapped.
    let mut source_lines = std::collections::HashSet::new();
    for module in crate::problems() {
        let note = crate::files::read(format!("notes/{module}.md"));
        let blocks =
            note.split("\n```").filter(|it| it.starts_with("python") || it.starts_with("rust"));
        source_lines.extend(blocks.flat_map(str::lines).map(String::from));
        commands.extend([format!("show {module}"), format!("trace {module}")]);
    }
    for command in commands {
        let screen = learner.kata(&command);
        for line in
            screen.is(0, &[]).lacks(&["\x1b", "```", ".md)", "<!--", "details>"]).text.lines()
        {
            assert!(width(line) <= 80 || source_lines.contains(line), "{command}: {line}");
        }
    }
}

#[test]
fn show_picks_a_section_and_a_language() {
    let learner = Learner::new();
    learner
        .kata("show 174 base case")
        .is(0, &["He must still", "最後一個房間", "max(1,"])
        .lacks(&["Transition"]);
    learner
        .kata("show 174 轉移 --lang zh")
        .is(0, &["由騎士自己選", "need_next"])
        .lacks(&["He chooses", "Transition"]);
    learner.kata("show 174 forward_dp").is(0, &["A forward pass"]).lacks(&["max_of_next"]);
    for page in ["174", "grid_dp"] {
        assert!(
            !learner
                .kata(&format!("show {page} --lang=en"))
                .is(0, &["backward"])
                .text
                .contains(is_han)
        );
    }
    learner.kata("show 174 nope").is(2, &["choose from review, problem, hints, pattern"]);
    learner.kata("show 174 --lang fr").is(2, &["en or zh"]);
}

#[test]
fn table_columns_line_up_under_chinese() {
    let text = Learner::new().kata("show grid-dp state").text;
    let column = |cell: &str| width(text.lines().find_map(|line| line.split_once(cell)).unwrap().0);
    assert_eq!(column("Direction"), column("由下往上"));
    assert_eq!(column("Answer"), column("全表總和"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let learner = Learner::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let errors = std::fs::File::create(learner.root.join("errors")).unwrap();
    let child =
        learner.command("show 174").stdin(Stdio::null()).stdout(writer).stderr(errors).spawn();
    assert_eq!((finish(child.unwrap()), learner.open("errors")), (0, String::new()));
}

#[test]
fn trace_marks_the_path_and_lists_the_mistakes() {
    let learner = Learner::new();
    let input = "Input: dungeon = [\n[0,-1,2,-1],\n[0,0,0,-2],\n]";
    learner.save("input", input.as_bytes());
    for screen in [learner.kata("trace 174 input"), learner.typing("trace 174 -", input)] {
        screen.is(
            0,
            &[
                "[0][-1][2] -1 [2][2][1] 4",
                "Start with 2 and go right, right, down, right: health 2, 1, 3, 3, 1.",
            ],
        );
        screen.is(0, &["forward_dp gives 3"]).lacks(&["missing_clamp"]);
    }
    learner.kata("trace 62 1 1").is(0, &["1 path."]);
    learner.kata("trace 221 [[0]]").is(0, &["area is 0", "No known mistake"]);
    learner.kata("trace 210 2,[[0,1],[1,0]]").is(0, &["Courses 0, 1 are blocked by a cycle"]);
    learner.kata("trace 174 [[1],[2,3]]").is(2, &["dungeon[1] has 2 values"]);
    learner.kata("trace 174 nowhere.txt").is(2, &["cannot open nowhere.txt"]);
    learner.typing("trace 174 -", &"[".repeat((16 << 20) + 1)).is(2, &["over 16 MiB"]);
}

#[test]
fn trace_with_no_input_draws_the_worked_example() {
    let learner = Learner::new();
    learner.save("input", br#"[["1","0","1","0"],["1","1","1","0"],["0","0","0","1"]]"#);
    assert_eq!(learner.kata("trace 200").is(0, &[]).text, learner.kata("trace 200 input").text);
}

#[test]
fn show_keeps_a_mistakes_id_in_either_language_and_gives_the_paths_of_the_code() {
    let learner = Learner::new();
    learner.kata("show 174 mistakes --lang en").is(0, &["Filling the table forward forward_dp"]);
    learner.kata("show 174 mistakes --lang zh").is(0, &["從起點正向填表 forward_dp"]);
    learner.kata("show 174 solution").is(0, &["Table: tests/cases/lc0174_dungeon_game.rs"]);
}

#[test]
fn a_large_trace_is_cropped_to_the_answer() {
    let large = [vec![vec![0; 60]; 46], vec![[vec![0; 56], vec![1; 4]].concat(); 4]].concat();
    let screen = Learner::new().typing("trace 221 -", &format!("{large:?}"));
    screen.is(0, &["[42..=49][48..=59] of 50×60", "[1][2][3][4]", "area is 16"]);
    assert!(screen.text.lines().count() <= 24, "{}", screen.text);
}

#[test]
fn the_deck_has_one_safe_row_a_card() {
    let screen = Learner::new().kata("export anki");
    screen.is(0, &["#separator:Tab #html:true #notetype:Basic #deck:leetcode-kata #guid column:1"]);
    // With these, an import updates every card, and leaves the learner's tags alone.
    screen
        .is(0, &["#deck column:4 #tags:leetcode-kata #if matches:update current"])
        .lacks(&["#tags column"]);
    screen.is(0, &["&quot;1&quot;"]).lacks(&["\""]);
    let mut guids = Vec::new();
    for row in screen.text.lines().filter(|line| !line.starts_with('#')) {
        let [guid, front, back, subdeck] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        assert!(
            !guids.contains(&guid)
                && back.contains(is_han)
                && subdeck.starts_with("leetcode-kata::"),
            "{row}"
        );
        if let Some((_, id)) = guid.split_once("/mistake/") {
            assert!(!front.contains(id) && front.contains("→ ?"), "{guid} gives itself away");
        }
        guids.push(guid);
    }
    // A released id must never change: logs and Anki collections hold it.
    for id in crate::files::read("tests/fixtures/all-card-ids.txt").lines() {
        assert!(guids.contains(&format!("leetcode-kata/{id}").as_str()), "the card {id} is gone");
    }
}

#[test]
fn a_technique_lists_its_problems_in_either_language() {
    let learner = Learner::new();
    for (words, wanted, unwanted) in [
        ("list sliding␣window", "76 Minimum", "11 Container"),
        ("list Union-Find", "684 Redundant", "207 Course"),
        ("list 單調", "739 Daily", "20 Valid"),
        ("list kadane blind75", "53 Maximum", "198 House"),
        ("list breadth␣first", "994 Rotting", "743 Network"),
        ("show union find", "684 Redundant", "Climbing"),
        ("show sliding␣window", "424 Longest", "Climbing"),
        ("list binary␣search", "other chapters: ", "174 Dungeon"),
    ] {
        learner.kata(words).is(0, &[wanted]).lacks(&[unwanted]);
    }
    learner.kata("list bogosort").is(2, &["no note names it"]);
    learner.kata("show 1999").is(2, &["no problem"]);
}
