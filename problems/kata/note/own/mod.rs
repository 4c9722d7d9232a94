//! A note that the learner wrote, in any form. Its text is never read as markup.

mod headings;
mod name;
mod outline;
mod scope;

pub use name::Known;

use super::Block;
use crate::kata::text::{harmless, is_invisible};
use headings::Meaning;
use outline::{Line, Outline, Section, UNMARKED};

/// The language of a `Block::Code` that holds prose to show as it is.
pub const AS_WRITTEN: &str = "as written";
/// Later sections are kept as text. No note comes near this, and it bounds the work on one.
const MAX_SECTIONS: usize = 500;

/// What a section can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    State,
    BaseCase,
    Transition,
    Complexity,
    Mistakes,
    Spoken,
    Pattern,
}

pub struct OwnNote {
    pub number: u32,
    /// Such as `Dungeon Game`. It may be empty.
    pub name: String,
    pub difficulty: Option<&'static str>,
    sections: Vec<(Section, Use)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Answers(Part),
    Nothing,
    /// It is about another problem or topic.
    OffTopic,
}

impl OwnNote {
    /// `number` is given for a note that was placed before, so that no edit can move its cards.
    pub fn parse(
        text: &str,
        file_stem: &str,
        number: Option<u32>,
        known: &dyn Known,
    ) -> Result<Self, String> {
        let spaced =
            |letter: char| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter };
        let text: String = text.chars().filter(|&c| !is_invisible(c)).map(spaced).collect();
        let outline = Outline::parse(&harmless(&text));
        let number = number.map_or_else(|| name::find_number(&outline, file_stem, known), Ok)?;
        let name = name::find_name(&outline, &harmless(file_stem), number);
        let difficulty = outline.prose().find_map(difficulty);
        let examined = &outline.sections[..outline.sections.len().min(MAX_SECTIONS)];
        let on_topic = scope::on_topic(examined, number, &name, known);
        Ok(Self { number, name, difficulty, sections: assign(outline.sections, &on_topic) })
    }

    /// Such as `lc0746`.
    pub fn id(&self) -> String {
        format!("lc{:04}", self.number)
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.number, if self.name.is_empty() { "(untitled)" } else { &self.name })
    }

    /// What it says for each card, in the order in which cards are learned.
    pub fn answers(&self) -> Vec<(Part, Block)> {
        let mut answers: Vec<(Part, Block)> = Vec::new();
        for (section, used) in &self.sections {
            let (labelled, rest) = labelled_lines(section, *used);
            answers
                .extend(labelled.iter().filter_map(|(part, lines)| Some((*part, block(lines)?))));
            if let Use::Answers(part) = *used {
                // A heading stays where it says more than the card's question does.
                let is_plain = section.meaning == Some(Meaning::Card(part))
                    && !["time", "space", "時間", "空間"]
                        .iter()
                        .any(|word| section.heading.to_lowercase().starts_with(word));
                let is_subheading = section.meaning.is_none();
                let heading = (is_subheading || !is_plain && block(&rest).is_some())
                    .then(|| Line { text: format!("{}:", section.heading), fence: None });
                let text = rest.into_iter().skip_while(|line| line.text.is_empty());
                answers.extend(
                    block(&heading.into_iter().chain(text).collect::<Vec<_>>())
                        .map(|block| (part, block)),
                );
            }
        }
        answers.sort_by_key(|(part, _)| *part);
        answers
    }

    /// The headings whose text is on no card: those about this problem, then those that are not.
    pub fn left_out(&self) -> [Vec<&str>; 2] {
        [Use::Nothing, Use::OffTopic].map(|wanted| {
            let is_left_out = |(section, used): &&(Section, Use)| {
                let has_text = || {
                    block(&section.lines).is_some() && labelled_lines(section, *used).0.is_empty()
                };
                *used == wanted
                    && !section.heading.is_empty()
                    && (wanted == Use::OffTopic || has_text())
            };
            self.sections.iter().filter(is_left_out).map(|(one, _)| one.heading.as_str()).collect()
        })
    }

    /// All of it, to read.
    pub fn blocks(&self) -> Vec<Block> {
        let blocks = |(section, _): &(Section, Use)| {
            let heading =
                (!section.heading.is_empty()).then(|| Block::Heading(2, section.heading.clone()));
            heading.into_iter().chain(block(&section.lines))
        };
        self.sections.iter().flat_map(blocks).collect()
    }

    /// The code that it would submit, and its file's extension: the last program under a heading
    /// such as Solution, or else the last that is not shown as a mistake.
    pub fn solution(&self) -> Option<(String, &'static str)> {
        let candidates = self
            .sections
            .iter()
            .filter(|(_, used)| !matches!(used, Use::OffTopic | Use::Answers(Part::Mistakes)));
        let programs = candidates.flat_map(|(section, _)| {
            let is_solution = section.meaning == Some(Meaning::Solution);
            section
                .lines
                .chunk_by(|a, b| a.fence == b.fence)
                .filter_map(program)
                .map(move |found| (is_solution, found))
        });
        programs.max_by_key(|(is_solution, _)| *is_solution).map(|(_, found)| found)
    }
}

/// Which part a heading asks for, as `kata show` is given one.
pub fn part_named(heading: &str) -> Option<Part> {
    match headings::of_marked(heading)? {
        Meaning::Card(part) => Some(part),
        _ => None,
    }
}

fn assign(sections: Vec<Section>, on_topic: &[bool]) -> Vec<(Section, Use)> {
    let has = |part| {
        sections
            .iter()
            .zip(on_topic)
            .any(|(one, &is_on)| is_on && one.meaning == Some(Meaning::Card(part)))
    };
    let defended = [Part::Transition, Part::State].into_iter().find(|&part| has(part));
    let mut parents: Vec<(usize, Use)> = Vec::new();
    let mut assigned = Vec::new();
    for (at, mut section) in sections.into_iter().enumerate() {
        parents.retain(|&(level, _)| level < section.level);
        let parent = parents.last().map(|&(_, used)| used).filter(|_| section.level < UNMARKED);
        // Under the mistakes, `Base case` names a mistake.
        if parent == Some(Use::Answers(Part::Mistakes))
            && section.meaning != Some(Meaning::Card(Part::Spoken))
        {
            section.meaning = None;
        }
        let used = match (on_topic.get(at), section.meaning, parent) {
            (None, ..) => Use::Nothing,
            (Some(false), ..) => Use::OffTopic,
            // The title may end in any word.
            _ if !name::numbers_in(&section.heading).is_empty() && section.level == 1 => {
                Use::Nothing
            }
            (_, Some(Meaning::Card(part)), _) => Use::Answers(part),
            (_, Some(Meaning::Approach), _) => Use::Answers(Part::Pattern),
            (_, Some(Meaning::Proof), _) => Use::Answers(defended.unwrap_or(Part::Pattern)),
            (_, None, Some(Use::Answers(part))) => Use::Answers(part),
            _ => Use::Nothing,
        };
        parents.push((section.level, used));
        assigned.push((section, used));
    }
    assigned
}

/// The runs that open as `- **Pattern:** …` does, and the section's other lines.
fn labelled_lines(section: &Section, used: Use) -> (Vec<(Part, Vec<Line>)>, Vec<Line>) {
    if used != Use::Nothing && (used == Use::OffTopic || section.meaning != Some(Meaning::Approach))
    {
        return (Vec::new(), section.lines.clone());
    }
    let (mut labelled, mut rest, mut is_open) =
        (Vec::<(Part, Vec<Line>)>::new(), Vec::new(), false);
    for line in &section.lines {
        let label = line.text.split_once([':', '：']).filter(|_| line.fence.is_none());
        let meaning = label.and_then(|(label, _)| headings::of_unmarked(label));
        if let (Some(Meaning::Card(part)), Some((label, text))) = (meaning, label) {
            let text = if label.matches("**").count() == 1 {
                text.replacen("**", "", 1)
            } else {
                text.into()
            };
            let text =
                if part == Part::Complexity { line.text.clone() } else { text.trim().into() };
            labelled.push((part, vec![Line { text, fence: None }]));
            is_open = true;
            continue;
        }
        let is_bare = labelled.last().is_some_and(|(_, lines)| lines[0].text.is_empty());
        let is_sibling = label.is_some() && !is_bare && !line.text.starts_with(' ')
            || line.text.starts_with("- ") && !is_bare;
        is_open &= line.fence.is_some() || !line.text.is_empty() && !is_sibling;
        match labelled.last_mut().filter(|_| is_open) {
            Some((_, lines)) => lines.push(line.clone()),
            None => rest.push(line.clone()),
        }
    }
    (labelled, rest)
}

/// The lines as they were written, less the marks for bold and code. `None` if they are blank.
fn block(lines: &[Line]) -> Option<Block> {
    let shown =
        |line: &Line| if line.fence.is_some() { line.text.clone() } else { unmarked(&line.text) };
    let text = lines.iter().map(shown).collect::<Vec<_>>().join("\n");
    let text = text.trim_matches('\n');
    (!text.is_empty()).then(|| Block::Code(AS_WRITTEN.into(), text.into()))
}

/// `a**2 + b**2` keeps its stars, since bold opens only at the start of a word.
fn unmarked(line: &str) -> String {
    let is_bold = |text: &str| {
        text.split_once("**").is_some_and(|(before, after)| {
            !before.ends_with(|c: char| c.is_ascii_alphanumeric() || ")]".contains(c))
                && after.starts_with(char::is_alphabetic)
                && after.matches("**").count() % 2 == 1
        })
    };
    let pieces: Vec<&str> = line.split('`').collect();
    if pieces.len().is_multiple_of(2) {
        return line.into();
    }
    let piece = |(at, text): (usize, &&str)| {
        if at % 2 == 0 && is_bold(text) { text.replace("**", "") } else { text.to_string() }
    };
    pieces.iter().enumerate().map(piece).collect()
}

/// The Python or Rust in a fenced block, or among lines of prose.
fn program(lines: &[Line]) -> Option<(String, &'static str)> {
    const OPENINGS: [&str; 10] =
        ["from ", "import ", "class ", "def ", "use ", "impl ", "struct ", "pub ", "fn ", "#"];
    let opens = |text: &str| OPENINGS.iter().any(|opening| text.starts_with(opening));
    let mut code: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    if lines[0].fence.is_none() {
        let is_code =
            |text: &&str| text.is_empty() || opens(text) || text.starts_with([' ', '}', '@', '/']);
        let runs = code.split(|text| !is_code(text));
        code = runs.max_by_key(|run| run.iter().filter(|text| !text.is_empty()).count())?.to_vec();
    }
    let has = |word: &str| code.iter().any(|text| text.trim_start().starts_with(word));
    let extension =
        if has("impl ") { "rs" } else { (has("class ") && has("def ")).then_some("py")? };
    Some((code.join("\n").trim_matches('\n').to_string() + "\n", extension))
}

fn difficulty(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let (_, rest) =
        ["difficulty", "難易度", "難度", "tags"].iter().find_map(|label| line.split_once(label))?;
    let names = [("easy", "簡單"), ("medium", "中等"), ("hard", "困難")];
    names
        .into_iter()
        .find(|(english, chinese)| rest.contains(english) || rest.contains(chinese))
        .map(|name| name.0)
}
