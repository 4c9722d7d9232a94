//! `kata note`

use super::learner::{Learner, Screen};

const LESSONS: &str = "home/notes/lc0174.lessons.md";

fn note(learner: &Learner, problem: &str, lesson: &str) -> Screen {
    learner.run(learner.command("note").args([problem, lesson]), "")
}

#[test]
fn every_lesson_is_shown_as_it_was_written() {
    let learner = Learner::new();
    let lessons = [
        "忘了 dp[0]=0",
        "**not bold** `a` [b](https://c.example) <!-- d --> <script>e</script>",
        "## State",
        "State: it is no card of its own",
        "TODO think about this:",
        "```python",
        "class Solution: def f(self): return 1",
        "-inf is no sentinel, as in LC 64",
    ];
    for lesson in lessons {
        note(&learner, "174", lesson).is(0, &["Noted on 174 Dungeon Game"]);
    }
    for words in ["show 174", "show 174 mine", "show 174 lessons", "sheet"] {
        learner.kata(words).is(0, &lessons);
    }
    learner.typing("review 174", &"\n3\n".repeat(20)).is(0, &lessons);
    learner.kata("show 174 state").lacks(&["no card of its own"]);

    learner.kata("sheet --output sheet.html").is(0, &[]);
    for html in [learner.open("sheet.html"), learner.kata("export anki --studied").text] {
        assert!(html.contains("**not bold** `a` [b](https://c.example) &lt;!-- d --&gt;"));
        assert!(!html.contains("<script"));
    }
}

#[test]
fn a_lesson_is_one_line_with_no_controls() {
    let learner = Learner::new();
    note(&learner, "174", "one\r\n## two \x1b[2J").is(0, &[]).lacks(&["\x1b"]);
    let text = "# 174 Dungeon Game\n\n## Lessons · 學到的事\n\n- one ## two \\u{1b}[2J\n";
    assert_eq!(learner.open(LESSONS), text);
    note(&learner, "174", " \n").is(2, &["is empty"]);
    note(&learner, "174", &"字".repeat(501)).is(2, &["the most is 500"]);
    note(&learner, "no-such-problem", "x").is(2, &["give its number"]);
    assert_eq!(learner.open(LESSONS), text);
}

#[test]
fn a_lesson_survives_every_add_of_the_problems_note() {
    let learner = Learner::new();
    learner.save("lessons.md", b"# LC 174\n\n## State\n\nfirst wording\n");
    learner.kata("add lessons.md").is(0, &[]);
    note(&learner, "174", "mind the clamp").is(0, &[]);
    learner.save("lessons.md", b"# LC 174\n\n## State\n\nsecond wording\n");
    learner.kata("add lessons.md").is(0, &["Updated"]);
    learner.kata("show 174 mine").is(0, &["second wording", "mind the clamp"]);
}

#[test]
fn a_lesson_joins_its_list_in_a_note_that_was_edited() {
    let learner = Learner::new();
    let edited = "## Lessons · 學到的事\r\n\r\n- one\r\n  more\r\n\r\n## State\r\n\r\nmine\r\n";
    learner.save(LESSONS, edited.as_bytes());
    note(&learner, "174", "two").is(0, &[]);
    assert!(learner.open(LESSONS).contains("- one\n  more\n- two\n\n## State\n\nmine\n"));

    learner.save(LESSONS, b"\xff broken");
    note(&learner, "174", "three").is(2, &["left alone"]);
}

#[test]
fn a_problem_that_is_not_carried_takes_lessons_by_number() {
    let learner = Learner::new();
    note(&learner, "2187", "search on the time").is(0, &["LeetCode 2187"]);
    learner.kata("sheet").is(0, &["LeetCode 2187", "Your lesson: search on the time"]);
    learner.save("mine.md", b"# 2187. Minimum Time to Complete Trips\n\n## State\n\nx\n");
    learner.kata("add mine.md").is(0, &[]);
    learner.kata("sheet").is(0, &["2187 Minimum Time to Complete Trips", "search on the time"]);
}

#[cfg(unix)]
#[test]
fn the_editor_may_have_arguments_be_unset_or_fail() {
    let learner = Learner::new();
    let edit = |editor: &str| {
        learner.run(learner.command("note 174").env("EDITOR", editor).env_remove("VISUAL"), "")
    };
    edit("").is(2, &["EDITOR is not set"]);
    edit("no-such-editor").is(2, &["check EDITOR"]);
    edit("true").is(0, &[LESSONS]);
    learner.kata("sheet").is(0, &["You have met no problem"]);

    learner.save("my editor.sh", b"echo \"- $1\" >> \"$2\"");
    edit("sh 'my editor.sh' typed").is(0, &[]);
    edit("false").is(2, &["failed"]);
    learner.kata("sheet").is(0, &["Your lesson: typed"]);
}
