//! Tells the sections about a note's problem from those that have run on into something else.

use std::collections::HashSet;

use super::headings::{self, Meaning, compares, is_frame, opens_a_problem, opens_a_topic};
use super::name::{Known, numbered_title};
use super::numbers::{MAX_STEP_NUMBER, after_label, numbers_in};
use super::outline::{Section, UNMARKED};
use super::part::Part;

/// For each section, whether it is about the problem with this number and name.
pub fn on_topic(sections: &[Section], number: u32, name: &str, known: &dyn Known) -> Vec<bool> {
    let mut reader = Reader {
        number,
        name: name.to_lowercase(),
        known,
        kept: Kept::default(),
        away: None,
        follows_unknown: false,
    };
    let mut on_topic = Vec::new();
    for section in sections {
        // The heading before a repeat was the title of the other thing.
        if reader.away.is_none()
            && reader.is_repeat(section)
            && let Some(title) = on_topic.last_mut()
        {
            *title = false;
        }
        on_topic.push(reader.read(section));
    }
    on_topic
}

struct Reader<'a> {
    number: u32,
    name: String,
    known: &'a dyn Known,
    kept: Kept<'a>,
    away: Option<Departure>,
    /// Whether the last section that was kept could be the title of something else.
    follows_unknown: bool,
}

/// What is known of the sections so far that are about the problem.
#[derive(Default)]
struct Kept<'a> {
    /// Those that a later section may stand under, the outermost first.
    open: Vec<&'a Section>,
    headings: HashSet<String>,
    meanings: Vec<Meaning>,
    /// Whether the note marks its sections with one `#`, so that such a heading is no title.
    has_top_level_sections: bool,
}

impl<'a> Kept<'a> {
    fn add(&mut self, section: &'a Section) {
        self.open.retain(|open| open.level < section.level);
        self.open.push(section);
        self.headings.insert(section.heading.to_ascii_lowercase());
        if let Some(meaning) = section.meaning.filter(|one| !self.meanings.contains(one)) {
            self.meanings.push(meaning);
        }
        self.has_top_level_sections |= section.level == 1 && section.meaning.is_some();
    }

    fn parent_of(&self, section: &Section) -> Option<&'a Section> {
        let parent = self.open.iter().rfind(|open| open.level < section.level);
        parent.copied().filter(|_| section.level < UNMARKED)
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&meaning)
    }
}

/// The heading that left the problem.
#[derive(Clone, Copy)]
struct Departure {
    level: usize,
    /// An aside ends with its own section. A run-on goes on through its siblings.
    is_aside: bool,
}

impl<'a> Reader<'a> {
    fn read(&mut self, section: &'a Section) -> bool {
        let heading = &section.heading;
        let level = section.level;
        let numbers = self.problems_named(section);
        let has_name = !self.name.is_empty() && heading.to_lowercase().ends_with(&self.name);
        let is_ours = numbers.contains(&self.number) || numbers.is_empty() && has_name;

        let has_ended = self
            .away
            .is_some_and(|away| level < away.level || away.is_aside && level == away.level);
        let is_framing = is_frame(heading) && self.kept.has(Meaning::Excerpt);
        if is_ours && !compares(heading) || has_ended || is_framing {
            self.away = None;
            self.follows_unknown = false;
        }
        if self.away.is_none() && !is_ours {
            let is_aside = !numbers.is_empty() && self.only_mentions(section);
            let leaves = !numbers.is_empty() || self.opens_something_else(section);
            self.away = leaves.then_some(Departure { level, is_aside });
        }
        if self.away.is_none() {
            self.follows_unknown = section.meaning.is_none()
                && !is_ours
                && headings::by_keyword(heading).is_none()
                && !self.is_in_card(section)
                && !self.is_in_solution(section);
            self.kept.add(section);
        }
        self.away.is_none()
    }

    fn problems_named(&self, section: &Section) -> Vec<u32> {
        let heading = &section.heading;
        let mut numbers: Vec<u32> = numbers_in(heading).iter().map(|found| found.number).collect();
        if section.meaning.is_none() && !self.is_in_card(section) {
            let titled = numbered_title(heading, self.known);
            numbers.extend(titled.filter(|&found| found > MAX_STEP_NUMBER || found == self.number));
            if section.level <= 2 && heading.contains(' ') {
                numbers.extend(self.known.number_of(heading));
            }
        }
        numbers
    }

    /// Whether a heading that names another problem is still about ours.
    fn only_mentions(&self, section: &Section) -> bool {
        let heading = &section.heading;
        let leads_with_it = opens_a_problem(heading) || after_label(heading).is_some();
        compares(heading)
            || !leads_with_it && (section.meaning.is_some() || self.is_in_card(section))
    }

    fn opens_something_else(&self, section: &Section) -> bool {
        let heading = &section.heading;
        let has_answers = self.kept.meanings.iter().copied().any(is_card);
        let is_title = section.level == 1
            && section.meaning.is_none()
            && !headings::names_a_version(heading)
            && headings::by_keyword(heading).is_none()
            && !self.kept.has_top_level_sections;
        opens_a_topic(heading)
            || self.is_repeat(section)
            || has_answers && (is_title || opens_a_problem(heading))
    }

    /// Whether a card's heading comes a second time, after one that is not known.
    fn is_repeat(&self, section: &Section) -> bool {
        self.follows_unknown
            && section.meaning.is_some_and(is_card)
            && self.kept.headings.contains(&section.heading.to_ascii_lowercase())
            && !(is_frame(&section.heading) && self.kept.has(Meaning::Excerpt))
    }

    fn is_in_card(&self, section: &Section) -> bool {
        let meaning = self.kept.parent_of(section).and_then(|parent| parent.meaning);
        meaning.is_some_and(|one| is_card(one) || one == Meaning::Approach)
    }

    /// Whether it heads one of several solutions, or stands under such a heading.
    fn is_in_solution(&self, section: &Section) -> bool {
        let parent = self.kept.parent_of(section);
        self.heads_a_solution(section)
            || parent.is_some_and(|parent| parent.level > 1 && self.heads_a_solution(parent))
    }

    fn heads_a_solution(&self, section: &Section) -> bool {
        // These close a note, so a technique that is named after them is a topic.
        let is_closed = self.kept.has(Meaning::Card(Part::Mistakes))
            || self.kept.has(Meaning::Card(Part::Spoken));
        matches!(section.meaning, Some(Meaning::Method | Meaning::Solution))
            || headings::names_a_version(&section.heading)
            || !is_closed && headings::names_a_technique(&section.heading)
    }
}

fn is_card(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Card(_))
}
