//! `kata review`: a sitting, and the schedule over days.

use super::learner::Learner;

pub fn morning(day_of_december: usize) -> String {
    match day_of_december {
        ..=31 => format!("2026-12-{day_of_december:02}T07:00:00+08:00"),
        later => format!("2027-01-{:02}T07:00:00+08:00", later - 31),
    }
}

pub fn with_log(events: &str) -> Learner {
    let learner = Learner::new();
    learner.save("home/log.tsv", format!("# kata-log 1\n{events}\n").as_bytes());
    learner
}

fn with_174_in_play() -> Learner {
    with_log("2026-12-24T07:00:00+08:00 ask lc0174 cards")
}

#[test]
fn an_answer_is_hidden_until_enter_and_a_grade_is_saved_at_once() {
    let learner = Learner::new();
    Learner::new()
        .typing("review 174", "q\n")
        .is(0, &["A knight", "What is the state?", "Saved 0 grades"])
        .lacks(&["least health"]);
    learner
        .typing("review 174", "\n7\n３\n\n")
        .is(0, &["least health", "What is the base case", "Saved 1 grade."]);
    assert_eq!(
        learner.open("home/log.tsv"),
        "# kata-log 1\n2026-12-25T07:00:00+08:00\tgrade\tlc0174/state\t3\n"
    );
}

#[test]
fn a_problem_has_every_kind_of_card_and_a_forgotten_one_returns() {
    let screen = Learner::new().typing("review 174", &("\n1\n".to_string() + &"\n3\n".repeat(20)));
    screen.is(
        0,
        &[
            "[[-1,1]] → ?",
            "maximize_health returns 1; the answer is 2",
            "differ from 221 Maximal Square and 64 Minimum Path Sum",
        ],
    );
    screen.is(
        0,
        &[
            "The timer is running",
            "You took",
            "4. I clamp the result",
            "[15/15] 174 Dungeon Game What is the state?",
            "Saved 15 grades",
        ],
    );
}

#[test]
fn without_an_interview_there_are_ten_new_cards_a_day() {
    let mut learner = with_174_in_play();
    learner
        .typing("review", &"\n3\n".repeat(50))
        .is(0, &["[1/10]", "Saved 10 grades", "Left for today", "kata start 174"]);
    learner.kata("review --list").is(0, &["no cards"]);
    learner.now = morning(26);
    learner.kata("review --list").is(0, &["4 cards"]).lacks(&["due"]);
    learner.now = morning(27);
    learner.kata("review --list").is(0, &["14 cards", "/state due"]);
}

#[test]
fn two_weeks_reach_every_card_in_sittings_of_twenty_minutes() {
    let all = crate::files::read("tests/fixtures/all-card-ids.txt");
    let problems = [62, 63, 64, 120, 174, 210, 221, 931, 1143, 1277].map(|it| format!("lc{it:04}"));
    let released: Vec<&str> = all.lines().filter(|id| problems.contains(&id[..6].into())).collect();
    assert!(released.len() > 100);
    let asked = problems.iter().map(|id| format!("2026-12-24T07:00:00+08:00 ask {id} cards\n"));
    let mut learner = with_log(&asked.collect::<String>());
    learner.kata("review --interview 2027-01-08 --list").is(0, &["in 14 days", "95%"]);
    let typed = "\n3\n\n3\n\n2\n\n3\n\n4\n\n3\n\n1\n\n3\n".repeat(20);
    for day in 25..39 {
        learner.now = morning(day);
        for _ in 0..2 {
            let screen = learner.typing("review", &typed);
            let minutes =
                screen.text.split("about ").nth(1).and_then(|rest| rest.split(' ').next());
            assert!(
                screen.says("no cards") || minutes.unwrap().parse::<u32>().unwrap() <= 20,
                "{}",
                screen.text
            );
        }
    }
    let log = learner.open("home/log.tsv");
    for id in released {
        assert!(log.contains(&format!("\t{id}\t")), "{id} never came up");
    }
}

#[test]
fn a_well_known_card_still_comes_up_before_the_interview() {
    let learner = with_log(
        "2026-10-01T07:00:00+08:00 grade lc0174/state 4\n2026-12-20T07:00:00+08:00 grade lc0174/state 4",
    );
    learner.kata("review --list").lacks(&["lc0174/state"]);
    learner.kata("review --list --interview 2026-12-26").is(0, &["lc0174/state ahead of its day"]);
}

#[test]
fn the_weakest_card_is_first() {
    let learner = with_log(
        "2026-12-10T07:00:00+08:00 grade lc0062/state 3\n2026-12-10T07:00:00+08:00 grade lc0221/state 1",
    );
    learner.kata("review --list").is(0, &["lc0221/state due lc0062/state due"]);
}

#[test]
fn the_interview_raises_the_target_until_it_is_cleared_or_past() {
    // A first "easy" lasts 8 days at 90%, and 3 at 95%.
    let mut learner = with_log("2026-12-22T07:00:00+08:00 grade lc0174/state 4");
    learner.kata("review --list --interview 2027-03-01").is(0, &["lc0174/state due"]);
    learner
        .kata("review --list --interview 2026-12-24")
        .is(2, &["in the past", "nothing was changed"]);
    learner.kata("review --list --interview 2027-02-29").is(2, &["not a date"]);
    learner.kata("review --list").is(0, &["Interview on 2027-03-01, in 66 days"]);
    learner.kata("review --list --interview none").is(0, &["90%"]).lacks(&["lc0174/state"]);
    learner.kata("review --list --interview 2026-12-25").is(0, &["The interview is today"]);
    learner.now = morning(26);
    learner.kata("review --list").is(0, &["2026-12-25 has passed"]).lacks(&["lc0174/state"]);
}

#[test]
fn a_day_starts_at_four_on_the_learners_clock() {
    // 7 a.m. in Taipei is still yesterday in UTC.
    let mut learner = with_log("2026-12-24T22:00:00+08:00 grade lc0174/state 1");
    learner.kata("review --list").is(0, &["Today, 2026-12-25", "lc0174/state due"]);
    learner.now = "2026-12-25T03:59:59+08:00".into();
    learner.kata("review --list").is(0, &["Today, 2026-12-24"]).lacks(&["lc0174/state"]);
    learner.now = "2028-02-29T23:00:00-05:30".into();
    learner.kata("review --list").is(0, &["Today, 2028-02-29"]);
    learner.now = "tomorrow".into();
    learner.kata("list").is(2, &["KATA_NOW"]);
}

#[test]
#[cfg(unix)]
fn the_time_zone_comes_from_the_system() {
    for (zone, offset) in [("XXX-5:45", "+05:45"), ("XXX8", "-08:00"), ("XXX-14", "+14:00")] {
        let learner = Learner::new();
        let mut command = learner.command("start 174");
        // No program is needed to tell it.
        learner.run(command.env_remove("KATA_NOW").env("TZ", zone).env("PATH", ""), "").is(0, &[]);
        assert!(learner.open("home/log.tsv").contains(&format!("{offset}\tstart")), "{zone}");
    }
}

#[test]
fn a_re_solve_is_graded_once_a_try() {
    // A first "again" or "hard" lasts one day, and a first "good" two.
    for (verdicts, is_due) in [
        ("Accepted", false),
        ("Compile_Error Accepted Accepted", false),
        ("Wrong_Answer Accepted", true),
        ("Runtime_Error", true),
    ] {
        let mut events = String::new();
        for verdict in verdicts.split(' ') {
            events += &format!("2026-12-24T07:00:00+08:00 check lc0064 - {verdict}\n");
        }
        assert_eq!(
            with_log(&events).kata("review --list").says("Re-solve 64"),
            is_due,
            "{verdicts}"
        );
    }
}

#[test]
fn a_mistyped_grade_is_undone_even_on_the_last_card() {
    let mut learner = Learner::new();
    let typed = "\n1\nu\n4\n\n3\n\nu\nu\n4\n\n3\nq\n";
    learner
        .typing("review 174", typed)
        .is(0, &["Undid the grade 1", "[1/14]", "Undid the grade 4", "Saved 2 grades"]);
    // "Easy" lasts eight days and "good" two, where "again" would last one.
    learner.now = morning(27);
    learner.kata("review --list").is(0, &["lc0174/base-case due"]).lacks(&["lc0174/state"]);

    let mut learner = with_174_in_play();
    learner.typing("review", &("\n4\n".repeat(10) + "u\n1\nq\n")).is(0, &["last card", "[11/11]"]);
    learner.now = morning(26);
    assert_eq!(learner.kata("review --list").text.matches(" due").count(), 1);
}

#[test]
fn the_english_script_shows_in_either_language() {
    let learner = Learner::new();
    let script = "I'll use dynamic programming";
    learner
        .kata("show 174 spoken --lang zh")
        .is(0, &[script, "重點"])
        .lacks(&["I clamp the result to at least one, because"]);
    learner
        .typing("review 174 --lang zh", &"\n3\n".repeat(20))
        .is(0, &[script])
        .lacks(&["A knight"]);
    learner.kata("export anki --lang zh").is(0, &[script]).lacks(&["A knight"]);
}

#[test]
fn kata_lang_sets_the_default_language() {
    let learner = Learner::new();
    let run = |words, language| learner.run(learner.command(words).env("KATA_LANG", language), "");
    for command in ["start 174", "show 174", "review 174", "export anki"] {
        run(command, "zh_TW.UTF-8").is(0, &["騎士"]).lacks(&["A knight"]);
        run(command, "en").is(0, &["A knight"]).lacks(&["騎士"]);
    }
    let no_clamp = super::learner::python_174("pass").replace("max(1, min", "max(0, min");
    learner.save("a.py", no_clamp.as_bytes());
    run("check 174 a.py", "zh").is(1, &["每個房間都至少"]).lacks(&["He needs at least"]);
    run("check 174 a.py --lang en", "zh").is(1, &["He needs at least"]).lacks(&["每個房間"]);
    run("show 174 --lang both", "en").is(0, &["A knight", "騎士"]);
    run("list", "fr").is(2, &["KATA_LANG is en or zh"]);
}
