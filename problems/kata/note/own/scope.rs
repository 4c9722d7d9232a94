//! Tells the sections about a note's problem from those that have run on into something else.

use super::headings::{Meaning, compares, is_frame, opens_a_problem, opens_a_topic};
use super::name::{Known, numbered_title, numbers_in};
use super::outline::{Section, UNMARKED};

/// For each section, whether it is about the problem with this number and name.
pub fn on_topic(sections: &[Section], number: u32, name: &str, known: &dyn Known) -> Vec<bool> {
    let mut verdicts: Vec<bool> = Vec::new();
    // The level of the heading that left the problem, and whether it only compares the two.
    let mut away: Option<(usize, bool)> = None;
    let mut has_excerpt = false;
    let mut seen: Vec<&Section> = Vec::new();
    let mut follows_unknown = false;
    for section in sections {
        let Section { level, heading, meaning, .. } = section;
        let mut numbers: Vec<u32> = numbers_in(heading).iter().map(|found| found.0).collect();
        let has_answers = seen.iter().any(|one| matches!(one.meaning, Some(Meaning::Card(_))));
        let is_in_card = seen.iter().rfind(|one| one.level < *level).is_some_and(|parent| {
            *level < UNMARKED
                && matches!(parent.meaning, Some(Meaning::Card(_) | Meaning::Approach))
        });
        if meaning.is_none() && !is_in_card {
            // A small number with no known title is a step in a list.
            let titled = numbered_title(heading, known).map(|found| found.0);
            numbers.extend(titled.filter(|&found| found > 20 || found == number));
            numbers
                .extend(known.number_of(heading).filter(|_| *level <= 2 && heading.contains(' ')));
        }
        let is_ours = numbers.contains(&number)
            || numbers.is_empty()
                && !name.is_empty()
                && heading.to_lowercase().ends_with(&name.to_lowercase());
        let is_repeat = follows_unknown
            && matches!(meaning, Some(Meaning::Card(_)))
            && seen.iter().any(|one| one.heading.eq_ignore_ascii_case(heading));
        let is_second_title = *level == 1
            && meaning.is_none()
            && has_answers
            && seen.iter().all(|one| one.level != 1 || one.meaning.is_none());

        let is_back = away.is_some_and(|(left_at, is_comparison)| {
            *level < left_at || is_comparison && *level == left_at
        });
        if is_ours && !compares(heading) || is_back || has_excerpt && is_frame(heading) {
            away = None;
        } else if away.is_none() && is_repeat {
            away = Some((*level, false));
        }
        if away.is_none() && !is_ours {
            if !numbers.is_empty() {
                away = Some((*level, compares(heading) || is_in_card && !opens_a_problem(heading)));
            } else if opens_a_topic(heading)
                || is_second_title
                || has_answers && opens_a_problem(heading)
            {
                away = Some((*level, false));
            }
        }
        if away.is_none() {
            has_excerpt |= *meaning == Some(Meaning::Excerpt);
            follows_unknown = meaning.is_none() && !is_ours && !is_in_card;
            seen.push(section);
        }
        verdicts.push(away.is_none());
    }
    verdicts
}
