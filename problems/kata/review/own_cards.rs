//! Puts the learner's own notes on cards: beside our answer where we ask the same, or alone.

use super::cards::{Card, Topic, ask};
use super::subject::{Difficulty, Subject};
use crate::kata::note::concept::CONCEPTS;
use crate::kata::note::own::{OwnNote, Part};
use crate::kata::note::{Block, Language};

/// Adds each note to its problem, or as a problem of its own if it is not carried.
pub fn add_notes(subjects: &mut Vec<Subject>, notes: &[OwnNote]) {
    let carried = subjects.len();
    let mut notes: Vec<&OwnNote> = notes.iter().collect();
    notes.sort_by_key(|note| note.number);
    for same_problem in notes.chunk_by(|a, b| a.number == b.number) {
        let note = same_problem[0];
        let id = note.id();
        let at = subjects[..carried].iter().position(|one| one.id == id).unwrap_or_else(|| {
            let difficulty = note.difficulty.and_then(Difficulty::parse);
            subjects.push(Subject { id, title: note.title(), difficulty, ..Subject::default() });
            subjects.len() - 1
        });
        subjects[at].has_own_note = true;
        for (part, text) in same_problem.iter().flat_map(|note| note.answers()) {
            let answer = &mut card_for(&mut subjects[at], part).own_answer;
            if !answer.contains(&text) {
                answer.push(text);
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
        Part::Spoken => &["spoken-explanation"],
    }
}

/// The card that asks for this part, which is made if there is none.
pub fn card_for(subject: &mut Subject, part: Part) -> &mut Card {
    let position = |key: &&str| {
        subject.cards.iter().position(|card| card.id.split_once('/').is_some_and(|id| id.1 == *key))
    };
    let at = keys(part).iter().find_map(position).unwrap_or(subject.cards.len());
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
        Part::Mistakes => Topic::Mistake,
        Part::Spoken => Topic::Spoken,
    };
    let question = match (part, CONCEPTS.iter().find(|concept| concept.key == key)) {
        (Part::Pattern, _) => {
            ask("Which pattern fits, and why?", "這題適合哪一種解題模式？為什麼？")
        }
        (Part::State, _) => ask("What is the state, or the invariant?", "狀態或不變量是什麼？"),
        (Part::Mistakes, _) => ask("Which mistakes must you avoid?", "這題要避免哪些錯誤？"),
        (_, Some(concept)) => ask(concept.english, concept.chinese),
        (_, None) => topic.question(),
    };
    let mut card = Card::new(&subject.id, key, topic, question);
    if part == Part::Mistakes {
        // A mistake's answer opens with what it returns, and then gives the reason.
        let ours = subject.cards.iter().filter(|card| card.id.contains("/mistake/"));
        let reasons = ours.flat_map(|card| &card.answer[1..]).filter_map(|block| match block {
            Block::Paragraph(text) => Some(Block::Item("-".into(), text.clone())),
            _ => None,
        });
        let reasons: Vec<Block> = reasons.collect();
        card.answer = [Language::English, Language::Chinese].map(|one| one.keep(&reasons)).concat();
    }
    card
}
