//! The part of a verdict that names the cause: a slip, a known mistake, or what was observed.

use super::App;
use super::render::Style;
use crate::kata::judge::{Attempt, Report};
use crate::kata::note::{Block, Note};
use crate::kata::problem::Problem;
use crate::kata::text::{harmless, shorten, wrap};

/// Each slip's id in `why/slips.py`, and its reason in both languages.
const SLIPS: [(&str, &str, &str); 6] = [
    (
        "negative_index",
        "An index goes below 0 here, and Python wraps it round to the far end instead of failing. \
         Guard it, or pad the table.",
        "這裡的索引會小於 0，Python 不會報錯，而是繞到另一端去取值。請先檢查邊界，或在表格外多補一圈。",
    ),
    (
        "aliased_rows",
        "This repeats one object, so a write to one row shows in them all. Build each row afresh, \
         as in [[0] * n for _ in range(m)].",
        "這樣寫只是重複同一個物件，改了一列，每一列都會跟著變。每一列都要另外建立，例如 [[0] * n for _ in range(m)]。",
    ),
    (
        "mutable_default",
        "A default argument is made once, so every call shares it and sees what earlier ones left. \
         Default to None, and make it inside.",
        "預設引數只會建立一次，所有呼叫共用同一份，前面留下的資料都還在。預設值請用 None，進了函式再建立。",
    ),
    (
        "shared_state",
        "This is made once for the whole class or module, so it keeps what earlier cases put in it. \
         Make it afresh for each call or each object.",
        "它在整個類別或模組裡只建立一次，前面測資留下的資料都還在。請在每次呼叫或每個物件裡重新建立。",
    ),
    (
        "zero_taken_for_none",
        "This truth test takes 0, or an empty value, for None. Ask `is None` instead.",
        "這個真假判斷會把 0 或空值也當成 None，請改用 `is None`。",
    ),
    (
        "bare_lru_cache",
        "A bare lru_cache keeps only 128 entries, so most of the work is done again. Use @cache, or \
         lru_cache(None).",
        "沒給參數的 lru_cache 只保留 128 筆，大部分的結果都得重算。請改用 @cache 或 lru_cache(None)。",
    ),
];

pub fn of(app: &App, problem: &Problem, attempt: &Attempt, report: &Report) -> Option<String> {
    let (note, mut lines) = (Note::parse(problem.note()), Vec::new());
    let mut name = |label: String, reason: &[Block]| {
        lines.push(app.screen.renderer.paint(Style::Bold, &label));
        let kept = app.language.get().map(|language| language.keep(reason));
        for block in kept.as_deref().unwrap_or(reason) {
            if let Block::Paragraph(reason) = block {
                lines.push(wrapped(app, "  ", &reason.replace('`', "")));
            }
        }
    };
    if let Some(slip) = &report.slip
        && let Some((id, english, chinese)) = SLIPS.iter().find(|known| known.0 == slip.id)
    {
        let code = shorten(&harmless(attempt.line(slip.line)), 74);
        let label = format!("Python slip: {id}, on line {}\n    {code}", slip.line);
        name(label, &[english, chinese].map(|text| Block::Paragraph(text.to_string())));
    }
    let noted = note.mistakes();
    let listed =
        |ids: &[&str]| noted.iter().filter(|noted| ids.contains(&noted.id)).collect::<Vec<_>>();
    for noted in report.mistakes.iter().flat_map(|&id| listed(&[id])) {
        name(format!("Likely mistake: {}", noted.id), &noted.reason);
    }
    for noted in listed(&report.slow_mistakes).into_iter().filter(|_| report.slip.is_none()) {
        name(format!("A known mistake that is also too slow here: {}", noted.id), &noted.reason);
    }
    if report.mistakes.len() > 1 {
        lines.insert(0, "These mistakes give the same answers as yours, and as each other:".into());
    }
    if lines.is_empty() && !report.observations.is_empty() {
        lines.push("It matches no known mistake. Observed:".into());
        lines.extend(report.observations.iter().map(|text| wrapped(app, "  ", text)));
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

pub fn wrapped(app: &App, indent: &str, text: &str) -> String {
    let lines = wrap(&harmless(text), app.screen.renderer.columns - indent.len());
    lines.iter().map(|line| format!("{indent}{line}")).collect::<Vec<_>>().join("\n")
}
