//! `kata why`, Python's classic slips, and the loop around them.

use std::process::Command;

use super::learner::{Learner, Screen, eventually, python_174, rust_174, width};
use crate::files::{has_python, read};

const ONE_WORD_FIX: &str = "tests/faults/lc0121__wrong__one_word_fix.py";

fn method(code: &str) -> String {
    format!("class Solution:\n    def {}\n", code.replace('\n', "\n        "))
}

fn why(learner: &Learner, words: &str, source: &str) -> Screen {
    learner.save("a.py", source.as_bytes());
    let screen = learner.kata(&format!("why {words} a.py"));
    assert!(screen.text.lines().count() <= 72, "{}", screen.text);
    screen
}

#[test]
fn a_dry_run_shows_each_change_and_hides_the_fix() {
    if has_python() {
        let screen =
            why(&Learner::new(), "3", &read("tests/attempts/lc0003__wrong__left_moves_back.py"));
        let last_step = r#"{"a":3,"b":2} 1 3 3 "a""#;
        screen.is(
            1,
            &[
                "\"abba\"",
                "left best i ch",
                last_step,
                "returns 3",
                "Look at line 7: left = last[ch] + 1",
            ],
        );
        screen.is(1, &["kata why 3 a.py --fix"]).lacks(&["max(left"]);
    }
}

#[test]
fn recursion_is_a_tree_and_a_table_is_a_table() {
    if has_python() {
        let learner = Learner::new();
        let stairs = method(
            "climbStairs(self, n):\nreturn 1 if n < 2 else self.climbStairs(n - 1) + self.climbStairs(n - 2)",
        );
        let tree = "climbStairs(n=2) → 2\n│ climbStairs(n=1) → 1\n│ climbStairs(n=0) → 1";
        assert!(
            why(&learner, "70 --input 2", &stairs)
                .is(0, &[])
                .lacks(&["Look at"])
                .text
                .contains(tree)
        );
        let long = why(&learner, "70 --input 20", &stairs);
        long.is(0, &["lines left out", "The dry run stops here"]);
        assert!(long.text.lines().all(|line| width(line) <= 80));
        let paths = method(
            "uniquePaths(self, m, n):\nt = [[1] * n for _ in range(m)]\nfor r in range(1, m):\n    for c in range(1, n):\n        t[r][c] = t[r - 1][c] + t[r][c - 1]\nreturn t[-1][-1]",
        );
        why(&learner, "62 --input 2,3", &paths)
            .is(0, &["[1][2]=3", "t at the end [0] [1] [2] [0] 1 1 1 [1] 1 2 3"]);
    }
}

/// The file is untouched, and is Accepted once `patch` has applied the diff.
#[track_caller]
fn is_mended(problem: &str, name: &str, source: &str) {
    let learner = Learner::new();
    learner.save(name, source.as_bytes());
    let screen = learner.kata(&format!("why {problem} {name} --fix"));
    screen.is(1, &["Look at line", "@@"]);
    assert_eq!(learner.open(name), source);
    let mut patch = Command::new("patch");
    learner
        .run(patch.args(["--binary", "-p0"]).current_dir(&learner.root), &screen.text)
        .is(0, &[]);
    learner.kata(&format!("check {problem} {name}")).is(0, &["Accepted"]);
    assert_eq!(learner.temporary_files(), 0);
}

#[test]
fn a_python_fix_applies_however_the_file_is_kept() {
    if has_python() {
        let wrong = python_174("pass").replace("max(1,", "max(0,");
        is_mended("174", "a.py", wrong.replace('\n', "\r\n").trim_end());
        is_mended(
            "174",
            "a.md",
            &format!("# 筆記\n\n```python\n  {}\n```\n", wrong.replace('\n', "\n  ")),
        );
    }
}

#[test]
fn classes_lists_and_endless_loops_are_mended_too() {
    if has_python() {
        is_mended("146", "a.py", &read("tests/attempts/lc0146__wrong__update_keeps_age.py"));
        is_mended("206", "a.py", &read("tests/attempts/lc0206__wrong__leaves_cycle.py"));
        let search = method(
            "findMin(self, nums):\nlo, hi = 0, len(nums) - 1\nwhile lo < hi:\n    mid = (lo + hi) // 2\n    if nums[mid] > nums[hi]:\n        lo = mid\n    else:\n        hi = mid\nreturn nums[lo]",
        );
        is_mended("153 --time-limit 1", "a.py", &search);
        why(&Learner::new(), "153 --time-limit 0.5", &search)
            .is(1, &["no variable changes, and these lines repeat: 4, 5, 6, 7."]);
    }
}

const STAIRS: &str = "climbStairs(self, n):\nlast, ways = 1, 1\ndef step():\n    nonlocal last, ways\n    last, ways = ways, last + ways\nfor _ in range(n):\n    step()\nreturn last";

#[test]
fn a_name_out_of_reach_and_a_missing_return_are_mended() {
    for (right, wrong) in [
        ("range(n)", "range(m)"),
        ("    step()", "    self.step()"),
        ("    nonlocal last, ways\n", ""),
        ("self, n", "n"),
        ("\nreturn last", ""),
    ] {
        if has_python() {
            is_mended("70", "a.py", &method(&STAIRS.replace(right, wrong)));
        }
    }
}

#[test]
fn names_the_wrong_way_round_and_a_lost_result_are_mended() {
    if has_python() {
        let transposed = "uniquePaths(self, m, n):\nt = [[1] * m for _ in range(n)]\nfor r in range(1, m):\n    for c in range(1, n):\n        t[r][c] = t[r - 1][c] + t[r][c - 1]\nreturn t[-1][-1]";
        is_mended("62", "a.py", &method(transposed));
        let unsorted = "missingNumber(self, nums):\nsorted(nums)\nreturn next((i for i, v in enumerate(nums) if i != v), len(nums))";
        why(&Learner::new(), "268 --fix", &method(unsorted)).is(1, &["+ nums = sorted(nums)"]);
    }
}

#[test]
fn a_crash_behind_a_wrong_answer_is_told() {
    if has_python() {
        let both = method("climbStairs(self, n):\nreturn [0, 1, 7, 3][n]");
        Learner::new()
            .check("70", "a.py", &both)
            .is(1, &["Wrong Answer", "On another input it crashes: IndexError"])
            .lacks(&["Wrong on"]);
    }
}

#[test]
fn the_diff_says_how_to_apply_it_to_the_current_attempt() {
    if has_python() {
        let learner = Learner::new();
        learner.kata("start 70 --python").is(0, &[]);
        let unfinished = method(&STAIRS.replace("\nreturn last", ""));
        learner.save("home/lc0070_climbing_stairs.py", unfinished.as_bytes());
        let screen = learner.kata("why --fix");
        screen.is(1, &["Something is missing next to it", "kata why 70 --fix | patch"]);
        let patch = screen.text.rsplit_once("| ").unwrap().1;
        let mut shell = Command::new("sh");
        learner.run(shell.args(["-c", patch]).current_dir(&learner.root), &screen.text).is(0, &[]);
        learner.kata("check").is(0, &["Accepted"]);
    }
}

#[test]
#[cfg(unix)]
fn the_printed_command_patches_the_target_of_a_link() {
    if has_python() {
        let learner = Learner::new();
        learner.save("kept/real.py", read(ONE_WORD_FIX).as_bytes());
        std::os::unix::fs::symlink("kept/real.py", learner.root.join("a.py")).unwrap();
        let screen = learner.kata("why 121 a.py --fix");
        let patch = screen.is(1, &["To apply it"]).text.rsplit_once("| ").unwrap().1;
        let mut shell = Command::new("sh");
        learner.run(shell.args(["-c", patch]).current_dir(&learner.root), &screen.text).is(0, &[]);
        assert!(learner.root.join("a.py").is_symlink());
        assert!(learner.open("kept/real.py").contains("low = min(low, price)"));
    }
}

#[test]
fn a_file_that_no_diff_applies_to_is_to_be_edited_by_hand() {
    let source = read(ONE_WORD_FIX);
    let utf16 = format!("\u{FEFF}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [utf16, source.replace('\n', "\r").into_bytes()] {
        if has_python() {
            let learner = Learner::new();
            learner.save("a.py", &saved);
            learner
                .kata("why 121 a.py --fix")
                .is(1, &["Replace line 5 with: low = min(low, price)", "by hand", "UTF-8"])
                .lacks(&["patch", "@@"]);
        }
    }
}

#[test]
fn a_fix_leaves_the_literals_on_its_line_alone() {
    if has_python() {
        let literal = "'\u{3000}，\u{200B}\\n\"'";
        let source =
            read(ONE_WORD_FIX).replace("(low, price)", &format!("(low, price); {literal}"));
        why(&Learner::new(), "121 --fix", &source).is(1, &[&format!("min(low, price); {literal}")]);
    }
}

#[test]
fn an_endless_loop_is_mended_where_python_has_no_timer() {
    if has_python() {
        let learner = Learner::new();
        learner.save("site/sitecustomize.py", b"import signal\ndel signal.setitimer\n");
        learner
            .save("a.py", read("tests/faults/lc0033__wrong__endless_on_tiny_input.py").as_bytes());
        let mut command = learner.command("why 33 a.py --time-limit 1");
        learner
            .run(command.env("PYTHONPATH", learner.root.join("site")), "")
            .is(1, &["these lines repeat", "Look at line 15"]);
    }
}

#[test]
fn a_dry_run_shows_links_copies_and_what_an_earlier_case_left() {
    if has_python() {
        let learner = Learner::new();
        let own_nodes = "class TreeNode:\n    def __init__(self, x): self.val, self.left, self.right = x, None, None\n";
        let overwrites = method(
            "invertTree(self, t):\nif t:\n    t.left = self.invertTree(t.right)\n    t.right = self.invertTree(t.left)\nreturn t",
        );
        why(&learner, "226", &format!("{own_nodes}{overwrites}"))
            .is(1, &["line 6: t.left = None"])
            .lacks(&["TreeNode("]);
        let shallow = method("cloneGraph(self, n):\nreturn n and Node(n.val, n.neighbors[:])");
        why(&learner, "133", &shallow).is(1, &["cloneGraph(n=<1>)", "returns <1'>"]);
        let old_random =
            method("copyRandomList(self, n):\nreturn n and Node(n.val, None, n.random)");
        why(&learner, "138 --input [[7,0]]", &old_random).is(1, &["returns 7'(r:7)→∅"]);
        let counts_on = method(
            "climbStairs(self, n, ways=[1, 1]):\nfor _ in range(n - 1):\n    ways.append(ways[-1] + ways[-2])\nreturn ways[-1]",
        );
        let screen = why(&learner, "70", &counts_on);
        let got = screen.text.lines().find_map(|line| line.strip_prefix("  got")).unwrap();
        screen.is(1, &["After that earlier case", &format!("returns {got}")]);
    }
}

#[test]
fn a_rust_fix_applies() {
    is_mended("174", "a.rs", &rust_174("").replace(".max(1)", ""));
    let depth = read("tests/attempts/lc0104__right__deep_recursion_takes_children.rs");
    is_mended("104", "a.rs", &depth.replace(".max(", ".min("));
}

#[test]
fn with_no_evidence_it_points_nowhere() {
    if has_python() {
        let greedy = read("tests/attempts/lc0139__wrong__greedy_two_ways.py");
        why(&Learner::new(), "139", &greedy)
            .is(1, &["No small change mends it"])
            .lacks(&["Look at"]);
    }
}

#[test]
fn each_classic_slip_is_named_with_its_line() {
    let depth = "maxDepth(self, root, d=1, seen=[0]):\nif root:\n    seen.append(d)\n    self.maxDepth(root.left, d + 1, seen)\n    self.maxDepth(root.right, d + 1, seen)\nreturn max(seen)";
    let paths = "minPathSum(self, g):\nt = [[inf] * (len(g[0]) + 1)] * (len(g) + 1)\nt[0][1] = 0\nfor r, row in enumerate(g):\n    for c, cell in enumerate(row):\n        t[r + 1][c + 1] = cell + min(t[r][c + 1], t[r + 1][c])\nreturn t[-1][-1] + t[0][1] * 1";
    let repeats = "class Solution:\n    seen = set()\n    def containsDuplicate(self, nums):\n        self.seen.update(nums)\n        return len(self.seen) != len(nums)\n";
    for (problem, source, slip) in [
        ("104", method(depth), "mutable_default, on line 2"),
        ("64", method(paths), "aliased_rows, on line 3"),
        ("217", repeats.into(), "shared_state, on line 2"),
        (
            "230",
            read("tests/attempts/lc0230__wrong__zero_answer_is_falsy.py"),
            "zero_taken_for_none, on line 9",
        ),
    ] {
        if has_python() {
            Learner::new()
                .check(problem, "a.py", &source)
                .is(1, &[&format!("Python slip: {slip}")]);
        }
    }
}

#[test]
fn a_test_of_a_node_is_not_taken_for_a_test_of_zero() {
    if has_python() {
        let bounds = method(
            "isValidBST(self, n, lo=None, hi=None):\nif not n: return True\nif lo and n.val <= lo: return False\nif hi and n.val >= hi: return False\nreturn self.isValidBST(n.left, lo, n.val) and self.isValidBST(n.right, n.val, hi)",
        );
        Learner::new().check("98", "a.py", &bounds).is(1, &["zero_taken_for_none, on line 4"]);
        let gives_none = method(
            "isSameTree(self, p, q):\nif not p and not q: return True\nreturn p and q and p.val == q.val and self.isSameTree(p.left, q.left) and self.isSameTree(p.right, q.right)",
        );
        Learner::new().check("100", "a.py", &gives_none).is(1, &["None"]).lacks(&["Python slip"]);
    }
}

#[test]
fn a_slip_that_does_no_harm_is_not_blamed() {
    if has_python() {
        let harmless =
            python_174("unused = [[0] * 2] * 2; last = dungeon[0 - 1]").replace("max(1,", "max(0,");
        Learner::new()
            .check("174", "a.py", &harmless)
            .is(1, &["missing_clamp"])
            .lacks(&["Python slip"]);
    }
}

#[test]
fn with_no_problem_the_last_attempt_started_is_meant() {
    let learner = Learner::new();
    learner.kata("why").is(2, &["no attempt has been started"]);
    learner.kata("start 62 --rust").is(0, &[]);
    learner.kata("start 174 --rust").is(0, &[]);
    learner.save("home/lc0174_dungeon_game.rs", rust_174("").replace(".max(1)", "").as_bytes());
    learner.kata("check").is(1, &["174 Dungeon Game", "Next: kata why 174 or:"]);
    learner.kata("why").is(1, &["Look at line"]);
    assert_eq!(learner.open("home/log.tsv").matches("Wrong_Answer").count(), 1);
}

#[test]
fn watching_judges_each_save_and_logs_only_a_new_verdict() {
    let (learner, attempt) = (Learner::new(), "home/lc0174_dungeon_game.rs");
    learner.kata("start 174 --rust").is(0, &[]);
    let screen = std::fs::File::create(learner.root.join("watched")).unwrap();
    let mut watching = learner.command("check --watch").stdout(screen).spawn().unwrap();
    let has_waited =
        |times| eventually(&mut || learner.open("watched").matches("Watching").count() == times);
    let is_on_time = ["return 1;", "return 2;", ""].into_iter().enumerate().all(|(at, first)| {
        has_waited(at + 1) && {
            learner.save(attempt, rust_174(first).as_bytes());
            has_waited(at + 2)
        }
    });
    watching.kill().unwrap();
    watching.wait().unwrap();
    let (shown, log) = (learner.open("watched"), learner.open("home/log.tsv"));
    assert!(is_on_time && shown.matches("Wrong Answer").count() == 2, "{shown}");
    assert_eq!(
        [log.matches("-\tWrong_Answer").count(), log.matches("\tcheck\t").count()],
        [1, 2],
        "{log}"
    );
}
