//! Cards from notes that are unusual or unfinished.

use std::collections::HashMap;

use crate::kata::note::Note;
use crate::kata::review::cards::{self, Card};
use crate::kata::review::id::ProblemId;

/// With the signature of 174, whose method is `calculate_minimum_hp`.
fn cards_of(markdown: &str) -> Vec<Card> {
    let problem = crate::repository::problem("174");
    cards::of(ProblemId(1), &Note::parse(markdown), &problem.signature, &HashMap::new())
}

fn mistake(witness: &str) -> String {
    format!(
        "## Common mistakes · 常見錯誤\n\n### `slip`\n\n```text\nwrong\n```\n\n{witness}\n\nWhy.\n"
    )
}

#[test]
fn what_is_still_to_be_written_makes_no_card() {
    let note = "## Problem · 題目\n\nTODO\n\n## Pattern · 解題模式\n\nA sweep.\n\n\
        ## Idea · 核心想法\n\nSweep.\n\n## Invariant · 不變量\n\nIt holds.\n\nTODO：中文\n\n\
        ## Complexity · 複雜度\n\n";
    let cards = cards_of(&(note.to_string() + &mistake("`?` → `?` ✗ `?` ✓")));
    assert_eq!(cards.iter().map(|card| card.id.to_string()).collect::<Vec<_>>(), ["lc0001/idea"]);
}

#[test]
fn an_unfinished_note_is_named_after_its_module() {
    let title = |markdown| Note::parse(markdown).title_or("lc0001_two_sum");
    for unfinished in ["", "# 1.", "# 1. TODO · TODO"] {
        assert_eq!(title(unfinished), "1 two sum");
    }
    assert_eq!(title("# 1. Two Sum · TODO"), "1 Two Sum");
}

#[test]
fn a_mistake_may_end_in_something_other_than_a_value() {
    for (wrong, wording) in [
        ("2", "returns `2`"),
        ("panics", "crashes"),
        ("crashes", "crashes"),
        ("infinite loop", "never ends"),
        ("too slow", "is too slow"),
        ("true", "returns `true`"),
        ("a cycle", "leaves a cycle"),
    ] {
        let card = cards_of(&mistake(&format!("`[0]` → `{wrong}` ✗ `1` ✓"))).remove(0);
        assert!(format!("{:?}", card.answer).contains(&format!("`slip` {wording};")), "{wrong}");
        assert!(!format!("{:?}", card.question).contains(wrong), "{wrong}");
    }
}

#[test]
fn the_pattern_card_hides_the_name_of_the_function() {
    let note =
        "## Problem · 題目\n\nWrite `calculateMinimumHP(rooms)`.\n\n## Pattern · 解題模式\n\nDP.";
    assert!(format!("{:?}", cards_of(note)[0].question).contains("Write `f(rooms)`."));
}
