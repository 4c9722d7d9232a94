//! What the cards ask, and what they keep hidden.

use super::learner::{Learner, python_174};

/// The front, back and subdeck of a card in the Anki deck.
pub fn in_deck(deck: &str, id: &str) -> [String; 3] {
    let guid = format!("leetcode-kata/{id}\t");
    let row = deck.lines().find_map(|row| row.strip_prefix(&guid));
    let fields = row.unwrap_or_else(|| panic!("no card {id}")).split('\t').map(String::from);
    fields.collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn the_pattern_card_names_its_problem_only_on_the_back() {
    let learner = Learner::new();
    let deck = learner.kata("export anki").text;
    for module in crate::problems() {
        let id = &module[..6];
        let [front, back, subdeck] = in_deck(&deck, &format!("{id}/pattern"));
        let title = back.split(['<', '>']).nth(4).unwrap();
        assert!(title.starts_with(id.trim_start_matches(['l', 'c', '0'])), "{back}");
        assert_eq!(subdeck, "leetcode-kata::Name the pattern");
        for hint in [title, id, "LeetCode ", "leetcode.com", "pub fn"] {
            assert!(!front.contains(hint), "{id} shows {hint}: {front}");
        }
    }
    let sitting = learner.typing("review 174", &"\n3\n".repeat(30)).text;
    let (_, card) = sitting.split_once("Name the pattern").unwrap();
    let (front, back) = card.split_once("Answer aloud").unwrap();
    assert!(front.contains("A knight") && !front.contains("174") && !front.contains("Dungeon"));
    assert!(back.contains("174 Dungeon Game") && back.contains("filled backward"), "{back}");
}

#[test]
fn follow_ups_hide_their_answers_and_complexity_has_a_card() {
    let deck = Learner::new().kata("export anki").text;
    let [front, back, _] = in_deck(&deck, "lc0174/follow-ups");
    assert!(front.contains("Can you go forward at all?") && front.contains("要輸出路徑呢？"));
    assert!(!front.contains("binary-search") && back.contains("binary-search"));
    assert!(in_deck(&deck, "lc0174/complexity")[1].contains("O(m·n) time"));
}

#[test]
fn questions_follow_the_notes_headings_and_keep_their_ids() {
    let learner = Learner::new();
    learner.kata("start 210").is(0, &["data structures, idea, invariant, edge cases", "不變量"]);
    assert!(learner.open("home/lc0210_course_schedule_ii.rs").contains("// Invariant:"));
    let deck = learner.kata("export anki").text;
    assert!(in_deck(&deck, "lc0210/base-case")[0].contains("Which inputs need care"));
    assert!(!deck.contains("lc0210/edge-cases"));
}

#[test]
fn list_groups_by_chapter_and_filters() {
    let learner = Learner::new();
    let all = learner.kata("list");
    all.is(0, &["Grid DP · 網格 DP * 62 Unique Paths", "Graphs · 圖"]).lacks(&["* 174"]);
    learner.kata("list grid").is(0, &["174 Dungeon"]).lacks(&["210", "Graphs"]);
    learner.kata("list Blind 75").is(0, &["62 Unique", "1143"]).lacks(&["174", "210 "]);
    learner.kata("list string dp graphs").is(0, &["1143", "210"]).lacks(&["174"]);
    learner.kata("list grid-dp,blind75").is(0, &["62 Unique"]).lacks(&["174", "1143"]);
    learner.kata("list dp").is(0, &["174 Dungeon", "322 Coin"]).lacks(&["Two Sum"]);
    learner.kata("review --list --focus dp").is(2, &["choose from grid-dp, sequence-dp"]);
    learner.kata("list cooking").is(2, &["no chapter `cooking`", "linked-lists"]);
}

#[test]
fn show_finds_a_sheet_by_any_name_of_its_chapter() {
    let learner = Learner::new();
    for name in ["grid_dp", "grid-dp", "Grid DP", "Grid␣DP", "grid", "網格"] {
        learner.kata(&format!("show {name} order")).is(0, &["Study order"]).lacks(&["Operator"]);
    }
    learner.kata("show dp").is(2, &["fits several chapters"]);
}

#[test]
fn the_deck_goes_to_a_file_by_chapter_and_overwrites_only_a_deck() {
    let learner = Learner::new();
    for _ in 0..2 {
        learner.kata("export anki --output deck.txt").is(0, &["cards to deck.txt", "基本型"]);
    }
    let deck = learner.open("deck.txt");
    assert!(deck == learner.kata("export anki").text && deck.contains("\n#notetype:基本型\n"));
    assert_eq!(in_deck(&deck, "lc0062/state")[2], "leetcode-kata::Grid DP");
    learner.save("mine.txt", b"my work");
    learner.kata("export anki --output mine.txt").is(2, &["left alone"]);
    assert_eq!(learner.open("mine.txt"), "my work");
    learner.kata("export anki --output nowhere/deck.txt").is(2, &["cannot write nowhere/deck.txt"]);
}

#[test]
fn a_mistakes_title_is_on_the_back_and_no_card_shows_a_notes_markup() {
    let deck = Learner::new().kata("export anki").text;
    let [front, back, _] = in_deck(&deck, "lc0174/mistake/missing_clamp");
    assert!(!front.contains("Not clamping") && back.contains("Not clamping to 1"), "{back}");
    for absent in ["hears:", "&lt;!--", "details&gt;", "/review\t", "/hints\t"] {
        assert!(!deck.contains(absent), "{absent}");
    }
}

#[test]
fn a_card_has_the_signature_in_the_language_of_the_last_attempt() {
    let learner = Learner::new();
    let rust = "pub fn calculate_minimum_hp(dungeon: Vec&lt;Vec&lt;i32&gt;&gt;) -&gt; i32";
    let python = "def calculateMinimumHP(self, dungeon: List[List[int]]) -&gt; int:";
    learner.kata("export anki").is(0, &[]).lacks(&[rust, python]);
    learner.kata("start 1 --python").is(0, &[]);
    learner.kata("export anki").is(0, &[python]).lacks(&[rust]);
    learner.kata("start 62 --rust").is(0, &[]);
    learner.kata("export anki").is(0, &[rust]).lacks(&[python]);
    learner.check("174", "a.py", &python_174("pass")).is(0, &["Accepted"]);
    learner.kata("export anki").is(0, &[python]).lacks(&[rust]);
}

#[test]
fn the_studied_deck_has_only_the_problems_met() {
    let learner = Learner::new();
    learner.kata("export anki --studied --output deck.txt").is(2, &["met no problem"]);
    learner.kata("start 62").is(0, &[]);
    learner.typing("review 200", "\n3\n").is(0, &[]);
    learner.save("9001.md", b"State: mine");
    learner.kata("add 9001.md").is(0, &[]);
    let deck = learner.kata("export anki --studied").text;
    let mut ids: Vec<&str> = deck.lines().filter_map(|row| row.split('/').nth(1)).collect();
    ids.dedup();
    assert_eq!(ids, ["lc0062", "lc0200", "lc9001"]);
}
