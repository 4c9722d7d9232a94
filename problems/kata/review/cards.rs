//! Turns a note into questions. Ids come from headings and mistake ids, so they survive rewording.

use std::collections::HashMap;

use super::id::{CardId, ProblemId};
use crate::kata::note::concept::RENAMED;
use crate::kata::note::{
    Block, CRASHES, Claim, Note, NotedMistake, is_finished, links, title_of_module,
};
use crate::kata::problem::Signature;
use crate::kata::text::shorten;
use crate::kata::value::Demand;

/// A witness longer than this is cut, since nobody reads it aloud.
const MAX_VALUE_WIDTH: usize = 120;

pub struct Card {
    pub id: CardId,
    pub topic: Topic,
    pub question: Vec<Block>,
    pub answer: Vec<Block>,
    /// What the learner's own notes say.
    pub own_answer: Vec<Block>,
    /// Whether the question is all that may be shown: the problem's name would answer it.
    pub is_untitled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Concept,
    Complexity,
    Mistake,
    Contrast,
    Spoken,
    FollowUps,
    Pattern,
}

impl Topic {
    /// An estimate of the time to answer aloud, read the answer and grade.
    pub fn seconds(self) -> usize {
        match self {
            Self::Complexity => 20,
            Self::Concept => 25,
            Self::Mistake => 40,
            Self::Contrast | Self::Pattern => 45,
            Self::FollowUps => 60,
            Self::Spoken => 100,
        }
    }

    /// What any card of this topic asks, unless it has a question of its own.
    pub fn question(self) -> Vec<Block> {
        let (english, chinese) = match self {
            Self::Concept => {
                ("What is the idea, step by step?", "核心想法是什麼？請一步一步說明。")
            }
            Self::Complexity => {
                ("What are the time and the space, and why?", "時間和空間複雜度各是多少？為什麼？")
            }
            Self::Mistake => (
                "What goes wrong in this version, and how do you mend it?",
                "這個版本錯在哪裡？該怎麼改？",
            ),
            Self::Contrast => {
                ("How does it differ from similar problems?", "這題和類似的題目有什麼不同？")
            }
            Self::Spoken => (
                "Explain your solution in English, in 45 to 60 seconds.",
                "請用英文說明你的解法，時間 45 到 60 秒。",
            ),
            Self::FollowUps => ("How do you answer these follow-ups?", "這些追問要怎麼回答？"),
            Self::Pattern => (
                "Which pattern fits, and what in the statement tells you?",
                "這題適合哪一種解題模式？從題目的哪裡看得出來？",
            ),
        };
        ask(english, chinese)
    }
}

impl Card {
    pub fn new(problem: ProblemId, key: &str, topic: Topic, question: Vec<Block>) -> Self {
        let renamed =
            RENAMED.iter().find(|one| one.key == key && one.problem_id == problem.to_string());
        let id = CardId::new(problem, renamed.map_or(key, |one| one.old_key));
        Self { id, topic, question, answer: Vec::new(), own_answer: Vec::new(), is_untitled: false }
    }

    /// The learner's wording, then ours.
    pub fn back(&self) -> Vec<Block> {
        if self.answer.is_empty() || self.own_answer.is_empty() {
            return [&self.own_answer[..], &self.answer].concat();
        }
        let mut back = vec![Block::Heading(3, "Your note · 你的筆記".into())];
        back.extend_from_slice(&self.own_answer);
        back.push(Block::Heading(3, "Our note · 本題筆記".into()));
        back.extend_from_slice(&self.answer);
        back
    }

    /// For an explanation that was heard, whose points are shown with what was said.
    pub fn back_without_checklist(&self) -> Vec<Block> {
        let question = checklist_question();
        self.back().into_iter().take_while(|block| !question.contains(block)).collect()
    }

    /// Whether it comes first when time is short: every interview asks it, or the learner noted it.
    pub fn is_core(&self) -> bool {
        !matches!(self.topic, Topic::Mistake | Topic::Contrast | Topic::FollowUps)
            || !self.own_answer.is_empty()
    }
}

/// The cards of one problem, in the order in which they are best learned. `titles` is by module.
pub fn of(
    id: ProblemId,
    note: &Note,
    signature: &Signature,
    titles: &HashMap<&str, String>,
) -> Vec<Card> {
    let mut deck = Deck { problem: id, cards: Vec::new() };
    for (concept, section) in note.concepts() {
        let question = ask(concept.english, concept.chinese);
        deck.add(concept.key, Topic::Concept, question, section.body);
    }
    deck.add(
        "complexity",
        Topic::Complexity,
        Topic::Complexity.question(),
        note.body("complexity"),
    );
    for mistake in note.mistakes() {
        if let Some((question, answer)) = mistake_sides(&mistake) {
            deck.add(&CardId::of_mistake(id, mistake.id).key, Topic::Mistake, question, &answer);
        }
    }
    let contrast = note.body("contrast");
    deck.add("contrast", Topic::Contrast, contrast_question(contrast, titles), contrast);
    let spoken = script_and_points(note.body("spoken-explanation"));
    deck.add(&CardId::of_explanation(id).key, Topic::Spoken, Topic::Spoken.question(), &spoken);

    let follow_ups = note.follow_ups();
    if !follow_ups.is_empty() {
        let mut question = Topic::FollowUps.question();
        question.extend(follow_ups.into_iter().map(|one| Block::Item("-".into(), one.question)));
        deck.add("follow-ups", Topic::FollowUps, question, note.body("follow-ups"));
    }
    let statement = note.statement();
    if !statement.is_empty() {
        let question = [untitled(statement, signature), Topic::Pattern.question()].concat();
        let mut parts = note.body("pattern").split(|block| matches!(block, Block::Heading(..)));
        deck.add("pattern", Topic::Pattern, question, parts.next().unwrap_or_default());
    }
    deck.cards
}

struct Deck {
    problem: ProblemId,
    cards: Vec<Card>,
}

impl Deck {
    /// What is missing, or still to be written, makes no card.
    fn add(&mut self, key: &str, topic: Topic, question: Vec<Block>, answer: &[Block]) {
        if is_finished(&question) && is_finished(answer) && !answer.is_empty() {
            let card = Card::new(self.problem, key, topic, question);
            let is_untitled = topic == Topic::Pattern;
            self.cards.push(Card { answer: answer.to_vec(), is_untitled, ..card });
        }
    }
}

pub fn ask(english: &str, chinese: &str) -> Vec<Block> {
    [english, chinese].map(|text| Block::Paragraph(format!("**{text}**"))).to_vec()
}

/// The statement and its limits, less the link, the example and the names in the signature.
fn untitled(statement: &[Block], signature: &Signature) -> Vec<Block> {
    let mut aliases = vec![Alias { name: signature.class, letter: 'C' }];
    // A method of one word, such as `get`, is only the statement's verb.
    let names = signature.methods.iter().map(|method| method.name);
    let telling = names.filter(|name| signature.methods.len() == 1 || name.contains('_'));
    aliases.extend(telling.zip('f'..).map(|(name, letter)| Alias { name, letter }));

    let mut blocks = Vec::new();
    for block in statement {
        if Claim::of(block).is_some() || !links(std::slice::from_ref(block)).is_empty() {
            continue;
        }
        match block {
            Block::Paragraph(text) => blocks.push(Block::Paragraph(hide_names(text, &aliases))),
            Block::Item(marker, text) => {
                blocks.push(Block::Item(marker.clone(), hide_names(text, &aliases)));
            }
            _ => {}
        }
    }
    blocks
}

/// The letter that stands for the name of a class or a method.
struct Alias {
    name: &'static str,
    letter: char,
}

fn hide_names(text: &str, aliases: &[Alias]) -> String {
    let mut pieces = Vec::new();
    for piece in text.split('`') {
        let (word, rest) = piece.split_at(piece.find('(').unwrap_or(piece.len()));
        // Rust and Python spell one name in two ways.
        let word = word.replace('_', "");
        let alias =
            aliases.iter().find(|one| one.name.replace('_', "").eq_ignore_ascii_case(&word));
        pieces.push(alias.map_or(piece.into(), |alias| format!("{}{rest}", alias.letter)));
    }
    pieces.join("`")
}

fn script_and_points(body: &[Block]) -> Vec<Block> {
    let (points, script): (Vec<_>, Vec<_>) =
        body.iter().cloned().partition(|block| matches!(block, Block::Item(..)));
    if points.is_empty() {
        return script;
    }
    [script, checklist_question(), points].concat()
}

fn checklist_question() -> Vec<Block> {
    ask("Did you make each of these points?", "下面的重點都講到了嗎？")
}

/// The title and the id name the fault, so they are part of the answer.
fn mistake_sides(mistake: &NotedMistake) -> Option<(Vec<Block>, Vec<Block>)> {
    // A witness is `?` until `kata sync` fills it in.
    let witness = mistake.witness.as_ref().filter(|witness| witness.input != "?")?;
    let [input, wrong, right] =
        [witness.input, witness.wrong?, witness.right].map(|text| shorten(text, MAX_VALUE_WIDTH));
    let mut question = Topic::Mistake.question();
    question.extend([mistake.sketch?.clone(), Block::Paragraph(format!("`{input}` → ?"))]);
    let (english, chinese) = match wrong.as_str() {
        CRASHES | "panics" => ("crashes".into(), "它會當掉".into()),
        "too slow" => ("is too slow".into(), "它會超時".into()),
        "infinite loop" => ("never ends".into(), "它會陷入無窮迴圈".into()),
        _ => match Demand::parse(&wrong) {
            Some(demand) => (demand.in_english().into(), demand.in_chinese().into()),
            None => (format!("returns `{wrong}`"), format!("它回傳 `{wrong}`")),
        },
    };
    let id = mistake.id;
    let result =
        format!("`{id}` {english}; the answer is `{right}`. · {chinese}，正解是 `{right}`。");
    let mut answer = vec![Block::Paragraph(result)];
    if let Some(title) = mistake.title {
        answer.push(Block::Heading(3, title.to_string()));
    }
    answer.extend_from_slice(&mistake.reason);
    Some((question, answer))
}

/// Asks about the problems whose notes the section links to.
fn contrast_question(body: &[Block], titles: &HashMap<&str, String>) -> Vec<Block> {
    let mut others: Vec<String> = Vec::new();
    let modules = links(body).into_iter().filter_map(|link| link.strip_suffix(".md"));
    for module in modules.filter(|module| module.starts_with("lc")) {
        let title = titles.get(module).cloned().unwrap_or_else(|| title_of_module(module));
        if !others.contains(&title) {
            others.push(title);
        }
    }
    if others.is_empty() {
        return Topic::Contrast.question();
    }
    ask(
        &format!("How does it differ from {}?", others.join(" and ")),
        &format!("這題和 {} 有什麼不同？", others.join("、")),
    )
}
