//! The checks on notes and mistakes can fail.

use super::{code, floor, form, notes, problem, read};
use crate::kata::author::derived;
use crate::kata::note::Note;
use crate::kata::problem::{Key, Problem};

#[test]
fn each_way_for_a_note_to_drift_is_caught() {
    let dungeon = problem("174");
    for (old, new, complaint) in [
        ("  6  11 [ 5]", "  6  12 [ 5]", "worked example differs"),
        ("`[[-1,1]]` → `1`", "`[[-1,1]]` → `0`", "witness of maximize_health"),
        ("[0,0,0,0]]` → `1`", "[0,0,0,0]]` → `2`", "is 1, not 2"),
        ("`forward_dp`", "`sideways_dp`", "sideways_dp is not in `mistakes`"),
        (
            "### Taking the max of down and right · 往下和往右取了 max `max_of_next`",
            "",
            "add ### `max_of_next`",
        ),
        ("最後一個房間結算完，血量至少要剩 1；走進去的時候也至少要有 1。", "", "lacks its Chinese"),
        ("The health needed on entering the first room", "血量", "lacks its English"),
        ("## State · 狀態", "## State", "`## English · 中文`"),
        ("## State · 狀態", "## Sate · 狀態", "unknown or out of order"),
        ("滾動陣列", "滾動數組", "not Taiwan usage"),
    ] {
        assert!(dungeon.note().contains(old), "the note no longer has {old}");
        let found = notes::check(dungeon, &dungeon.note().replace(old, new)).unwrap_err();
        assert!(found.contains(complaint), "{old} → {new}: {found}");
    }
}

/// A copy of a problem to plant a fault in.
fn declared(declare: fn() -> Box<Problem>) -> Problem {
    super::open_the_notes();
    let problem = *declare();
    problem.use_key(Box::new(|| Key::Solution));
    problem
}

#[test]
fn a_repaired_mistake_turns_its_test_red() {
    let mut repaired = declared(crate::lc0064_minimum_path_sum::problem);
    repaired.parts.mistakes[0].variant = repaired.parts.second_version.take().unwrap();
    let failure = format!("{:?}", code::mistake_fails(&repaired, "greedy_step").unwrap_err());
    assert!(failure.contains("greedy_step no longer fails"), "{failure}");
}

#[test]
fn a_failing_full_size_row_fits_in_twenty_lines() {
    let mut broken = declared(crate::lc0064_minimum_path_sum::problem);
    broken.solution = broken.parts.mistakes.remove(1).variant;
    let failure = format!(
        "{:?}",
        code::row_passes(&broken, "full_size_gives_the_largest_answer").unwrap_err()
    );
    for part in [
        "fails full_size_gives_the_largest_answer",
        "200×200, all 200",
        "expected  79800",
        "got       40000",
    ] {
        assert!(failure.contains(part), "{failure}");
    }
    assert!(failure.lines().count() < 18, "{failure}");
}

#[test]
fn a_thin_note_falls_below_the_floor() {
    let dungeon = problem("174");
    assert!(floor::left_to_do(dungeon, dungeon.note()).is_empty());
    for (old, new, task) in [
        ("## Contrast · 對照", "", "add the section contrast"),
        ("```python", "```text", "add its Python"),
        ("\n> ", "\n", "give the script 105 to 140 words"),
        ("(grid_dp.md)", "(trees.md)", "link to it from notes/trees.md"),
        ("**Trap:**", "**Snag:**", "write the five Review lines"),
        ("A knight", "TODO", "clear the TODO in Problem"),
    ] {
        let left = floor::left_to_do(dungeon, &dungeon.note().replace(old, new)).join("\n");
        assert!(left.contains(task), "{old}: {left}");
    }
}

#[test]
fn one_mistakes_mark_does_not_cover_for_another() {
    let source = "pub fn a() {\n    // Wrong: one.\n    // Wrong: two.\n}\n\npub fn a_b() {\n}\n\n\
        fn helper() {\n    // Wrong: three.\n}\n";
    assert!(floor::is_marked_wrong(source, "a"));
    assert!(!floor::is_marked_wrong(source, "a_b"));
    assert!(!floor::is_marked_wrong(source, "missing"));
}

#[test]
fn each_way_to_fall_short_of_the_form_is_caught() {
    let islands = problem("200");
    assert_eq!(form::faults(islands, islands.note()), [""; 0]);
    let long = "count separate groups ".repeat(8);
    let wordy = format!("{} · **", "and more ".repeat(8));
    for (old, new, complaint) in [
        ("- **Trap:**", "- **Snag:**", "five Review lines"),
        ("**陷阱**：", "", "five Review lines"),
        ("count separate groups", &long[..], "shorten the Cue line"),
        (" · **", &wordy, "shorten the Review"),
        ("**線索**：", "**線索：**", "outside the bold"),
        ("3. Run DFS from", "Run DFS from", "three hints"),
        ("Run DFS from each", "Run `dfs(r, c)` from each", "no code in a hint"),
        (" · 剛找到一格陸地。接下來哪些格子不能再數一次？", "", "hint 1 in both languages"),
        ("<details>", "", "fold the hints"),
        ("| Approach ·", "| Way ·", "table of approaches"),
        ("| **DFS** |", "| DFS |", "in bold"),
        ("| BFS | O(m·n) |", "| BFS | fast |", "the time and the space of BFS"),
        ("Marking when dequeued · 取出 queue 時才標記 ", "", "give marked_when_dequeued a title"),
        ("/mistakes.rs)", "/mod.rs)", "end with the links"),
        ("```python", "```rust\n```\n\n```python", "Python first"),
        ("```python", "```py", "```py is"),
        ("        islands = 0\n", "        assert grid\n", "no assert"),
        (
            "This is counting connected",
            "Let me see. Let me think. This is counting connected",
            "first two sentences",
        ),
        ("the time is O of m times n", "it is fast", "the script does not make point 3"),
        ("are both O of m times n.", "are both small.", "point 3 does not make its own terms"),
        ("are both O of m times n.", "are both O(m·n).", "point 3 as a whole sentence"),
        (" <!-- hears: o(mn), linear, each cell once -->", "", "list the terms of point 3"),
        ("Return the number of islands.", "Use DFS, in linear time.", "the statement alone"),
        ("Search all four directions.", "Sink the rest.", "in place of `sink`"),
        ("at most four neighbors", "at most four Neighbours", "in place of `neighbour`"),
        ("放進 queue 的當下", "放進佇列的當下", "in place of `佇列`"),
        ("        islands = 0\n", "        two_back = 0\n", "in place of `two_back`"),
    ] {
        assert!(islands.note().contains(old), "the note no longer has {old}");
        let found = form::faults(islands, &islands.note().replace(old, new)).join("\n");
        assert!(found.contains(complaint), "{old} → {new}: {found}");
    }
}

/// As a learner's own problem may have it: a quoted insight, bare ids, `panics`, and Rust first.
#[test]
fn a_note_in_the_released_form_passes_once_it_is_synced() {
    let cycle = problem("141");
    let solution = read("problems/lc0141_linked_list_cycle/solution.rs");
    let released = read("tests/fixtures/note-without-review.md");
    let synced = derived::refresh(cycle, &released, &solution).text;
    assert!(synced.contains("`crashes` ✗") && Note::parse(&synced).review().is_none());
    assert_eq!(notes::check(cycle, &synced), Ok(()));
    assert_eq!(floor::left_to_do(cycle, &synced), [""; 0]);

    let stale = cycle.note().replace("`crashes` ✗", "`panics` ✗");
    assert!(notes::check(cycle, &stale).unwrap_err().contains("witness of second_hop_unguarded"));
    assert_eq!(derived::refresh(cycle, &stale, &solution).text, cycle.note());
}
