//! What the runner prints after libtest's own lines.

use std::path::PathBuf;
use std::{env, fs};

#[derive(Clone, Copy)]
pub enum Topic {
    Mistakes,
    Notices,
    Verdicts,
}

/// The texts of a topic are printed in the order of their names. Where the runner does not ask for
/// the topic, the text is the test's own output.
pub fn add(topic: Topic, name: &str, text: &str) {
    let folder = match topic {
        Topic::Mistakes => "mistakes",
        Topic::Notices => "notices",
        Topic::Verdicts => "verdicts",
    };
    let summary = env::var_os("KATA_TEST_SUMMARY").map(PathBuf::from);
    if summary.is_none_or(|summary| fs::write(summary.join(folder).join(name), text).is_err()) {
        println!("{text}");
    }
}
