//! `kata review`: a sitting, and the schedule over days.

use super::learner::Learner;

fn morning(day_of_december: usize) -> String {
    match day_of_december {
        ..=31 => format!("2026-12-{day_of_december:02}T07:00:00+08:00"),
        later => format!("2027-01-{:02}T07:00:00+08:00", later - 31),
    }
}

fn with_log(events: &str) -> Learner {
    let learner = Learner::new();
    learner.save("home/log.tsv", format!("# kata-log 1\n{events}\n").as_bytes());
    learner
}

#[test]
fn an_answer_is_hidden_until_enter_and_a_grade_is_saved_at_once() {
    let learner = Learner::new();
    learner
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
            "4. Clamp to 1",
            "[15/15] 174 Dungeon Game What is the state?",
            "Saved 15 grades",
        ],
    );
}

#[test]
fn without_an_interview_there_are_ten_new_cards_a_day() {
    let mut learner = Learner::new();
    learner
        .typing("review", &"\n3\n".repeat(50))
        .is(0, &["[1/10]", "Saved 10 grades", "Done for today", "2026-12-26"]);
    learner.kata("review --list").is(0, &["no cards"]);
    learner.now = morning(26);
    learner.kata("review --list").is(0, &["10 cards"]).lacks(&["due"]);
    learner.now = morning(27);
    learner.kata("review --list").is(0, &["20 cards", "/state due"]);
}

#[test]
fn two_weeks_reach_every_card_in_sittings_of_twenty_minutes() {
    let mut learner = Learner::new();
    learner.kata("review --interview 2027-01-08 --list").is(0, &["in 14 days", "95%"]);
    let typed = "\n3\n\n3\n\n2\n\n3\n\n4\n\n3\n\n1\n\n3\n".repeat(20);
    for day in 25..39 {
        learner.now = morning(day);
        // One sitting a day must be enough for every ten problems.
        for _ in 0..crate::problems().len().div_ceil(5) {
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
    for id in crate::files::read("tests/fixtures/card-ids.txt").lines() {
        assert!(log.contains(&format!("\t{id}\t")), "{id} never came up");
    }
}

#[test]
fn a_well_known_card_still_comes_up_before_the_interview() {
    let learner = with_log(
        "2026-10-01T07:00:00+08:00 grade lc0174/state 4\n2026-12-20T07:00:00+08:00 grade lc0174/state 4",
    );
    learner.kata("review --list").lacks(&["lc0174/state"]);
    learner
        .kata("review --list --interview 2026-12-26")
        .is(0, &["lc0174/state ahead of its day", "further sittings"]);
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
    let learner = Learner::new();
    learner
        .run(learner.command("start 174").env_remove("KATA_NOW").env("TZ", "XXX-5:45"), "")
        .is(0, &[]);
    assert!(learner.open("home/log.tsv").contains("+05:45\tstart"));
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
