//! What a note means by a block of code, as its headings tell.

use crate::kata::note::phrases::{Phrases, Words};

static WRONG: Phrases = Phrases::new(
    "wrong|incorrect|mistake|mistakes|pitfall|pitfalls|gotcha|gotchas|trap|traps|\
    bug|bugs|buggy|broken|error|errors|fails|failed|failing|caveats|watch out|to avoid|wa|\
    錯誤|易錯|犯錯|的錯|錯的|寫錯|錯解|陷阱|踩坑|坑點|的坑|失敗|注意事項|注意點",
);
static ASIDE: Phrases = Phrases::new(
    "brute force|naive|too slow|tle|time limit|first try|first attempt|follow up|\
    follow ups|variant|variants|contrast|related|template|暴力|超時|逾時|追問|變形|對照|相關|模板",
);
static RIGHT: Phrases = Phrases::new(
    "solution|solutions|code|approach|implementation|correct|fixed|\
    解法|解答|做法|作法|程式碼|實作|正確|正解|思路",
);
/// An unmarked line that is longer than this is a sentence, and not a label.
const MOST_LABEL_WORDS: usize = 4;
const MOST_LABEL_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Solution,
    /// A step on the way to the solution, or a step beyond it.
    Aside,
    Wrong,
    /// Less than a whole program.
    Fragment,
}

struct Heading {
    level: usize,
    role: Role,
}

/// The headings under which the reader now stands.
#[derive(Default)]
pub struct Headings {
    open: Vec<Heading>,
    /// From a short line with no mark, such as `Wrong:`.
    label: Option<Role>,
}

impl Headings {
    /// Takes in a line that is not code.
    pub fn read(&mut self, line: &str, next_line: &str) {
        if let Some(level) = heading_level(line.trim(), next_line.trim()) {
            self.enter(level, line);
        } else if is_label(line.trim()) {
            self.label = role_named(line).or(self.label);
        }
    }

    pub fn role_of_next_block(&mut self) -> Role {
        // A page that was copied as text has only labels, which then serve as its headings.
        let Some(heading) = self.open.last() else { return self.label.unwrap_or(Role::Solution) };
        match self.label.take() {
            Some(label) => label_under(heading, label),
            None => heading.role,
        }
    }

    fn enter(&mut self, level: usize, text: &str) {
        self.label = None;
        self.open.retain(|heading| heading.level < level);
        // A problem's title may hold any word.
        let is_title = level == 1 && text.contains(|letter: char| letter.is_ascii_digit());
        let named = if is_title { None } else { role_named(text) };
        let role = match (self.open.last(), named) {
            (Some(parent), Some(named)) => label_under(parent, named),
            (Some(parent), None) => parent.role,
            (None, named) => named.unwrap_or(Role::Solution),
        };
        self.open.push(Heading { level, role });
    }
}

/// A section's role holds for all that is in it, unless its heading is that of the whole page.
fn label_under(heading: &Heading, label: Role) -> Role {
    if heading.level == 1 { label } else { heading.role.max(label) }
}

fn heading_level(line: &str, next_line: &str) -> Option<usize> {
    let hashes = line.len() - line.trim_start_matches('#').len();
    if hashes > 0 {
        return (hashes < line.len()).then_some(hashes);
    }
    if next_line.len() < 3 || !line.contains(char::is_alphabetic) || line.ends_with(['.', '。']) {
        return None;
    }
    let underline = ['=', '-'].iter().position(|&mark| next_line.trim_matches(mark).is_empty());
    underline.map(|at| at + 1)
}

fn is_label(line: &str) -> bool {
    line.len() <= MOST_LABEL_BYTES
        && line.split_whitespace().count() <= MOST_LABEL_WORDS
        && !line.ends_with(['.', '。'])
        && !line.starts_with("- ")
        && !line.starts_with("* ")
}

pub fn role_named(text: &str) -> Option<Role> {
    let words = Words::of(text);
    let roles = [(Role::Wrong, &WRONG), (Role::Aside, &ASIDE), (Role::Solution, &RIGHT)];
    roles.into_iter().find(|(_, phrases)| words.has(phrases)).map(|(role, _)| role)
}
