//! The checks on notes and mistakes can fail.

use super::{code, floor, notes, problem};

#[test]
fn each_way_for_a_note_to_drift_is_caught() {
    let dungeon = problem("174");
    for (old, new, complaint) in [
        ("        need[0]\n    }", "        need[1]\n    }", "its Rust differs"),
        ("  6  11 [ 5]", "  6  12 [ 5]", "worked example differs"),
        ("`[[-1,1]]` → `1`", "`[[-1,1]]` → `0`", "witness of maximize_health"),
        ("[0,0,0,0]]` → `1`", "[0,0,0,0]]` → `2`", "is 1, not 2"),
        ("### `forward_dp`", "### `sideways_dp`", "sideways_dp is not in `mistakes`"),
        ("### `max_of_next`", "", "add ### `max_of_next`"),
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

#[test]
fn a_repaired_mistake_turns_its_test_red() {
    let mut repaired = crate::lc0064_minimum_path_sum::problem();
    repaired.parts.mistakes[0].variant = repaired.parts.second_version.take().unwrap();
    let failure = format!("{:?}", code::mistake_fails(&repaired, "greedy_step").unwrap_err());
    assert!(failure.contains("greedy_step no longer fails"), "{failure}");
}

#[test]
fn a_failing_full_size_row_fits_in_twenty_lines() {
    let mut broken = crate::lc0064_minimum_path_sum::problem();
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
fn inputs_that_stop_short_of_the_limits_are_caught() {
    let cache = problem("146");
    let complaint = code::reach_the_limits(cache, &cache.small_inputs()).unwrap_err();
    assert!(complaint.contains("may have 200000 items"), "{complaint}");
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
        ("A knight", "TODO", "clear the TODO in Problem"),
    ] {
        let left = floor::left_to_do(dungeon, &dungeon.note().replace(old, new)).join("\n");
        assert!(left.contains(task), "{old}: {left}");
    }
}
