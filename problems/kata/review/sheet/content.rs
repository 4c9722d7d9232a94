//! What is on a sheet: for each problem, our Review lines, then what is the learner's own.

use std::collections::BTreeMap;

use super::model::{Entry, Line, Piece, Sheet, in_language};
use crate::kata::note::overview::LABELS;
use crate::kata::note::own::key_lines;
use crate::kata::note::own::{OwnNote, Part};
use crate::kata::note::{Bilingual, Block, Language, Note, UNFINISHED};
use crate::kata::problem::Verdict;
use crate::kata::review::event::Failure;
use crate::kata::review::explaining::Record;
use crate::kata::review::fsrs::Grade;
use crate::kata::review::practice::Practice;
use crate::kata::review::schedule::Planner;
use crate::kata::review::subject::{Difficulty, Subject};
use crate::kata::text::{count, harmless, shorten};

/// A longer input or answer is cut.
const MAX_VALUE_WIDTH: usize = 160;

const fn both(english: &'static str, chinese: &'static str) -> Bilingual<'static> {
    Bilingual { english, chinese }
}

const TITLE: Bilingual = both("Your review sheet", "考前速記");
const IDEA: Bilingual = both("Idea", "想法");
const MISTAKE: Bilingual = both("Your mistake", "你犯過的錯");
const FAILED_CASE: Bilingual = both("You failed on", "你沒過的測資");
const REMARK: Bilingual = both("Interviewer", "面試官");
const EXPLANATION: Bilingual = both("Your explanation", "你的口頭說明");
const OFTEN_MISSED: Bilingual = both("Often not said", "常漏講");
const LESSON: Bilingual = both("Your lesson", "你學到的事");

/// Why these problems are on the sheet.
#[derive(Clone, Copy)]
pub enum Choice {
    Met,
    Named,
    /// Nothing has been met yet.
    Blind75,
}

pub struct Author<'a> {
    pub planner: Planner<'a>,
    pub own_notes: &'a [OwnNote],
    /// `None` for both.
    pub language: Option<Language>,
}

impl Author<'_> {
    pub fn sheet(&self, subjects: &[&Subject], choice: Choice) -> Sheet {
        let today = self.planner.today;
        let problems = count(subjects.len(), "problem");
        let total = subjects.len();
        let [english, chinese] = match choice {
            Choice::Met => [
                format!("{today}: the {problems} that you have met, weakest first."),
                format!("{today}：你練過的 {total} 題，最弱的排前面。"),
            ],
            Choice::Named => [format!("{today}: {problems}."), format!("{today}：共 {total} 題。")],
            Choice::Blind75 => [
                "You have met no problem yet, so here is the Blind 75.".into(),
                "你還沒練過任何題目，先看 Blind 75。".into(),
            ],
        };
        let introduction = Bilingual { english: &english, chinese: &chinese };
        Sheet {
            language: self.language,
            title: in_language(TITLE, self.language),
            introduction: self.languages().iter().map(|&it| introduction.get(it).into()).collect(),
            entries: subjects.iter().map(|subject| self.entry(subject)).collect(),
        }
    }

    fn entry(&self, subject: &Subject) -> Entry {
        let note = Note::parse(subject.problem.map_or("", |problem| problem.note()));
        let practice = self.planner.practice(subject);
        let mut question = Vec::new();
        let mut answer = Vec::new();
        if let Some(review) = note.review() {
            question = self.ours(LABELS[0], review.cue);
            for (label, text) in LABELS.into_iter().zip(review.lines()).skip(1) {
                answer.extend(self.ours(label, text));
            }
        } else if let Some(insight) = note.insight().filter(|it| !it.english.contains(UNFINISHED)) {
            answer = self.ours(IDEA, insight);
        }
        if let Some(practice) = practice {
            answer.extend(self.mistakes(&note, practice));
            answer.extend(practice.failures.iter().map(|failure| self.failed_case(failure)));
            for remark in &practice.remarks {
                // The log can be edited, so this is shown as text and not as Markdown.
                let question = Bilingual::of(&remark.text).get(self.first_language());
                answer.push(self.theirs(REMARK, vec![Piece::Text(on_one_line(question))]));
            }
        }
        answer.extend(self.explanation(subject, &note));
        answer.extend(self.own_lines(subject, note.review().is_some()));
        Entry {
            title: self.title(subject, &note),
            standing: self.standing(subject, practice),
            is_failed: practice.is_some_and(|own| own.last_grade == Some(Grade::Again)),
            question,
            answer,
        }
    }

    /// The English stays, since that is the name in an interview and on LeetCode.
    fn title(&self, subject: &Subject, note: &Note) -> String {
        match note.chinese_title() {
            Some(chinese) if self.language != Some(Language::English) => {
                format!("{} · {chinese}", subject.title)
            }
            _ => subject.title.clone(),
        }
    }

    fn standing(&self, subject: &Subject, practice: Option<&Practice>) -> String {
        let language = self.first_language();
        let mut facts = Vec::new();
        if let Some(difficulty) = subject.difficulty {
            let chinese = match difficulty {
                Difficulty::Easy => "簡單",
                Difficulty::Medium => "中等",
                Difficulty::Hard => "困難",
            };
            facts.push(both(difficulty.name(), chinese).get(language));
        }
        if let Some(practice) = practice {
            let last_try = match practice.last_grade {
                None => both("not judged yet", "還沒有結果"),
                Some(Grade::Again) => both("failed last time", "上次沒過"),
                Some(Grade::Hard) => both("solved, but not at once", "解出來了，但不是一次過"),
                Some(Grade::Good | Grade::Easy) => both("solved", "已解出"),
            };
            facts.push(last_try.get(language));
            if practice.last_elsewhere.is_some() {
                facts.push(both("on LeetCode", "在 LeetCode 上").get(language));
            }
            if practice.last_grade == Some(Grade::Again) {
                facts.extend(practice.last_failed_check.map(Verdict::name));
            }
        }
        facts.join(" · ")
    }

    /// Each that a check has named, the most repeated first, with the note's input that proves it.
    fn mistakes(&self, note: &Note, practice: &Practice) -> Vec<Line> {
        let noted = note.mistakes();
        let mut made = Vec::from_iter(&practice.mistakes);
        made.sort_by(|(_, a), (_, b)| b.cmp(a));
        let mut lines = Vec::new();
        for (id, &checks) in made {
            let mistake = noted.iter().find(|mistake| mistake.id == id);
            let mut entry = match mistake.and_then(|mistake| mistake.title) {
                Some(title) => self.ours(MISTAKE, title),
                None => vec![self.theirs(MISTAKE, Vec::new())],
            };
            let pieces = &mut entry[0].pieces;
            if !pieces.is_empty() {
                pieces.push(Piece::Text(" ".into()));
            }
            let times = if checks > 1 { format!(", {checks}×") } else { String::new() };
            pieces.push(Piece::Text(format!("({}{times})", on_one_line(id))));
            if let Some(witness) = mistake.and_then(|mistake| mistake.witness.as_ref()) {
                pieces.push(Piece::Text(" ".into()));
                pieces.extend(proof(witness.input, witness.wrong.unwrap_or("?"), witness.right));
            }
            lines.extend(entry.into_iter().map(|line| Line { is_theirs: true, ..line }));
        }
        lines
    }

    fn failed_case(&self, failure: &Failure) -> Line {
        let got = failure.got.as_deref().unwrap_or(failure.verdict.name());
        self.theirs(FAILED_CASE, proof(&failure.input, got, &failure.expected))
    }

    /// How the last one went, and a sentence for each point that is missed again and again.
    fn explanation(&self, subject: &Subject, note: &Note) -> Vec<Line> {
        let Some(explanations) = self.planner.history.explanations.get(&subject.id) else {
            return Vec::new();
        };
        let key_points = note.key_points();
        let Some(record) = Record::of(explanations, key_points.len()) else { return Vec::new() };
        let heard = record.latest.heard.len();
        let mut english = format!("heard {}", record.latest.score());
        let mut chinese = format!("{} 個重點聽到 {heard} 個", key_points.len());
        if let Some(before) = record.up_from {
            english += &format!(", up from {before}");
            chinese += &format!("，之前是 {before} 個");
        }
        let score = Bilingual { english: &english, chinese: &chinese }.get(self.first_language());
        let mut lines = vec![self.theirs(EXPLANATION, vec![Piece::Text(score.into())])];
        for point in record.often_missed.iter().filter_map(|number| key_points.get(number - 1)) {
            // It is to be said in English, whichever language the sheet is in.
            lines.push(self.theirs(OFTEN_MISSED, Piece::of_markdown(point.sentence.english)));
            if self.language != Some(Language::English) {
                lines.push(Line {
                    label: with_colon(both("Meaning", "意思"), Language::Chinese),
                    pieces: Piece::of_markdown(point.sentence.chinese),
                    language: Language::Chinese,
                    is_translation: true,
                    is_theirs: true,
                });
            }
        }
        lines
    }

    /// The key lines of their notes. Beside a Review, the base case and the cost are left out.
    fn own_lines(&self, subject: &Subject, has_review: bool) -> Vec<Line> {
        let mut answers: BTreeMap<Part, Vec<Block>> = BTreeMap::new();
        for note in self.own_notes.iter().filter(|note| note.number == subject.number()) {
            for (&part, blocks) in note.answers() {
                answers.entry(part).or_default().extend_from_slice(blocks);
            }
        }
        let lessons = answers.remove(&Part::Lessons).unwrap_or_default();
        if has_review
            && answers.keys().any(|part| !matches!(part, Part::BaseCase | Part::Complexity))
        {
            answers.remove(&Part::BaseCase);
            answers.remove(&Part::Complexity);
        }
        let mut lines = Vec::new();
        for (part, label) in [
            (Part::Pattern, both("Your pattern", "你的解法")),
            (Part::State, both("Your state", "你的狀態")),
            (Part::BaseCase, both("Your base case", "你的初始條件")),
            (Part::Transition, both("Your transition", "你的轉移式")),
            (Part::Complexity, both("Your cost", "你的複雜度")),
            (Part::Mistakes, both("You noted", "你記下的錯")),
            (Part::Takeaways, both("You learned", "你的收穫")),
        ] {
            for line in key_lines::of(part, answers.get(&part).map_or(&[], Vec::as_slice)) {
                let pieces = if line.is_code {
                    vec![Piece::Code(line.text)]
                } else {
                    Piece::of_own_prose(&line.text)
                };
                lines.push(self.theirs(label, pieces));
            }
        }
        for lesson in key_lines::lessons(&lessons) {
            lines.push(self.theirs(LESSON, vec![Piece::Text(lesson.into())]));
        }
        lines
    }

    /// A line of our note, in each language that is wanted.
    fn ours(&self, label: Bilingual, text: Bilingual) -> Vec<Line> {
        let mut lines = Vec::new();
        for &language in self.languages() {
            lines.push(Line {
                label: with_colon(label, language),
                pieces: Piece::of_markdown(text.get(language)),
                language,
                is_translation: language != self.first_language(),
                is_theirs: false,
            });
        }
        lines
    }

    /// A line of the learner's, which has no translation.
    fn theirs(&self, label: Bilingual, pieces: Vec<Piece>) -> Line {
        let language = self.first_language();
        let label = with_colon(label, language);
        Line { label, pieces, language, is_translation: false, is_theirs: true }
    }

    fn languages(&self) -> &[Language] {
        match &self.language {
            Some(language) => std::slice::from_ref(language),
            None => &[Language::English, Language::Chinese],
        }
    }

    fn first_language(&self) -> Language {
        self.languages()[0]
    }
}

fn with_colon(label: Bilingual, language: Language) -> String {
    let colon = both(":", "：").get(language);
    format!("{}{colon}", label.get(language))
}

/// As a note writes it: `input` → `wrong` ✗ `right` ✓
fn proof(input: &str, wrong: &str, right: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (value, mark) in [(input, " → "), (wrong, " ✗ "), (right, " ✓")] {
        pieces.push(Piece::Code(shorten(&on_one_line(value), MAX_VALUE_WIDTH)));
        pieces.push(Piece::Text(mark.into()));
    }
    pieces
}

/// The log may hold any text.
fn on_one_line(text: &str) -> String {
    harmless(text).replace('\n', " ")
}
