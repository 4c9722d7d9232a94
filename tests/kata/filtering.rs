//! Finding problems by list, difficulty and progress.

use super::learner::{Learner, rust_174};

#[test]
fn the_filters_combine_with_chapters_and_techniques() {
    let learner = Learner::new();
    learner.kata("list grid hard").is(0, &["174 Dungeon"]).lacks(&["64 Minimum", "124 Binary"]);
    learner
        .kata("list easy,hard trees")
        .is(0, &["104 Maximum", "124 Binary"])
        .lacks(&["98 Validate", "174 Dungeon"]);
    learner
        .kata("list NeetCode 150 grid")
        .is(0, &["62 Unique"])
        .lacks(&["63 Unique", "174 Dungeon"]);
    learner.kata("list sliding␣window hard").is(0, &["76 Minimum"]).lacks(&["424 Longest"]);

    learner.check("174", "a.rs", &rust_174("return 1;")).is(1, &[]);
    learner.kata("list unsolved grid").is(0, &["174 Dungeon", "64 Minimum"]);
    learner.check("174", "a.rs", &rust_174("")).is(0, &[]);
    learner.kata("log 64 solved").is(0, &[]);
    learner.kata("list unsolved grid").is(0, &["62 Unique"]).lacks(&["174 Dungeon", "64 Minimum"]);
}

#[test]
fn the_neetcode_150_is_a_sheet_and_a_focus() {
    let learner = Learner::new();
    learner.kata("sheet neetcode150").is(0, &["Network Delay Time"]).lacks(&["Dungeon Game"]);
    learner.kata("review --list --focus neetcode150").is(0, &[]);
    learner.kata("review --list").is(0, &["Focus: the NeetCode 150", "kata start 62"]);
    assert!(learner.open("home/log.tsv").contains("# kata-log 3"));
}
