//! Puts the learner's own notes on cards: beside our answer where we ask the same, or alone.

use std::collections::HashSet;

use super::cards::{Card, Topic, ask};
use super::id::ProblemId;
use super::subject::{Difficulty, Subject};
use crate::kata::note::Block;
use crate::kata::note::concept::CONCEPTS;
use crate::kata::note::own::{OwnNote, Part};
use crate::kata::text::is_han;

/// Adds each note to its problem, or as a problem of its own if it is not carried.
pub fn add_notes(subjects: &mut Vec<Subject>, notes: &[OwnNote]) {
    let carried = subjects.len();
    let mut notes: Vec<&OwnNote> = notes.iter().collect();
    notes.sort_by_key(|note| note.number);
    for same_problem in notes.chunk_by(|a, b| a.number == b.number) {
        let named = same_problem.iter().find(|note| !note.name.is_empty());
        let note = named.unwrap_or(&same_problem[0]);
        let id = ProblemId(note.number);
        let at = subjects[..carried].iter().position(|one| one.id == id).unwrap_or(subjects.len());
        if at == subjects.len() {
            let difficulty = note.difficulty.and_then(Difficulty::parse);
            subjects.push(Subject { id, title: note.title(), difficulty, ..Subject::default() });
        }
        subjects[at].has_own_note = true;
        // Two notes may say the same.
        let mut seen = HashSet::new();
        for (part, blocks) in same_problem.iter().flat_map(|note| note.answers()) {
            let card = card_for(&mut subjects[at], *part);
            if same_problem.len() == 1 || seen.insert((card.id.key.clone(), blocks)) {
                card.own_answer.extend_from_slice(blocks);
            }
        }
    }
}

/// The keys of the cards that a part can answer, the best first. The first names a card of its own.
fn keys(part: Part) -> &'static [&'static str] {
    match part {
        Part::Pattern => &["pattern"],
        Part::State => &["state", "invariant", "one-call", "data-structures"],
        Part::BaseCase => &["base-case", "edge-cases"],
        Part::Transition => &["transition", "idea", "choices", "greedy-choice", "one-call"],
        Part::Complexity => &["complexity"],
        Part::Mistakes => &["common-mistakes"],
        Part::Takeaways | Part::Lessons => &["takeaways"],
        Part::Spoken => &["spoken-explanation"],
    }
}

/// The card that asks for this part, which is made if there is none.
pub fn card_for(subject: &mut Subject, part: Part) -> &mut Card {
    let cards = &subject.cards;
    let found = keys(part).iter().find_map(|key| cards.iter().position(|card| card.id.key == *key));
    let at = found.unwrap_or(cards.len());
    if at == subject.cards.len() {
        subject.cards.push(new_card(subject, part));
    }
    &mut subject.cards[at]
}

fn new_card(subject: &Subject, part: Part) -> Card {
    let key = keys(part)[0];
    let topic = match part {
        Part::Pattern => Topic::Pattern,
        Part::State | Part::BaseCase | Part::Transition => Topic::Concept,
        Part::Complexity => Topic::Complexity,
        Part::Mistakes | Part::Takeaways | Part::Lessons => Topic::Mistake,
        Part::Spoken => Topic::Spoken,
    };
    let question = match (part, CONCEPTS.iter().find(|concept| concept.key == key)) {
        (Part::Pattern, _) => {
            ask("Which pattern fits, and why?", "這題適合哪一種解題模式？為什麼？")
        }
        (Part::State, _) => ask("What is the state, or the invariant?", "狀態或不變量是什麼？"),
        (Part::Mistakes, _) => ask("Which mistakes must you avoid?", "這題要避免哪些錯誤？"),
        (Part::Takeaways | Part::Lessons, _) => {
            ask("What did you try, and what did you learn?", "這題你試過什麼？學到了什麼？")
        }
        (_, Some(concept)) => ask(concept.english, concept.chinese),
        (_, None) => topic.question(),
    };
    let mut card = Card::new(subject.id, key, topic, question);
    if part == Part::Mistakes {
        // A mistake's answer opens with what it returns, and then gives the reason.
        let ours = subject.cards.iter().filter(|card| card.id.is_of_mistake());
        for block in ours.flat_map(|card| &card.answer[1..]) {
            if let Block::Paragraph(text) = block {
                card.answer.push(Block::Item("-".into(), text.clone()));
            }
        }
        // All the English goes first.
        card.answer.sort_by_cached_key(|item| item.texts()[0].contains(is_han));
    }
    card
}
