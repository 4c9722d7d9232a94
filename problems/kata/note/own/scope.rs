//! Tells the sections about a note's problem from those that have run on into something else.

use super::Part;
use super::headings::{self, Meaning, compares, is_frame, opens_a_problem, opens_a_topic};
use super::name::{Known, MAX_STEP_NUMBER, numbered_title, numbers_in};
use super::outline::{Section, UNMARKED};

/// For each section, whether it is about the problem with this number and name.
pub fn on_topic(sections: &[Section], number: u32, name: &str, known: &dyn Known) -> Vec<bool> {
    let mut reader = Reader {
        number,
        name: name.to_lowercase(),
        known,
        kept: Vec::new(),
        away: None,
        follows_unknown: false,
    };
    sections.iter().map(|section| reader.read(section)).collect()
}

struct Reader<'a> {
    number: u32,
    name: String,
    known: &'a dyn Known,
    /// The sections so far that are about the problem.
    kept: Vec<&'a Section>,
    away: Option<Departure>,
    /// Whether the last of those could be the title of something else.
    follows_unknown: bool,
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
        let (level, heading) = (section.level, &section.heading);
        let numbers = self.problems_named(section);
        let has_name = !self.name.is_empty() && heading.to_lowercase().ends_with(&self.name);
        let is_ours = numbers.contains(&self.number) || numbers.is_empty() && has_name;

        let has_ended =
            |away: Departure| level < away.level || away.is_aside && level == away.level;
        let is_framing = is_frame(heading) && self.has(|meaning| meaning == Meaning::Excerpt);
        if is_ours && !compares(heading) || self.away.is_some_and(has_ended) || is_framing {
            (self.away, self.follows_unknown) = (None, false);
        }
        if self.away.is_none() && !is_ours {
            let is_aside = !numbers.is_empty() && self.only_mentions(section);
            let leaves = !numbers.is_empty() || self.opens_something_else(section);
            self.away = leaves.then_some(Departure { level, is_aside });
        }
        if self.away.is_none() {
            self.follows_unknown = section.meaning.is_none()
                && !is_ours
                && !self.is_in_card(section)
                && !self.is_in_solution(section);
            self.kept.push(section);
        }
        self.away.is_none()
    }

    fn problems_named(&self, section: &Section) -> Vec<u32> {
        let heading = &section.heading;
        let mut numbers: Vec<u32> = numbers_in(heading).iter().map(|found| found.0).collect();
        if section.meaning.is_none() && !self.is_in_card(section) {
            let titled = numbered_title(heading, self.known).map(|found| found.0);
            numbers.extend(titled.filter(|&found| found > MAX_STEP_NUMBER || found == self.number));
            if section.level <= 2 && heading.contains(' ') {
                numbers.extend(self.known.number_of(heading));
            }
        }
        numbers
    }

    /// Whether a heading that names another problem is still about ours.
    fn only_mentions(&self, section: &Section) -> bool {
        let heading = section.heading.to_lowercase();
        let leads_with_it = opens_a_problem(&heading)
            || heading.starts_with("lc")
            || heading.starts_with("leetcode")
            || heading.starts_with("力扣");
        compares(&heading)
            || !leads_with_it && (section.meaning.is_some() || self.is_in_card(section))
    }

    fn opens_something_else(&self, Section { level, heading, meaning, .. }: &Section) -> bool {
        let has_answers = self.has(is_card);
        let is_repeat = self.follows_unknown
            && meaning.is_some_and(is_card)
            && self.kept.iter().any(|one| one.heading.eq_ignore_ascii_case(heading));
        let is_title = *level == 1
            && meaning.is_none()
            && !headings::names_a_version(heading)
            && self.kept.iter().all(|one| one.level != 1 || one.meaning.is_none());
        opens_a_topic(heading) || is_repeat || has_answers && (is_title || opens_a_problem(heading))
    }

    fn is_in_card(&self, section: &Section) -> bool {
        let parent = self.kept.iter().rfind(|one| one.level < section.level);
        let meaning = parent.and_then(|parent| parent.meaning);
        section.level < UNMARKED
            && meaning.is_some_and(|one| is_card(one) || one == Meaning::Approach)
    }

    /// Whether it heads one of several solutions, or stands under such a heading.
    fn is_in_solution(&self, section: &Section) -> bool {
        // These close a note, so a technique that is named after them is a topic.
        let is_closed = self.has(|one| matches!(one, Meaning::Card(Part::Mistakes | Part::Spoken)));
        let heads_one = |one: &Section| {
            matches!(one.meaning, Some(Meaning::Method | Meaning::Solution))
                || headings::names_a_version(&one.heading)
                || !is_closed && headings::names_a_technique(&one.heading)
        };
        let parent = self.kept.iter().rfind(|one| one.level < section.level);
        heads_one(section)
            || section.level < UNMARKED && parent.is_some_and(|one| one.level > 1 && heads_one(one))
    }

    fn has(&self, is_wanted: fn(Meaning) -> bool) -> bool {
        self.kept.iter().filter_map(|section| section.meaning).any(is_wanted)
    }
}

fn is_card(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Card(_))
}
