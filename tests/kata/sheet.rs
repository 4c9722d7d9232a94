//! `kata sheet`

use super::learner::{Learner, Screen, is_han, python_174, width};
use super::own_notes::adding;
use super::reviewing::with_log;
use crate::files::read;

const WEEK: &str = "\
2026-12-20T07:00:00+08:00 check lc0001 - Accepted
2026-12-20T08:00:00+08:00 check lc0141 - Wrong_Answer
2026-12-20T08:01:00+08:00 check lc0141 - Accepted
2026-12-22T07:00:00+08:00 check lc0174 missing_clamp Wrong_Answer
2026-12-22T07:01:00+08:00 check lc0174 missing_clamp Wrong_Answer
2026-12-23T07:00:00+08:00 check lc0200 - Accepted
2026-12-23T08:00:00+08:00 grade lc0200/complexity 1";

/// The problems' numbers, in order.
fn problems(screen: &Screen) -> Vec<u32> {
    screen.is(0, &[]).text.lines().filter_map(|line| line.split(' ').next()?.parse().ok()).collect()
}

/// The sheet on a terminal, in Markdown and in HTML.
fn renderings(learner: &Learner, words: &str) -> [Screen; 3] {
    let [markdown, html] = ["sheet.md", "sheet.html"].map(|name| {
        learner.kata(&format!("sheet {words} --output {name}")).is(0, &["Wrote", name]);
        Screen { code: 0, text: learner.open(name) }
    });
    [learner.kata(&format!("sheet {words}")), markdown, html]
}

#[test]
fn it_has_the_problems_that_were_met_weakest_first() {
    let screen = with_log(WEEK).kata("sheet");
    assert_eq!(problems(&screen), [174, 141, 200, 1]);
    screen.is(0, &["hard · failed last time · Wrong Answer"]);
    assert!(screen.text.lines().all(|line| width(line) <= 80), "{}", screen.text);
}

#[test]
fn with_an_empty_log_it_offers_the_blind_75() {
    let screen = Learner::new().kata("sheet");
    let numbers = problems(screen.is(0, &["Blind 75"]));
    assert!(numbers.len() == 75 && numbers.contains(&1143) && !numbers.contains(&174));
}

#[test]
fn problems_and_chapters_are_named_in_any_mix() {
    let learner = with_log(WEEK);
    assert_eq!(problems(&learner.kata("sheet 200,lc0062 dungeon-game 200")), [200, 62, 174]);
    let numbers = problems(&learner.kata("sheet 1 linked lists 3"));
    assert_eq!(numbers[..2], [1, 141]);
    assert!(numbers.contains(&206) && numbers.ends_with(&[3]) && !numbers.contains(&174));
    assert_eq!(problems(&learner.kata("sheet Blind 75")).len(), 75);
}

#[test]
fn each_rendering_has_the_review_and_only_the_mistakes_that_were_made() {
    let note = read("notes/lc0174_dungeon_game.md");
    let (_, mistake) = note.split_once("`missing_clamp`\n").unwrap();
    let claim = mistake.lines().find(|line| line.contains('✗')).unwrap();
    let input = claim.split('`').nth(1).unwrap();
    let (_, cue) = note.split_once("**Cue:** ").unwrap();
    let cue = cue.split(" · ").next().unwrap();
    for sheet in renderings(&with_log(WEEK), "174") {
        sheet.is(0, &[cue, "Technique:", "Key step:", "Cost:", "Trap:", "陷阱："]);
        sheet.is(0, &["Not clamping to 1 (missing_clamp, 2×)", input]).lacks(&["forward_dp"]);
    }
}

#[test]
fn a_failure_with_no_name_is_shown_by_its_input() {
    let learner = Learner::new();
    let odd = python_174("if len(dungeon) == 1 == len(dungeon[0]): return 777");
    learner.check("174", "a.py", &odd).is(1, &["Wrong Answer"]);
    learner.kata("sheet").is(0, &["You failed on: [[", "]] → 777 ✗"]);
}

#[test]
fn it_obeys_the_language() {
    let learner = with_log(WEEK);
    for sheet in renderings(&learner, "--lang en") {
        assert!(!sheet.is(0, &["Key step"]).text.contains(is_han), "{}", sheet.text);
    }
    for sheet in renderings(&learner, "--lang zh") {
        sheet.is(0, &["關鍵：", "你犯過的錯", "上次沒過"]).lacks(&[
            "Key step",
            "Your",
            "Not clamping",
        ]);
    }
}

#[test]
fn an_own_note_gives_its_key_lines() {
    let note = "# LC 9001 Far Away\n## State\nLet it be so:\n```\nspan[i] = reach\n```\nCHATTER\n\
        ## Pitfalls\n- off by one,\n  at the end\n### Using A*\ntoo slow\n## 收穫\n反過來想\n\
        ## Solution\n```\nclass Solution:\n    def f(self): CODE\n```\n";
    adding("day.md", note)
        .kata("sheet")
        .is(
            0,
            &[
                "9001 Far Away Your state: span[i] = reach",
                "You noted: off by one, at the end You noted: Using A*: too slow",
                "You learned: 收穫: 反過來想",
            ],
        )
        .lacks(&["CHATTER", "CODE"]);
}

#[test]
fn the_learners_text_stays_text() {
    let text = "<script>x</script> 2 **n + 3 **m f[i](j) &lt; __init__ \x1b[2J";
    let learner = adding("day.md", &format!("# LC 9001 <img src=x>\n## Pitfalls\n{text}\n"));
    let [terminal, markdown, html] = renderings(&learner, "");
    terminal.is(0, &["<script>x</script> 2 **n + 3 **m f[i](j) &lt; __init__"]).lacks(&["\x1b"]);
    markdown.is(0, &[r"2 \*\*n + 3 \*\*m f[i]\(j) \&lt; \_\_init\_\_"]);
    html.is(0, &["&lt;script&gt;x&lt;/script&gt; 2 **n + 3 **m f[i](j) &amp;lt; __init__"]);
    for sheet in [markdown, html] {
        sheet.lacks(&["<script", "<img", "\x1b"]);
    }
}

#[test]
fn the_page_loads_nothing_and_folds_each_answer() {
    let [.., html] = renderings(&with_log(WEEK), "");
    html.lacks(&["<script", "<link", "src=", "href=", "url(", "@import", "://"]);
    assert_eq!(html.text.matches("<details").count(), 4);
    let (summary, answer) = html.text.split_once("</summary>").unwrap();
    assert!(summary.contains("Cue:") && !summary.contains("Trap:") && answer.contains("Trap:"));
}

#[test]
fn a_bad_name_or_file_is_explained_and_nothing_is_written() {
    let learner = Learner::new();
    learner.save("mine.md", b"my work");
    for (words, complaint) in [
        ("174 dungon --output a.md", "did you mean 174"),
        ("dp --output a.md", "fits several chapters"),
        ("--output a.pdf", ".md or .html"),
        ("--output nowhere/a.md", "cannot write nowhere/a.md"),
        ("--output mine.md", "left alone"),
    ] {
        learner.kata(&format!("sheet {words}")).is(2, &[complaint]);
    }
    assert!(!learner.root.join("a.md").exists() && !learner.root.join("a.pdf").exists());
    assert_eq!(learner.open("mine.md"), "my work");
}

#[test]
fn it_does_not_answer_an_open_mock() {
    let learner = with_log(WEEK);
    learner.typing("mock", "q\n").is(0, &["still open"]);
    assert_eq!(problems(&learner.kata("sheet")), [174, 141, 200, 1]);
}
