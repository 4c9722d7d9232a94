//! Listens for a key point's terms in an explanation. It matches words, and understands nothing.
//!
//! Terms are written `dfs, flood fill; mark, visit`. Groups part at `;`, and a point is heard when
//! one term of every group occurs.

use std::sync::LazyLock;

use super::spelling::vocabulary::{DESCRIPTIONS, SYNONYMS};
use super::spelling::{Spelled, Spelling, spell};

/// How many other words may stand between two words of a term. Articles do not count.
const LONGEST_GAP: usize = 2;
const ARTICLES: [&str; 3] = ["a", "an", "the"];

/// A term, and a common word that only looks like a form of it.
const LOOKALIKES: &[(&str, &str)] = &[
    ("min", "minus"),
    ("min", "mind"),
    ("min", "minute"),
    ("min", "minutes"),
    ("trie", "tried"),
    ("trie", "tries"),
    ("not", "note"),
    ("not", "notice"),
    ("none", "non"),
    ("constant", "constantly"),
    ("top", "topological"),
    ("add", "address"),
    ("set", "settle"),
];

/// What someone typed or dictated.
pub struct Explanation<'a> {
    text: &'a str,
    words: Vec<Spelled>,
}

#[derive(Debug, PartialEq)]
pub enum Hearing<'a> {
    /// The speaker's own words that made the point, in the order of its groups.
    Heard(Vec<&'a str>),
    NotHeard,
}

/// A term with its synonyms worked out, so that it can be sought in many texts.
pub struct Term {
    ways: Vec<Vec<Wanted>>,
}

impl Term {
    pub fn new(term: &str) -> Self {
        Self { ways: ways_to_say(term) }
    }
}

/// One word of one way to say a term.
#[derive(Clone)]
struct Wanted {
    spelling: Spelling,
    /// False inside a set phrase, such as "depth first".
    may_follow_gap: bool,
}

impl Hearing<'_> {
    pub fn is_heard(&self) -> bool {
        matches!(self, Self::Heard(_))
    }
}

/// The groups of a key point's terms.
pub fn groups(terms: &str) -> Vec<&str> {
    terms.split(';').map(str::trim).filter(|group| !group.is_empty()).collect()
}

impl<'a> Explanation<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, words: spell(text) }
    }

    /// A point with no terms is never heard.
    pub fn hear(&self, terms: &str) -> Hearing<'a> {
        let mut own_words = Vec::new();
        for group in groups(terms) {
            let found = self.find(group).or_else(|| self.find_described(group));
            let Some(words) = found else { return Hearing::NotHeard };
            if !own_words.contains(&words) {
                own_words.push(words);
            }
        }
        if own_words.is_empty() { Hearing::NotHeard } else { Hearing::Heard(own_words) }
    }

    /// The speaker's words for the first term of a group that occurs.
    pub fn find(&self, group: &str) -> Option<&'a str> {
        group.split(',').find_map(|term| self.find_term(&Term::new(term)))
    }

    pub fn find_term(&self, term: &Term) -> Option<&'a str> {
        for (at, first) in self.words.iter().enumerate() {
            let lengths = term.ways.iter().filter_map(|way| length_of(way, &self.words[at..]));
            if let Some(length @ 1..) = lengths.max() {
                let last = &self.words[at + length - 1];
                return Some(&self.text[first.span.start..last.span.end]);
            }
        }
        None
    }

    /// The speaker's words for a term that they describe and do not name.
    fn find_described(&self, group: &str) -> Option<&'a str> {
        group.split(',').flat_map(descriptions_of).find_map(|described| self.find(described))
    }
}

/// Each is a group of terms.
fn descriptions_of(term: &str) -> Vec<&'static str> {
    static SPELLED: LazyLock<Vec<Vec<Vec<Spelling>>>> =
        LazyLock::new(|| DESCRIPTIONS.iter().map(|(terms, _)| phrases_in(terms)).collect());
    let term = spellings(term);
    let mut found = Vec::new();
    for (terms, (_, description)) in SPELLED.iter().zip(DESCRIPTIONS) {
        if terms.iter().any(|listed| listed.len() == term.len() && starts_with(&term, listed)) {
            found.push(*description);
        }
    }
    found
}

fn starts_with(term: &[Spelling], phrase: &[Spelling]) -> bool {
    phrase.len() <= term.len() && phrase.iter().zip(term).all(|(a, b)| is_same(a, b))
}

fn phrases_in(list: &str) -> Vec<Vec<Spelling>> {
    list.split(',').map(spellings).collect()
}

fn spellings(text: &str) -> Vec<Spelling> {
    spell(text).into_iter().map(|word| word.spelling).collect()
}

/// The term, with each synonym in the place of each of its phrases.
fn ways_to_say(term: &str) -> Vec<Vec<Wanted>> {
    let term = spellings(term);
    let mut ways = vec![Vec::new()];
    let mut at = 0;
    while at < term.len() {
        let itself = [vec![term[at].clone()]];
        let (phrases, length) = synonyms_at(&term[at..]).unwrap_or((&itself, 1));
        // Speakers drop articles, so only one that opens a term is listened for.
        if at == 0 || length > 1 || !is_article(&term[at]) {
            ways = each_followed_by(&ways, phrases);
        }
        at += length;
    }
    ways
}

fn each_followed_by(ways: &[Vec<Wanted>], phrases: &[Vec<Spelling>]) -> Vec<Vec<Wanted>> {
    let mut longer = Vec::new();
    for way in ways {
        for phrase in phrases {
            let mut way = way.clone();
            for (at, spelling) in phrase.iter().enumerate() {
                way.push(Wanted { spelling: spelling.clone(), may_follow_gap: at == 0 });
            }
            longer.push(way);
        }
    }
    longer
}

/// The synonyms of the longest listed phrase that `term` starts with, and that phrase's length.
fn synonyms_at(term: &[Spelling]) -> Option<(&'static [Vec<Spelling>], usize)> {
    static SPELLED: LazyLock<Vec<Vec<Vec<Spelling>>>> =
        LazyLock::new(|| SYNONYMS.iter().copied().map(phrases_in).collect());
    let mut found = Vec::new();
    for row in SPELLED.iter() {
        for phrase in row {
            if starts_with(term, phrase) {
                found.push((&row[..], phrase.len()));
            }
        }
    }
    found.into_iter().max_by_key(|&(_, length)| length)
}

/// How many words it takes to say all of `way`, if `said` starts with it.
fn length_of(way: &[Wanted], said: &[Spelled]) -> Option<usize> {
    let wanted = &way.first()?.spelling;
    let first = &said.first()?.spelling;
    if is_said(wanted, first)
        && let Some(length) = length_after(&way[1..], said, 1)
    {
        return Some(length);
    }
    let (Spelling::Word(wanted), Spelling::Word(first)) = (wanted, first) else { return None };
    // "hash map", said as one word.
    if let Some(Spelling::Word(next)) = way.get(1).map(|next| &next.spelling)
        && first.strip_prefix(wanted).is_some_and(|rest| is_form_of(next, rest))
    {
        return length_after(&way[2..], said, 1);
    }
    // "subarray", said as two. A shorter end would find "heap" in "he applies".
    if let Some(Spelling::Word(next)) = said.get(1).map(|next| &next.spelling)
        && wanted.strip_prefix(first).is_some_and(|rest| rest.len() > 2 && is_form_of(rest, next))
    {
        return length_after(&way[1..], said, 2);
    }
    None
}

/// The same for the rest of a way, whose start took the first `taken` words.
fn length_after(rest: &[Wanted], said: &[Spelled], taken: usize) -> Option<usize> {
    let Some(next) = rest.first() else { return Some(taken) };
    let mut gap = 0;
    for (at, word) in said.iter().enumerate().skip(taken) {
        if let Some(length) = length_of(rest, &said[at..]) {
            return Some(at + length);
        }
        gap += usize::from(!is_article(&word.spelling));
        // A gap holds no cost, or "O(1) time, O(n) space" would say "O(1) space".
        let is_word = matches!(word.spelling, Spelling::Word(_));
        if !next.may_follow_gap || !is_word || gap > LONGEST_GAP {
            break;
        }
    }
    None
}

fn is_article(spelling: &Spelling) -> bool {
    matches!(spelling, Spelling::Word(word) if ARTICLES.contains(&word.as_str()))
}

fn is_same(one: &Spelling, other: &Spelling) -> bool {
    match (one, other) {
        (Spelling::Word(one), Spelling::Word(other)) => {
            stem(one) == stem(other) && !LOOKALIKES.contains(&(one, other))
        }
        _ => one == other,
    }
}

fn is_said(wanted: &Spelling, said: &Spelling) -> bool {
    match (wanted, said) {
        (Spelling::Word(wanted), Spelling::Word(said)) => is_form_of(wanted, said),
        _ => wanted == said,
    }
}

/// "mark" is said in "marking", and "visited" in "visit". A number or a short word must be whole.
fn is_form_of(wanted: &str, said: &str) -> bool {
    if wanted.len() <= 2 || wanted == "the" || wanted.starts_with(char::is_numeric) {
        return wanted == said;
    }
    let is_alike = said.starts_with(wanted) || stem(wanted) == stem(said);
    is_alike && !LOOKALIKES.contains(&(wanted, said))
}

/// A word without the endings that speakers add and drop.
fn stem(word: &str) -> &str {
    // It is no form of "try".
    if word == "trie" {
        return word;
    }
    let singular = if word.ends_with("ss") { word } else { without(word, &["s"]) };
    let stem = without(singular, &["ing", "ied", "ed", "ie", "e", "y"]);
    // "popped" is "pop", but "filled" is "fill".
    without_doubling(stem)
}

fn without<'a>(word: &'a str, endings: &[&str]) -> &'a str {
    let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
    stems.find(|stem| stem.len() >= 3).unwrap_or(word)
}

fn without_doubling(stem: &str) -> &str {
    let is_doubled = ["pp", "tt", "nn", "mm", "gg"].iter().any(|pair| stem.ends_with(pair));
    if is_doubled { &stem[..stem.len() - 1] } else { stem }
}

#[cfg(test)]
mod tests {
    use super::{Explanation, Hearing};

    #[test]
    fn a_term_is_heard_in_the_speakers_own_words() {
        for (term, text, own_words) in [
            ("mark", "I keep Marking cells", "Marking"),
            ("visited", "we visit it", "visit"),
            ("move", "keep moving", "moving"),
            ("popped", "then pop it", "pop"),
            ("dfs", "so I do D F S here", "D F S"),
            ("dfs", "a Depth-First search", "Depth-First"),
            ("hash map", "use a dictionary", "dictionary"),
            ("dictionary", "use a HashMap", "HashMap"),
            ("subarray", "the sub array", "sub array"),
            ("dynamic programming", "it is a D.P problem", "D.P"),
            ("two pointers", "use 2 pointer", "2 pointer"),
            ("o(mn)", "it is big o of m times n time", "big o of m times n"),
            ("o(n log n)", "so oh of n log n in total", "oh of n log n"),
            ("quadratic", "that is n square", "n square"),
            ("o(n)", "Linear time", "Linear"),
            ("o(1) space", "only constant extra memory", "constant extra memory"),
            ("each cell once", "every cell is visited once", "every cell is visited once"),
            ("reach the end", "it reaches um end", "reaches um end"),
            ("trie", "store them in a try", "a try"),
            ("leading zero", "strip leading zeros", "leading zeros"),
            ("minus one", "return negative one", "negative one"),
            ("don't need", "it does not need the flag", "does not need"),
            ("o(1) space", "I keep a few variables", "few variables"),
            ("binary search", "I throw away half", "throw away half"),
            ("sort", "I line them up", "line them up"),
            ("heap", "我用heap來做", "heap"),
        ] {
            assert_eq!(
                Explanation::new(text).hear(term),
                Hearing::Heard(vec![own_words]),
                "{text}"
            );
        }
    }

    #[test]
    fn a_word_that_only_looks_like_a_term_is_not_heard() {
        for (term, text) in [
            ("mark", "a remark"),
            ("heap", "he applies it"),
            ("1", "10 of them"),
            ("min", "n minus one"),
            ("trie", "I try, and tried"),
            ("dfs", "the depth of the first node"),
            ("o(n)", "O(n log n), or o of n squared"),
            ("o(1) space", "O(1) time, O(n) space"),
            ("add one", "Then I add. One more thing"),
            ("add one", "add it to the list of one"),
            ("one pass", "it is linear"),
            ("sort by end", "I line them up by start"),
            ("", "anything"),
            (" ; , ", "anything"),
            ("dfs", ""),
        ] {
            assert_eq!(Explanation::new(text).hear(term), Hearing::NotHeard, "{term} in {text}");
        }
    }

    #[test]
    fn every_group_needs_one_of_its_terms() {
        let terms = "mark, sink; count, add";
        assert_eq!(Explanation::new("I sink it").hear(terms), Hearing::NotHeard);
        let both = Explanation::new("I add one and sink it");
        assert_eq!(both.hear(terms), Hearing::Heard(vec!["sink", "add"]));
    }

    #[test]
    fn any_three_pieces_are_heard_without_a_panic() {
        let pieces =
            ["O(", ")", "o of ", "log", "n", "²", "^99999999999", "min(", "-", "é中'", ". "];
        for first in pieces {
            for second in pieces {
                for third in pieces {
                    let text = format!("{first}{second}{third} dfs");
                    let explanation = Explanation::new(&text);
                    explanation.hear(&text);
                    assert_eq!(explanation.hear("heap"), Hearing::NotHeard, "{text}");
                }
            }
        }
    }
}
