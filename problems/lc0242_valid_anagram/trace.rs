use crate::kata::prelude::*;

pub fn draw(s: String, t: String) -> Trace {
    let mut steps = Steps::new("letter counts", &["letter", "in s", "in t", "difference"]);
    let mut unequal = Vec::new();
    for letter in LOWER.chars() {
        let (in_s, in_t) = (s.matches(letter).count() as i32, t.matches(letter).count() as i32);
        if in_s + in_t > 0 {
            steps.add(&[&letter, &in_s, &in_t, &(in_s - in_t)]);
        }
        if in_s != in_t {
            unequal.push(letter);
        }
    }
    let summary = match unequal.is_empty() {
        true => "Every difference is 0: they are anagrams.".into(),
        false => format!("The counts differ for {}: not anagrams.", abridge(unequal.iter())),
    };
    Trace { panels: vec![steps.panel()], summary }
}
