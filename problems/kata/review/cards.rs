//! Turns a note into questions. Ids come from headings and mistake ids, so they survive rewording.

use crate::kata::note::{Block, Note, NotedMistake, Section, links};
use crate::kata::problem::Problem;

pub struct Card {
    /// Such as `lc0174/state`.
    pub id: String,
    pub problem: &'static Problem,
    pub title: String,
    pub topic: Topic,
    /// The problem in the note's words, as a reminder.
    pub statement: Vec<Block>,
    pub question: Vec<Block>,
    pub answer: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Concept,
    Mistake,
    Contrast,
    Spoken,
}

impl Topic {
    /// An estimate of the time to answer aloud, read the answer and grade.
    pub fn seconds(self) -> usize {
        match self {
            Self::Concept => 25,
            Self::Mistake => 40,
            Self::Contrast => 45,
            Self::Spoken => 100,
        }
    }
}

const CONCEPTS: [(&str, &str, &str); 4] = [
    (
        "state",
        "What is the state? Say exactly what one entry means.",
        "狀態是什麼？請精確說出每一項代表的意思。",
    ),
    ("base-case", "What is the base case, and why?", "初始條件是什麼？為什麼？"),
    ("transition", "What is the transition, and why is it right?", "怎麼轉移？為什麼這樣是對的？"),
    ("return-value", "What do you return, and why?", "最後回傳什麼？為什麼？"),
];

pub fn mistake_card_id(problem_id: &str, mistake_id: &str) -> String {
    format!("{problem_id}/mistake/{mistake_id}")
}

/// The cards of one problem, in the order in which they are best learned.
pub fn of(problem: &'static Problem) -> Vec<Card> {
    let note = Note::parse(problem.note);
    let is_prose = |block: &&Block| matches!(block, Block::Paragraph(_));
    let statement: Vec<Block> = note.statement().iter().take_while(is_prose).cloned().collect();
    let card = |id, topic, question, answer| Card {
        id,
        problem,
        title: note.title(),
        topic,
        statement: statement.clone(),
        question,
        answer,
    };
    let id = |section: &Section| format!("{}/{}", problem.id(), section.key());

    let mut cards = Vec::new();
    for (key, english, chinese) in CONCEPTS {
        cards.extend(note.section(key).map(|section| {
            card(id(&section), Topic::Concept, ask(english, chinese), section.body.to_vec())
        }));
    }
    for mistake in note.mistakes() {
        cards.extend(mistake_sides(&mistake).map(|(question, answer)| {
            card(mistake_card_id(problem.id(), mistake.id), Topic::Mistake, question, answer)
        }));
    }
    if let Some(section) = note.section("contrast") {
        cards.push(card(
            id(&section),
            Topic::Contrast,
            contrast_question(&section),
            section.body.to_vec(),
        ));
    }
    if let Some(section) = note.section("spoken-explanation") {
        let question = ask(
            "Explain your solution in English, in 45 to 60 seconds.",
            "請用英文說明你的解法，時間 45 到 60 秒。",
        );
        let (points, script): (Vec<_>, Vec<_>) =
            section.body.iter().cloned().partition(|block| matches!(block, Block::Item(..)));
        let answer =
            [script, ask("Did you make each of these points?", "下面的重點都講到了嗎？"), points]
                .concat();
        cards.push(card(id(&section), Topic::Spoken, question, answer));
    }
    cards
}

fn ask(english: &str, chinese: &str) -> Vec<Block> {
    [english, chinese].map(|text| Block::Paragraph(format!("**{text}**"))).to_vec()
}

/// The id names the fault, so it is part of the answer.
fn mistake_sides(mistake: &NotedMistake) -> Option<(Vec<Block>, Vec<Block>)> {
    let witness = mistake.witness.as_ref()?;
    let mut question = ask(
        "What does this wrong version return on this input, and why?",
        "這個錯誤版本遇到下面的輸入會回傳什麼？為什麼？",
    );
    question
        .extend([mistake.sketch?.clone(), Block::Paragraph(format!("`{}` → ?", witness.input))]);
    let (id, wrong, right) = (mistake.id, witness.wrong?, witness.right);
    let result =
        format!("`{id}` returns `{wrong}`, not `{right}`. · 它回傳 `{wrong}`，正解是 `{right}`。");
    Some((question, [vec![Block::Paragraph(result)], mistake.reason.clone()].concat()))
}

/// Asks about the problems whose notes the section links to.
fn contrast_question(section: &Section) -> Vec<Block> {
    let mut others: Vec<String> = Vec::new();
    for module in links(section.body)
        .into_iter()
        .filter_map(|link| link.strip_prefix("lc")?.strip_suffix(".md"))
    {
        let name = module.trim_start_matches('0').replace('_', " ");
        if !others.contains(&name) {
            others.push(name);
        }
    }
    if others.is_empty() {
        return ask("How does it differ from similar problems?", "這題和類似的題目有什麼不同？");
    }
    let numbers: Vec<&str> = others.iter().filter_map(|name| name.split(' ').next()).collect();
    ask(
        &format!("How does it differ from {}?", others.join(" and ")),
        &format!("這題和 {} 有什麼不同？", numbers.join("、")),
    )
}
