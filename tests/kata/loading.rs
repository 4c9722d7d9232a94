//! Code as LeetCode and NeetCode hand it out is accepted, and what cannot be loaded says why. The
//! samples in `tests/faults` are model-written and model-labelled.

use std::path::Path;
use std::process::Command;

use super::faults::pythons;
use super::learner::{Learner, Screen, python_174, rust_174};
use crate::files::{has_python, read};

const ONE_CASE: &str = "174 --input [[-3,5],[1,-4]]";
const WORDS: &str = r#"271 --input ["a␣b","c"]"#;

fn sample(name: &str) -> String {
    read(format!("tests/faults/{name}"))
}

/// Runs a command on `a.py` with this as the only Python.
#[cfg(unix)]
fn under(python: &Path, words: &str, source: &str) -> Screen {
    let learner = Learner::new();
    std::os::unix::fs::symlink(python, learner.root.join("python3")).unwrap();
    learner.save("a.py", source.as_bytes());
    learner.run(learner.command(&format!("{words} a.py")).env("PATH", &learner.root), "")
}

#[test]
fn a_later_version_that_fails_to_load_is_not_replaced_by_an_earlier_one() {
    if !has_python() {
        return;
    }
    let learner = Learner::new();
    let right = python_174("assert helper() and LIMIT") + "def helper(): return 1\nLIMIT = 1\n";
    for second_try in [
        "class Solution(Base):\n    pass",
        "class Solution:\n    table = [0] * size",
        "if True:\n    class Solution(Base): pass",
        "Solution = Better",
        "@memoise\ndef helper(): return 0",
        "LIMIT = limit",
    ] {
        learner
            .check(ONE_CASE, "a.py", &format!("{right}{second_try}"))
            .is(1, &["Runtime Error", "Failed while loading", "NameError", "at a.py:1"]);
    }
    let own_test = "got = 1\ndef show(): print(got)\ngot = Solution().nothing()";
    learner.check(ONE_CASE, "a.py", &format!("{right}{own_test}")).is(0, &["Warning"]);
    // Its only flaw in loading is an annotation, which is never evaluated.
    learner
        .check("1", "a.py", &sample("lc0001__wrong__second_class_fails_to_load.py"))
        .is(1, &["Wrong Answer", "got [0,0]"]);
}

#[test]
fn a_literal_is_never_changed() {
    let learner = Learner::new();
    for mark in ["\u{3000}", "\u{200B}", "\u{A0}", "\u{FEFF}"] {
        let python = sample("lc0271__right__ideographic_space_separator.py");
        let python = python.replace('\u{3000}', mark).replace("    def ", "\u{A0}   def\u{3000}");
        if has_python() {
            learner.check(WORDS, "a.py", &python).is(0, &["Accepted"]);
        }
    }
    let rust = "assert_eq!(\"\u{3000}\u{200B}\".len(),\u{A0}6); assert_eq!(r\"\nuse super::a;\".len(), 14);";
    learner.check(ONE_CASE, "a.rs", &rust_174(rust)).is(0, &["Accepted"]);
    if has_python() {
        let tabbed = python_174("assert len('\t') == 1").replace("        need = ", "\t\tneed = ");
        learner.check(ONE_CASE, "a.py", &tabbed).is(0, &["Accepted"]);
    }
}

#[test]
fn a_rust_template_may_end_in_comments() {
    let template = sample("lc0208__right__template_doc_comment.rs");
    let calls = r#"208 --input ["Trie","insert","search"],[[],["a"],["a"]]"#;
    for ending in ["", "\n// Mine\n/* too */\n/// And this", "\n// @lc code=end"] {
        Learner::new()
            .check(calls, "a.rs", &format!("// @lc code=start\n{template}{ending}"))
            .is(0, &["Accepted"]);
    }
}

/// The Python and the Rust of a shipped note, as two files.
fn shipped(module: &str) -> [(&'static str, String); 2] {
    let note = read(format!("notes/{module}.md"));
    let python = note.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    [("a.py", python.into()), ("a.rs", read(format!("problems/{module}/solution.rs")))]
}

#[test]
fn neetcodes_names_are_accepted_with_a_word_on_leetcodes() {
    let learner = Learner::new();
    for (module, input, python, rust) in [
        (
            "lc0217_contains_duplicate",
            "[1,1]",
            ["containsDuplicate", "hasDuplicate"],
            ["contains_duplicate", "has_duplicate"],
        ),
        (
            "lc0269_alien_dictionary",
            r#"["b","a"]"#,
            ["alienOrder", "foreignDictionary"],
            ["alien_order", "foreign_dictionary"],
        ),
        (
            "lc0208_implement_trie_prefix_tree",
            r#"["Trie","insert","search"],[[],["a"],["a"]]"#,
            ["Trie", "PrefixTree"],
            ["Trie", "PrefixTree"],
        ),
    ] {
        for ((file, source), [leetcode, neetcode]) in shipped(module).iter().zip([python, rust]) {
            if file.ends_with(".rs") || has_python() {
                let words = format!("{module} --input {input}");
                learner
                    .check(&words, file, &source.replace(leetcode, neetcode))
                    .is(0, &["Accepted", &format!("`{leetcode}`, so rename `{neetcode}`")]);
                learner.check(&words, file, source).is(0, &["Accepted"]).lacks(&["rename"]);
            }
        }
    }
}

#[test]
fn a_helper_may_have_the_other_sites_name_for_the_class() {
    if has_python() {
        let methods = "    def insert(self, w): pass\n    def search(self, w): return False\n    \
                       def startsWith(self, w): return False\n";
        let words = r#"208 --input ["Trie","search"],[[],["a"]]"#;
        for [helper, class] in [["Trie", "PrefixTree"], ["PrefixTree", "Trie"]] {
            let source = format!("class {helper}: pass\nclass {class}:\n{methods}");
            Learner::new().check(words, "a.py", &source).is(0, &["Accepted"]);
        }
    }
}

#[test]
fn neetcodes_rust_codec_has_no_object() {
    let codec = r#"impl Solution {
        pub fn encode(strs: Vec<String>) -> String { strs.iter().map(|s| s.clone() + "界").collect() }
        pub fn decode(s: String) -> Vec<String> { s.split_terminator('界').map(String::from).collect() }
    }"#;
    let with_self = codec.replace("code(s", "code(&self, s");
    for source in [codec, &with_self] {
        Learner::new().check(WORDS, "a.rs", source).is(0, &["Accepted", "`Codec`, so rename"]);
    }
}

#[test]
fn an_interval_may_be_an_object_where_neetcode_has_one() {
    if !has_python() {
        return;
    }
    let learner = Learner::new();
    let definition = "class Interval(object):\n    def __init__(self, start, end):\n        \
                      self.start = start\n        self.end = end\n";
    let rooms = sample("lc0253__right__interval_objects.py");
    learner
        .check("253", "a.py", &format!("\"\"\"\n{definition}\"\"\"\n{rooms}"))
        .is(0, &["Accepted", "NeetCode passes each interval as an object"]);
    let one_case = "253 --input [[0,5],[1,2]]";
    learner.check(one_case, "a.py", &format!("{definition}{rooms}")).is(0, &["Accepted"]);

    let lists = "class Solution:\n    def canAttendMeetings(self, all):\n        all.sort()\n        \
                 return all == [[start, end] for start, end in all]";
    learner.check("252 --input [[3,4],[1,2]]", "a.py", lists).is(0, &[]).lacks(&["NeetCode"]);
    let merge = "class Solution:\n    def merge(self, intervals): return intervals[0].start";
    learner.check("56 --input [[1,2]]", "a.py", merge).is(1, &["Write `start, end = interval`"]);
}

#[test]
fn edition_2021_is_the_second_try() {
    let learner = Learner::new();
    let pattern = sample("lc0001__right__edition_2021_ref_pattern.rs");
    learner.check("1 --input [1,2],3", "a.rs", &pattern).is(0, &["Accepted", "edition 2021"]);
    // Each kind of glue must compile in that edition too.
    for (module, input) in [
        ("lc0226_invert_binary_tree", "[1,2]"),
        ("lc0206_reverse_linked_list", "[1,2]"),
        ("lc0141_linked_list_cycle", "[1,2],0"),
        ("lc0133_clone_graph", "[[2],[1]]"),
    ] {
        let source = read(format!("problems/{module}/solution.rs")) + "fn gen() {}";
        learner.check(&format!("{module} --input {input}"), "a.rs", &source).is(0, &["2021"]);
    }

    let old = rust_174("let gen = 0; let _ = (gen, gen);");
    learner
        .check(ONE_CASE, "a.rs", &old.replace("= 0;", "= nothing;"))
        .is(1, &["Compile Error", "`nothing`"])
        .lacks(&["keyword"]);
    learner.check(ONE_CASE, "a.rs", &rust_174("")).is(0, &[]).lacks(&["edition"]);
    learner.save("a.rs", old.replace(".max(1)", ".max(0)").as_bytes());
    learner.kata("why 174 a.rs --fix").is(1, &["Look at line", ".max(1)"]);
}

/// Holds the max-heap functions to a sorted list, on seeded random steps.
const MAX_HEAPS: &str = "from heapq import *
def try_heaps():
    heap = [random.randrange(50) for _ in range(9)]
    model = sorted(heap)
    heapify_max(heap)
    for item in random.choices(range(50), k=200):
        heapq.heappush_max(heap, item)
        insort(model, item)
        insort(model, item + 3)
        assert heappushpop_max(heap, item + 3) == model.pop()
        assert heapreplace_max(heap, item - 3) == model.pop()
        insort(model, item - 3)
    assert [heappop_max(heap) for _ in model] == model[::-1]
    assert heappushpop_max([], 1) == 1
class Link:
    def last(self) -> Link | None: pass
";

#[test]
#[cfg(unix)]
fn every_python_has_lazy_annotations_and_max_heaps_and_the_same_dry_run() {
    for python in pythons() {
        let source = python_174("try_heaps()") + MAX_HEAPS;
        under(&python, &format!("check {ONE_CASE}"), &source)
            .is(0, &["Accepted"])
            .lacks(&["Warning"]);

        let source = sample("lc0198__wrong__dry_run_with_comprehension.py")
            .replace("- even", "- even + 0 * len({k: {y for y in nums} for k in nums})");
        under(&python, "why 198 --input [2,1,1]", &source)
            .is(0, &["line even odd 3-4 3 1 5 returns 3"]);
    }
}

#[test]
#[cfg(unix)]
fn what_an_older_python_lacks_gets_a_hint() {
    let mut versions = pythons();
    versions.retain(|python| python.ends_with("python3.9"));
    for python in versions {
        for first in [
            "itertools.batched([], 1)",
            "from itertools import pairwise",
            "bisect_left([], 1, key=abs)",
            "Counter().total()",
            "match dungeon:\n            case _: pass",
            "def same[T](x: T): pass",
        ] {
            under(&python, &format!("check {ONE_CASE}"), &python_174(first))
                .is(1, &["try a newer python3"]);
        }
        under(&python, &format!("check {ONE_CASE}"), &python_174("{}.get(1, default=0)"))
            .is(1, &["TypeError"])
            .lacks(&["newer"]);
    }
}

#[test]
fn a_missing_package_and_a_function_outside_its_class_get_a_hint() {
    let learner = Learner::new();
    learner
        .check("70", "a.rs", &sample("lc0070__right__function_outside_impl.rs"))
        .is(1, &["Compile Error", "Put it inside `impl Solution { … }`"]);
    if has_python() {
        learner
            .check("70", "a.py", "def climbStairs(n): return n")
            .is(1, &["Compile Error", "Put it inside `class Solution:`"]);
        // With no path to search, it is missing even on a machine that has it.
        let source = format!("sys.path.clear()\n{}", sample("lc0048__right__imports_numpy.py"));
        learner.check("48", "a.py", &source).is(1, &["lacks numpy", "pip install numpy"]);
    }
}

#[test]
fn a_compiler_that_crashes_is_not_taken_for_a_missing_one() {
    let nested = format!("let _ = {}1{};", "(".repeat(100_000), ")".repeat(100_000));
    Learner::new()
        .check(ONE_CASE, "a.rs", &rust_174(&nested))
        .is(2, &["the Rust compiler crashed"])
        .lacks(&["install"]);
}

#[test]
#[cfg(unix)]
fn a_full_disk_while_compiling_is_named() {
    let learner = Learner::new();
    learner.save("a.rs", rust_174("").as_bytes());
    let kata = learner.command("");
    for blocks in [16, 40, 200] {
        let mut shell = Command::new("sh");
        shell
            .arg("-c")
            .arg(format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" check 174 a.rs"));
        shell.arg(kata.get_program()).current_dir(&learner.root);
        shell.envs(kata.get_envs().filter_map(|(name, value)| Some((name, value?))));
        learner.run(&mut shell, "").is(2, &["set TMPDIR"]).lacks(&["rustup"]);
    }
    assert!(!learner.root.join("home/log.tsv").exists());
}
