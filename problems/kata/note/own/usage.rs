//! Decides which card each section of a learner's note goes to.

use super::headings::{self, Meaning};
use super::numbers::numbers_in;
use super::outline::{Section, UNMARKED};
use super::part::Part;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Answers(Part),
    Nothing,
    /// It is about another problem or topic.
    OffTopic,
}

/// A heading that later ones may stand under.
#[derive(Clone, Copy)]
struct Parent {
    level: usize,
    meaning: Option<Meaning>,
    used: Use,
}

/// The use of each section. A section's meaning is mended where its place changes it.
pub fn assign(sections: &mut [Section], on_topic: &[bool]) -> Vec<Use> {
    let defended = defended_part(sections, on_topic);
    let opens_with_heading = sections[0].lines.iter().all(|line| line.text.is_empty());
    let mut parents: Vec<Parent> = Vec::new();
    let mut uses = Vec::new();
    for (at, section) in sections.iter_mut().enumerate() {
        parents.retain(|parent| parent.level < section.level);
        let parent = parents.last().copied().filter(|_| section.level < UNMARKED);
        let used = if !on_topic[at] {
            Use::OffTopic
        } else if at == 0 || is_title(section, at == 1 && opens_with_heading) {
            section.meaning = None;
            Use::Nothing
        } else {
            use_of(section, parent, defended)
        };
        parents.push(Parent { level: section.level, meaning: section.meaning, used });
        uses.push(used);
    }
    uses
}

/// The part that a proof joins.
fn defended_part(sections: &[Section], on_topic: &[bool]) -> Part {
    for part in [Part::Transition, Part::State] {
        let mut all = sections.iter().zip(on_topic);
        if all.any(|(section, &is_on)| is_on && section.meaning == Some(Meaning::Card(part))) {
            return part;
        }
    }
    Part::Pattern
}

/// A title may hold any word, such as `Pattern` or `錯誤`.
fn is_title(section: &Section, is_first: bool) -> bool {
    let heading = &section.heading;
    let has_number = !numbers_in(heading).is_empty() || headings::opens_a_problem(heading);
    if section.level == 1 {
        has_number || is_first && headings::of_unmarked(heading).is_none()
    } else {
        has_number && section.meaning.is_none() && headings::by_keyword(heading).is_none()
    }
}

fn use_of(section: &mut Section, parent: Option<Parent>, defended: Part) -> Use {
    let keyword = headings::by_keyword(&section.heading);
    let is_under_mistakes = parent.is_some_and(|one| one.used == Use::Answers(Part::Mistakes));
    match (section.meaning, parent.and_then(|parent| parent.meaning)) {
        (Some(Meaning::Card(Part::Spoken)), _) => {}
        // Under the mistakes, `Base case` names a mistake.
        _ if is_under_mistakes => section.meaning = None,
        // As in `Wrong approach`.
        (Some(Meaning::Approach | Meaning::Method | Meaning::Solution), _)
            if keyword == Some(Part::Mistakes) =>
        {
            section.meaning = None;
        }
        (None, Some(Meaning::Method | Meaning::Solution)) if keyword.is_none() => {
            section.meaning = Some(Meaning::Method);
        }
        _ => {}
    }
    match section.meaning {
        Some(Meaning::Card(part)) => Use::Answers(part),
        Some(Meaning::Approach | Meaning::Method) => Use::Answers(Part::Pattern),
        Some(Meaning::Proof) => Use::Answers(defended),
        Some(Meaning::Solution | Meaning::Excerpt | Meaning::Aside) => Use::Nothing,
        None => match (keyword, parent) {
            (Some(part), _) if !is_under_mistakes => Use::Answers(part),
            (_, Some(Parent { used: Use::Answers(part), .. })) => Use::Answers(part),
            (_, Some(Parent { meaning: Some(Meaning::Aside), .. })) => Use::Nothing,
            _ => Use::Answers(Part::Takeaways),
        },
    }
}
