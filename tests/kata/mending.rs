//! What `kata why` finds in learners' code: several bugs, names out of reach, shortcuts and slow
//! lines. The samples in `tests/faults` are model-written and model-labelled.

use super::learner::{Learner, Screen};
use crate::files::has_python;

/// The lines that a diff takes out, by their number, and the lines that it puts in.
fn diff_of(screen: &Screen) -> (Vec<usize>, Vec<&str>) {
    let (_, hunk) = screen.text.split_once("\n@@ -").unwrap_or_else(|| panic!("{}", screen.text));
    let mut number: usize = hunk.split(',').next().unwrap().parse().unwrap();
    let mut removed = Vec::new();
    let mut added = Vec::new();
    for line in hunk.lines().skip(1) {
        if let Some(new) = line.strip_prefix('+') {
            added.push(new.trim());
            continue;
        }
        if line.starts_with('-') {
            removed.push(number);
        }
        number += 1;
    }
    (removed, added)
}

macro_rules! mended {
    ($($test:ident: $file:literal => $removed:expr, $added:expr, $says:expr;)+) => {$(
        #[test]
        fn $test() {
            if $file.ends_with(".rs") || has_python() {
                let screen = Learner::new().on_sample("why --fix", "faults", $file);
                screen.is(1, &$says);
                assert_eq!(diff_of(&screen), ($removed.to_vec(), $added.to_vec()), "{}", screen.text);
            }
        }
    )+};
}

const NOTHING: [&str; 0] = [];

mended! {
    a_window_with_two_bugs: "lc0003__wrong__shrinks_once_and_length_one_short.py"
        => [7, 11], ["while s[right] in window:", "longest = max(longest, right - left + 1)"],
        ["Look at line 7", "Look at line 11", "2 changes there pass every case together"];
    a_crash_and_a_wrong_answer: "lc0020__wrong__empty_pop_and_leftover_openers.py"
        => [8, 10], ["elif not waiting or waiting.pop() != ch:", "return not waiting"], [];
    two_bugs_on_lines_in_a_row: "lc0056__wrong__touching_kept_apart_and_end_overwritten.py"
        => [6, 7], ["if start <= out[-1][1]:", "out[-1][1] = max(out[-1][1], end)"], [];
    two_bugs_in_rust: "lc0153__wrong__halves_swapped_and_index_returned.rs"
        => [7, 13], ["if nums[mid] > nums[hi] {", "nums[lo]"], ["Look at line 7", "Look at line 13"];
    two_bugs_in_a_grid: "lc0200__wrong__direction_twice_and_rows_for_cols.py"
        => [14, 16], ["for dy, dx in [(1, 0), (-1, 0), (0, -1), (0, 1)]:", "if 0 <= ny < rows and 0 <= nx < cols:"], [];
    two_bugs_behind_a_yes_or_no: "lc0207__wrong__degree_on_wrong_end_and_wrong_total.py"
        => [7, 17], ["needs[course] += 1", "return taken == numCourses"], [];
    two_bugs_whose_fixes_mend_nothing_alone: "lc0322__wrong__exact_coin_skipped_and_coin_not_counted.py"
        => [7, 8], ["if coin <= total:", "best[total] = min(best[total], best[total - coin] + 1)"], [];
    two_undefined_names: "lc0049__wrong__two_undefined_names.py"
        => [5, 9], [r#"key = "".join(sorted(word))"#, "return list(groups.values())"],
        ["Look at line 5", "Look at line 9", "`s` is not defined", "`group` is not defined"];
    a_variable_that_hides_a_function: "lc0053__wrong__variable_hides_builtin.py"
        => [3, 7, 8, 9], ["max_value = nums[0]", "if running > max_value:", "max_value = running", "return max_value"],
        ["`max` hides the built-in"];
    global_for_nonlocal: "lc0124__wrong__global_for_nonlocal.py" => [6], ["nonlocal best"], ["outer function"];
    a_method_without_self: "lc0226__wrong__helper_without_self.py"
        => [3, 6, 10, 11], ["self.flip(root)", "def flip(self, node):", "self.flip(node.left)", "self.flip(node.right)"],
        ["`flip` is a method"];
    dropped_results: "lc0098__wrong__recursive_results_dropped.py"
        => [8, 9, 10], ["return inside(node.left, low, node.val) and inside(node.right, node.val, high)"],
        ["Look at line 8", "Look at line 9", "thrown away"];
    calls_that_are_not_returned: "lc0235__wrong__recursive_calls_not_returned.py"
        => [4, 6], ["return self.lowestCommonAncestor(root.left, p, q)", "return self.lowestCommonAncestor(root.right, p, q)"], [];
    a_guard_that_is_negated: "lc0572__wrong__null_guard_negated.py" => [6], ["if a is None or b is None:"], [];
    a_needless_clause: "lc0100__wrong__also_tries_the_left_subtree.py" => [8], ["return straight"], [];
    a_shortcut_is_not_switched_off: "lc0055__wrong__shortcut_on_two_zeros.py" => [3, 4], NOTHING, [];
    a_shortcut_gets_no_test_that_is_never_true: "lc0217__wrong__shortcut_on_sorted_input.py" => [3, 4], NOTHING, [];
    a_shortcut_keeps_its_constant: "lc0215__wrong__stored_answer_for_one_k.py" => [3, 4], NOTHING, [];
}

fn on_slow_sample(name: &str) -> Screen {
    Learner::new().on_sample("why --fix --time-limit 1", "faults", name)
}

fn why(words: &str, name: &str, source: &str) -> Screen {
    let learner = Learner::new();
    learner.save(name, source.as_bytes());
    learner.kata(&format!("why {words} {name}"))
}

#[test]
fn a_false_is_not_called_a_zero() {
    if has_python() {
        Learner::new()
            .on_sample("check", "faults", "lc0100__wrong__also_tries_the_left_subtree.py")
            .is(1, &["Wrong Answer"])
            .lacks(&["zero_taken_for_none"]);
    }
}

#[test]
fn a_shortcut_in_rust_is_deleted() {
    let source = "impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        if n == 45 {
            return 7;
        }
        (0..n).fold((0, 1), |(last, ways), _| (ways, last + ways)).1
    }
}
";
    assert_eq!(diff_of(&why("70 --fix", "a.rs", source)), (vec![3, 4, 5], Vec::new()));
}

#[test]
fn a_hidden_loop_is_shown_in_place_of_a_guess() {
    if has_python() {
        on_slow_sample("lc0053__wrong__slow_min_of_all_prefixes.py")
            .is(1, &["Hot line 7", "times", "`min(prefix)` hides a loop"])
            .lacks(&["tries_every_start", "approach"]);
        on_slow_sample("lc0238__wrong__slow_list_rebuilt_each_step.py")
            .is(1, &["Hot line 8", "`[after[0] * x] + after` hides a loop"]);
    }
}

#[test]
fn a_list_that_is_searched_becomes_a_set() {
    if has_python() {
        let screen = on_slow_sample("lc0128__wrong__slow_membership_in_a_list.py");
        screen.is(1, &["Hot line", "in values` hides a loop"]).lacks(&["counts_from_every_value"]);
        assert_eq!(diff_of(&screen), (vec![3], vec!["values = set(nums)"]));
    }
}

#[test]
fn slow_rust_gets_its_busiest_loop() {
    let source = "impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = 0;
        for sell in 0..prices.len() {
            for buy in 0..sell {
                best = std::hint::black_box(best.max(prices[sell] - prices[buy]));
            }
        }
        best
    }
}
";
    why("121 --time-limit 0.3", "a.rs", source).is(1, &["Hot line 5", "its body ran"]);
}

#[test]
fn a_slow_mistake_is_named_when_memory_runs_out_first() {
    if has_python() {
        Learner::new()
            .on_sample(
                "why --fix --time-limit 60",
                "faults",
                "lc0200__wrong__marks_when_dequeued.py",
            )
            .is(1, &["Memory Limit Exceeded", "marked_when_dequeued"])
            .lacks(&["SystemError", "@@"]);
    }
}

#[test]
fn a_partial_fix_says_what_still_fails_and_is_no_diff() {
    if has_python() {
        let misspelled_and_slow = "class Solution:
    def containsDuplicate(self, nums):
        return any(nums.count(value) > 1 for value in num)
";
        why("217 --fix --time-limit 0.3", "a.py", misspelled_and_slow)
            .is(1, &["Part of it may be on line 3", "`num` is not defined", "breaks none"])
            .is(1, &["still is slow", "Replace line 3 with:", "for value in nums)"])
            .lacks(&["@@", "patch", "Look at", "approach"]);
    }
}

#[test]
fn code_that_happens_to_do_nothing_is_not_said_to_rebind_its_input() {
    if has_python() {
        let reverses_copies = "class Solution:
    def rotate(self, matrix):
        for row in matrix:
            row[::-1]
";
        Learner::new().check("48", "a.py", reverses_copies).is(1, &[]).lacks(&["Likely"]);
    }
}
