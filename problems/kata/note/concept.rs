//! The questions that a note may answer between its pattern and its worked example.

use super::{Note, Section};

pub struct Concept {
    /// The key of its section, which also ends its card's id.
    pub key: &'static str,
    pub english: &'static str,
    pub chinese: &'static str,
}

const fn concept(key: &'static str, english: &'static str, chinese: &'static str) -> Concept {
    Concept { key, english, chinese }
}

pub static CONCEPTS: [Concept; 12] = [
    concept(
        "state",
        "What is the state? Say exactly what one entry means.",
        "狀態是什麼？請精確說出每一項代表的意思。",
    ),
    concept("base-case", "What is the base case, and why?", "初始條件是什麼？為什麼？"),
    concept(
        "transition",
        "What is the transition, and why is it right?",
        "怎麼轉移？為什麼這樣是對的？",
    ),
    concept("return-value", "What do you return, and why?", "最後回傳什麼？為什麼？"),
    concept("idea", "What is the idea, step by step?", "核心想法是什麼？請一步一步說明。"),
    concept(
        "invariant",
        "What stays true at every step, and why does that give the answer?",
        "每一步都成立的性質是什麼？為什麼它能保證答案正確？",
    ),
    concept(
        "one-call",
        "What does one recursive call take, and what does it return?",
        "一次遞迴呼叫接收什麼、回傳什麼？",
    ),
    concept(
        "data-structures",
        "What do you store, and why in that form?",
        "要存哪些資料？為什麼用這種結構？",
    ),
    concept("graph", "What are the nodes, and what are the edges?", "節點是什麼？邊又是什麼？"),
    concept(
        "choices",
        "What do you choose at each step, and what do you undo?",
        "每一步要做什麼選擇？回溯時要還原什麼？",
    ),
    concept(
        "greedy-choice",
        "What is the greedy choice, and why is it safe?",
        "貪心的選擇是什麼？為什麼這樣選不會錯？",
    ),
    concept("edge-cases", "Which inputs need care, and why?", "哪些輸入要特別小心？為什麼？"),
];

/// A section that was released under another heading. Its card keeps the old key, which logs and
/// Anki collections hold.
pub struct Renamed {
    pub problem_id: &'static str,
    pub key: &'static str,
    pub old_key: &'static str,
}

const fn in_210(key: &'static str, old_key: &'static str) -> Renamed {
    Renamed { problem_id: "lc0210", key, old_key }
}

pub static RENAMED: [Renamed; 4] = [
    in_210("data-structures", "state"),
    in_210("edge-cases", "base-case"),
    in_210("idea", "transition"),
    in_210("invariant", "return-value"),
];

/// These suit any problem, and so give none away.
pub const GENERAL_PROMPTS: [&str; 3] =
    ["Idea · 核心想法", "Edge cases · 邊界情況", "Complexity · 複雜度"];

impl Note {
    /// The concepts that it explains, in its own order.
    pub fn concepts(&self) -> Vec<(&'static Concept, Section<'_>)> {
        let known = |key: String| CONCEPTS.iter().find(|known| known.key == key);
        self.sections().into_iter().filter_map(|found| Some((known(found.key())?, found))).collect()
    }

    /// What to settle before coding, each as `English · 中文`.
    pub fn prompts(&self) -> Vec<&str> {
        match &self.concepts()[..] {
            [] => GENERAL_PROMPTS.to_vec(),
            concepts => concepts.iter().map(|(_, section)| section.heading).collect(),
        }
    }
}
