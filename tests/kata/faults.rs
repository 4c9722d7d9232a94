//! Code as learners keep it, and what it once tripped the judge with. The samples in `tests/faults`
//! are model-written and model-labelled.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::learner::{Learner, eventually, python_174, rust_174};
use crate::files::{has_python, read};

macro_rules! faults {
    ($($test:ident: $words:literal $file:literal => $code:literal $says:expr, $lacks:expr;)+) => {$(
        #[test]
        fn $test() {
            if $file.ends_with(".rs") || has_python() {
                let learner = Learner::new();
                learner.on_sample($words, "faults", $file).is($code, &$says).lacks(&$lacks);
                assert_eq!(learner.temporary_files(), 0);
            }
        }
    )+};
}

faults! {
    a_thread_may_be_started: "check" "lc0174__right__one_thread.py" => 0 ["Accepted"], [];
    a_failing_own_test_is_a_warning: "check" "lc0174__right__own_assert_fails.py"
        => 0 ["Accepted", "Warning: your own top-level code", "AssertionError", ".py:10"], [];
    a_failing_own_test_hides_no_diagnosis: "check" "lc0174__wrong__own_assert_hides_diagnosis.py"
        => 1 ["Wrong Answer", "Warning", ".py:10", "Likely mistake: missing_clamp"], [];
    a_crate_outside_the_markers_is_ignored: "check" "lc0062__right__tool_crate_outside_markers.rs"
        => 0 ["Accepted"], [];
    an_import_outside_the_markers_is_ignored: "check" "lc0062__right__tool_import_outside_markers.py"
        => 0 ["Accepted"], [];
    use_super_is_accepted: "check" "lc0174__right__use_super.rs" => 0 ["Accepted"], [];
    fences_are_accepted: "check" "lc0174__right__fenced.py" => 0 ["Accepted"], [];
    indentation_is_accepted: "check" "lc0174__right__indented.py" => 0 ["Accepted"], [];
    python_2_is_named: "check" "lc0062__right__python2_xrange.py" => 1 ["xrange", "Python 2"], [];
    a_misnamed_method_is_shown: "check" "lc0062__right__snake_case_method.py"
        => 1 ["def uniquePaths(", "It has", "def unique_paths(self, m, n)"], [];
    a_wrong_return_type_is_shown: "check" "lc0062__wrong__returns_usize.rs"
        => 1 ["n: i32) -> i32", "It has", "-> usize"], [];
    another_language_is_refused: "check" "lc0174__other_language.cpp" => 2 ["no other language is supported"], [];
    compiling_has_a_limit: "check --time-limit 0.5" "lc0174__wrong__compile_never_ends.rs"
        => 1 ["Compile Error", "did not compile within 10 s"], [];
    a_mirrored_mistake_is_named: "check" "lc0063__wrong__stale_count_swept_backwards.py"
        => 1 ["Likely mistake: stale_count"], [];
    a_guarded_mistake_is_named: "check" "lc0063__wrong__edges_all_ones_with_guards.py"
        => 1 ["Likely mistake: edge_jumps_obstacle"], [];
    a_diamond_taken_for_a_cycle_is_named: "check" "lc0210__wrong__diamond_taken_for_cycle.py"
        => 1 ["Likely mistake: visited_means_cycle"], [];
    a_wrapping_index_is_named: "check" "lc1143__wrong__negative_index_wraps.py"
        => 1 ["Python slip: negative_index, on line 7"], [];
    a_bare_lru_cache_is_named: "check --time-limit 4" "lc1143__wrong__bare_lru_cache.py"
        => 1 ["Time Limit Exceeded", "bare_lru_cache, on line 3", "128 entries"], [];
    why_finds_a_seeded_minimum: "why" "lc0221__wrong__min_seeded_with_one.py" => 1 ["Look at line 7"], [];
    why_finds_a_missing_seed: "why" "lc0063__wrong__start_never_seeded.py" => 1 ["Look at line 8"], [];
    why_finds_a_short_loop_in_rust: "why" "lc0120__wrong__inner_loop_one_short.rs"
        => 1 ["Look at line 4"], [];
    a_leak_in_a_codec_is_only_a_leak: "check" "lc0271__wrong__decoder_keeps_earlier_words.py"
        => 1 ["state leaks between calls"], ["works only in the process"];
    untouched_capacity_is_not_memory: "check" "lc0015__right__huge_untouched_capacity.rs"
        => 0 ["Accepted"], [];
    thin_evidence_names_nothing: "check" "lc0062__wrong__formula_with_one_cell_zero.py"
        => 1 ["Wrong Answer"], ["Likely"];
}

const ONE_CASE: &str = "174 --input [[-3,5],[1,-4]]";

#[test]
fn a_missing_module_fails_while_loading() {
    if has_python() {
        // The sample's numpy may be installed.
        let source =
            read("tests/faults/lc0174__right__missing_import.py").replace("numpy", "numpee");
        let screen = Learner::new().check("174", "a.py", &source);
        screen.is(1, &["Failed while loading", "'numpee'", "at a.py:1"]).lacks(&["expected"]);
    }
}

#[test]
fn other_top_level_habits_stop_nothing() {
    let learner = Learner::new();
    for (tail, is_warned) in [
        ("n = input()", true),
        ("import unittest\nunittest.main()", true),
        ("import my_tests\n@my_tests.case\ndef test(): pass", true),
        ("print(__file__)", false),
        ("from my_helpers import ListNode", false),
        ("def f(x: int | None): return median([1]) + timedelta(1).days\nf(1)", false),
    ] {
        if has_python() {
            let screen = learner.check(ONE_CASE, "a.py", &(python_174("pass") + tail));
            assert_eq!(screen.is(0, &["Accepted"]).says("Warning"), is_warned, "{}", screen.text);
        }
    }
}

#[test]
fn a_codec_may_be_called_solution() {
    if has_python() {
        let codec = "class Solution:\n    encode = staticmethod(json.dumps)\n    decode = staticmethod(json.loads)";
        Learner::new().check("271", "a.py", codec).is(0, &["Accepted"]);
    }
}

#[test]
fn rust_may_be_wrapped_too() {
    let (learner, solution) = (Learner::new(), rust_174(""));
    for (name, source) in [
        ("a.rs", format!("```rust\n    {}\n```", solution.replace('\n', "\n    "))),
        (
            "a.rs",
            solution
                .replace("impl Solution", "use crate::{\n  util::Tree,\n};\nimpl super::Solution"),
        ),
        (
            "a.md",
            format!(
                "## Solution\n```rust\n{solution}```\n## Wrong\n```rust\nimpl Solution {{}}\n```"
            ),
        ),
    ] {
        learner.check(ONE_CASE, name, &source).is(0, &["Accepted"]);
    }
}

#[test]
fn errors_from_another_environment_get_a_hint() {
    let learner = Learner::new();
    let crate_user = format!("use itertools::Itertools;\n{}", rust_174(""));
    learner.check(ONE_CASE, "a.rs", &crate_user).is(1, &["LeetCode has the crates itertools"]);
    learner.check(ONE_CASE, "a.rs", &rust_174("String::new()[0];")).is(1, &["s.as_bytes()"]);
    if has_python() {
        learner.check(ONE_CASE, "a.py", &python_174("print dungeon")).is(1, &["Python 2"]);
    }
    for (name, source) in [
        ("a.java", "class Solution {}"),
        ("a.rb", "class Solution\n  def f\n  end\nend"),
        ("a.txt", "typedef int n;\nclass Solution {\npublic:\n};"),
    ] {
        learner.check("174", name, source).is(2, &["neither Rust nor Python"]);
    }
    assert!(!learner.root.join("home/log.tsv").exists());
}

/// One of each minor version from 3.9, on the PATH or under pyenv.
pub fn pythons() -> Vec<PathBuf> {
    let pyenv = std::env::home_dir().unwrap_or_default().join(".pyenv/versions");
    let installed = std::fs::read_dir(pyenv).into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = installed.map(|version| version.path().join("bin")).collect();
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let runs = |path: &PathBuf| {
        Command::new(path).arg("-V").output().is_ok_and(|run| run.status.success())
    };
    let find =
        |minor| folders.iter().map(|folder| folder.join(format!("python3.{minor}"))).find(runs);
    (9..30).filter_map(find).collect()
}

/// Leaves garbage as a nested function's cache does, and fails if that piles up from case to case.
const LEAVES_CYCLES: &str = "import gc
gc.disable()
class Solution:
    def climbStairs(self, n):
        assert sys.getallocatedblocks() < 400_000
        junk = [object() for _ in range(250_000 * (n < 4))]
        junk.append(junk)
        return sum(comb(n - twos, twos) for twos in range(n // 2 + 1))
";

#[test]
#[cfg(unix)]
fn every_python_recurses_deeply_and_explains_even_when_it_is_only_called_python() {
    assert!(!has_python() || !pythons().is_empty());
    for python in pythons() {
        let learner = Learner::new();
        std::os::unix::fs::symlink(&python, learner.root.join("python")).unwrap();
        let run = |words: &str, sample: &str| {
            learner.save("a.py", read(format!("tests/{sample}.py")).as_bytes());
            learner.run(learner.command(words).env("PATH", &learner.root), "")
        };
        let texts = format!(r#""{}","{}""#, "a".repeat(1000), "b".repeat(30));
        run(&format!("check 1143 a.py --input {texts}"), "faults/lc1143__right__cached_recursion")
            .is(0, &["Accepted"]);
        learner.save("b.py", LEAVES_CYCLES.as_bytes());
        learner
            .run(learner.command("check 70 b.py").env("PATH", &learner.root), "")
            .is(0, &["Accepted"]);
        run("check 104 a.py", "attempts/lc0104__right__deep_recursion").is(0, &["Accepted"]);
        let row = format!("[{}]", ["1"; 300].join(","));
        learner.save("land", format!("[{}]", [row.as_str(); 300].join(",")).as_bytes());
        let flood =
            run("check 200 a.py --input land", "faults/lc0200__right__flood_fill_through_sum");
        if python.ends_with("python3.9") {
            flood.is(1, &["RecursionError", "newer Python"]);
        } else {
            flood.is(0, &["Accepted"]);
        }
        run("why 3 a.py", "attempts/lc0003__wrong__left_moves_back")
            .is(1, &["returns 3", "Look at line 7"]);
    }
}

/// Whether a process is there and has not ended.
fn is_running(pid: &str) -> bool {
    std::fs::read_to_string(Path::new("/proc").join(pid).join("stat"))
        .is_ok_and(|stat| !stat.contains(") Z "))
}

/// The processes that run in the learner's temporary folder.
fn at_work(learner: &Learner) -> Vec<String> {
    let pids = std::fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(|entry| entry.file_name().into_string().unwrap());
    let is_ours = |pid: &String| {
        std::fs::read_link(format!("/proc/{pid}/cwd"))
            .is_ok_and(|folder| folder.starts_with(&learner.root))
    };
    pids.filter(|pid| is_ours(pid) && is_running(pid)).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_of_the_attempt_ends_with_the_check() {
    if has_python() {
        let (learner, source) =
            (Learner::new(), read("tests/faults/lc0174__right__starts_a_child.py"));
        let screen =
            learner.check(ONE_CASE, "a.py", &source.replace("  pass", "  print('pid', c.pid)"));
        let pid = screen.is(0, &["Accepted"]).text.split_once("pid ").unwrap().1.trim();
        // It would end by itself after 47 seconds.
        std::thread::sleep(std::time::Duration::from_millis(500));
        assert!(pid.parse::<u32>().is_ok() && !is_running(pid), "{pid}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_judge_leaves_no_process_and_no_folder() {
    for (name, words, program) in [
        ("lc0062__wrong__one_long_builtin_call.py", "check 62 --input 100,1", "kata_harness.py"),
        ("lc0062__wrong__one_long_builtin_call.py", "why 62 --input 100,1", "kata_harness.py"),
        ("lc0174__wrong__compile_never_ends.rs", "check 174", "main.rs"),
    ] {
        let learner = Learner::new();
        learner.save(name, read(format!("tests/faults/{name}")).as_bytes());
        let mut judge =
            learner.command(&format!("{words} {name} --time-limit 100")).spawn().unwrap();
        let runs_it = |pid: &String| {
            std::fs::read_to_string(format!("/proc/{pid}/cmdline"))
                .is_ok_and(|line| line.contains(program))
        };
        let has_started = eventually(&mut || at_work(&learner).iter().any(runs_it));
        std::thread::sleep(std::time::Duration::from_millis(300));
        judge.kill().unwrap();
        judge.wait().unwrap();
        assert!(
            has_started
                && eventually(
                    &mut || at_work(&learner).is_empty() && learner.temporary_files() == 0
                )
        );
    }
}
