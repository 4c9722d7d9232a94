//! Adds problems with `kata new` and `kata sync`, in a copy of the repository.

use std::process::Command;

use super::learner::{Learner, Screen};
use crate::files::{has_python, read};

const LISTS: [&str; 3] = ["problems/mod.rs", "problems/kata/embedded.rs", "notes/README.md"];

fn checkout() -> Learner {
    Learner::with_a_checkout(&["lc0064", "lc0174"])
}

/// A problem of the learner's own. No release ships these numbers.
struct Own<'a> {
    learner: &'a Learner,
    module: String,
}

fn new(learner: &Learner, words: &str, signature: &str) -> Screen {
    learner.run(learner.command(&format!("new {words}")).arg(signature), "")
}

impl<'a> Own<'a> {
    fn new(learner: &'a Learner, number: u32, signature: &str, rows: &str) -> Self {
        new(learner, &format!("{number} mine"), signature).is(0, &[]);
        let module = format!("lc{number}_mine");
        learner.edit(
            &format!("tests/cases/{module}.rs"),
            "table! {}",
            &format!("table! {{ {rows} }}"),
        );
        Self { learner, module }
    }

    fn solution(&self) -> String {
        format!("problems/{}/solution.rs", self.module)
    }

    /// Writes the body of the first function that has none.
    fn write(&self, body: &str) {
        let text = self.learner.open(&self.solution());
        let unwritten = text.lines().find(|line| line.contains("todo!(")).unwrap();
        self.learner.edit(&self.solution(), unwritten, body);
    }

    fn test(&self) -> Screen {
        self.learner.cargo(&format!("test {}", &self.module[..6]))
    }

    fn check_python(&self, method: &str) -> Screen {
        self.learner.save("a.py", format!("class Solution:\n    {method}").as_bytes());
        self.learner.own_kata(&format!("check {} a.py", self.module))
    }
}

#[test]
fn a_solution_and_a_few_rows_are_green_and_the_rest_is_a_notice() {
    let learner = checkout();
    let guide = read("notes/guide/adding-a-problem.md");
    let (_, command) = guide.split_once("cargo kata new ").unwrap();
    let (words, signature) = command.split_once(" '").unwrap();
    new(&learner, words, signature.split('\'').next().unwrap()).is(0, &["cargo test lc0983"]);
    learner.cargo("test lc0983").is(101, &["has no rows yet", "write 8 rows"]);

    let own =
        Own::new(&learner, 9001, "fn twice(n: i32) -> i32", r#"two: "2" => 4; zero: "0" => 0;"#);
    own.test().is(101, &["not yet implemented"]).lacks(&["git restore"]);
    own.write("n * n");
    own.test().is(0, &["Accepted", "write 8 rows", "give it an `oracle`", "write 3 mistakes"]);
    let mut release = learner.cargo_command("test lc9001");
    learner.run(release.env("KATA_RELEASE_CHECK", "1"), "").is(101, &["write 8 rows"]);

    // The first solution was wrong, and became the key. An oracle shows that.
    let note = "notes/lc9001_mine.md";
    learner.own_kata("sync").is(0, &[&format!("Rewrote {note}")]);
    own.test().is(0, &["write 8 rows"]).lacks(&["Accepted"]);
    let oracle = "oracle: |n: i32| n + n, limits: [int(0..=9)]";
    learner.edit("problems/lc9001_mine/mod.rs", "limits: [any()]", oracle);
    own.test().is(101, &["agrees_with_the_oracle ... FAILED"]);
    learner.edit(&own.solution(), "n * n", "2 * n");
    own.test().is(101, &["is wrong itself", "Empty that block"]);
    let text = learner.open(note);
    let block = text.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    learner.edit(note, block, "");
    own.test().is(0, &["Accepted", "No large input was run"]);
}

#[test]
fn new_takes_python_and_every_shape() {
    let learner = checkout();
    let prefix = Own::new(
        &learner,
        9026,
        "pub fn dedup(nums: &mut Vec<i32>) -> i32",
        r#"a: "[1,1,2]" => "[1,2]"; b: "[0,0]" => "1, nums = [0,_]";"#,
    );
    prefix.write("nums.dedup(); nums.push(9); nums.len() as i32 - 1");
    let merge = Own::new(
        &learner,
        9088,
        "pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32)",
        r#"a: "[2,0], 1, [1], 1" => "[1,2]";"#,
    );
    merge.write(
        "nums1.truncate(m as usize); nums1.append(nums2); nums1[..(m + n) as usize].sort();",
    );
    let power = Own::new(
        &learner,
        9050,
        "pub fn my_pow(x: f64, n: i64, on: bool, u: u32) -> f64",
        r#"near: "2.00000, -8589934592, true, 4000000000" => "4000000000.250001";"#,
    );
    power.write("x.powi((n >> 32) as i32) + f64::from(u * u32::from(on))");
    let rows_alone = Own::new(
        &learner,
        9150,
        "# class TreeNode:\n#     def __init__(self, val=0):\nclass Solution:\n    \
         def evalRPN(self, allTokens: List[str], type: Optional[TreeNode]) -> int:",
        r##"a: r#"["a","b"], [5]"# => 7; b: "[], [1]" => 1;"##,
    );
    for (number, signature) in [
        (
            9155,
            "class MinStack:\n def __init__(self):\n def push(self, val: int) -> None:\n def getMin(self) -> int:",
        ),
        (
            9156,
            "impl MinStack { fn new() -> Self {} fn top(&self) -> i32 {} } /** MinStack::new(); */",
        ),
        (9048, "def rotate(self, matrix: List[List[int]]) -> None:\n \"\"\"Do not: def x\"\"\""),
        (
            9009,
            "pub fn f(mut l: &mut Vec<Option<Rc<RefCell<TreeNode>>>>, h: Option<Box<ListNode>>)",
        ),
    ] {
        Own::new(&learner, number, signature, "");
    }
    assert!(
        learner.open("problems/lc9155_mine/solution.rs").contains("fn get_min(&mut self) -> i32")
    );
    assert!(learner.open("problems/lc9048_mine/mod.rs").contains("matrix: &mut Vec<Vec<i32>>"));

    for own in [&prefix, &merge, &power] {
        own.test().is(0, &["Accepted", "Only the table was run"]);
    }
    learner.own_kata("list").is(0, &["9050 Mine"]);
    learner.own_kata(&format!("check 9155 {}", power.solution())).is(2, &["has no rows yet"]);
    learner.own_kata("trace 9150 [],[2]").is(2, &["the answer to this input is not known"]);
    if has_python() {
        let method = "def evalRPN(self, allTokens, type): return len(allTokens) + type.val";
        rows_alone.check_python(method).is(0, &["Passed 2 cases"]);
        rows_alone.check_python(&method.replace('+', "*")).is(1, &["expected 1 got 0"]);
        let method = "def dedup(self, nums): nums[:0] = sorted(set(nums)); return len(set(nums))";
        prefix.check_python(method).is(0, &["Accepted"]);
        prefix.check_python("def dedup(self, nums): return 9").is(1, &["a length out of range"]);
        let method = "def merge(self, a, m, b, n): a[:] = sorted(a[:m] + b)";
        merge.check_python(method).is(0, &["Accepted"]);
        let method = "def myPow(self, x, n, on, u): return 0.25";
        power.check_python(method).is(1, &["got 0.25"]);
    }
    learner.edit(&prefix.solution(), "as i32 - 1", "as i32 + 1");
    prefix.test().is(101, &["a length out of range"]);
}

/// The fixture is 198 as release 0.1 had it, under another number.
#[test]
fn a_problem_from_an_earlier_guide_still_passes() {
    let learner = checkout();
    let module = "lc9746_house_robber";
    for name in ["mod.rs", "solution.rs", "mistakes.rs", "trace.rs"] {
        let text = read(format!("tests/fixtures/own-problem/{name}.txt"));
        learner.save(&format!("problems/{module}/{name}"), text.as_bytes());
    }
    let table = read("tests/fixtures/own-problem/table.rs.txt");
    learner.save(&format!("tests/cases/{module}.rs"), table.as_bytes());
    let note = read("tests/fixtures/own-problem/note.md.txt");
    learner.save(&format!("notes/{module}.md"), note.as_bytes());
    learner
        .cargo("test lc9746")
        .is(0, &["agrees_with_the_oracle ... ok", "recurses_without_a_memo on"]);
}

#[test]
fn new_overwrites_nothing_and_names_what_it_cannot_take() {
    let learner = checkout();
    let before = LISTS.map(|path| learner.open(path));
    for (words, signature, said) in [
        ("174 other", "fn f(n: i32) -> i32", "lc0174_dungeon_game is there already"),
        ("1 a", "fn f(n: HashSet<i32>) -> i32", "not supported"),
        ("1 a", "fn f(n: &mut Vec<i32>) -> bool", "must return nothing, or"),
        ("1 a", "fn f(n: i32, m: &mut Vec<i32>)", "whose first one is"),
        ("1 a", "fn f(n: usize) -> i32", "no shape for `usize`"),
        ("1 a", "def f(self, n):", "with its types"),
        ("1 a", "def f(self, n: Set[int]) -> int:", "no shape for `Set[int]`"),
        ("1 a", "climb", "has no function"),
        ("1 ../a", "fn f(n: i32) -> i32", "is not a slug"),
        ("one a", "fn f(n: i32) -> i32", "not a problem's number"),
    ] {
        new(&learner, words, signature).is(2, &[said]);
    }
    assert_eq!(LISTS.map(|path| learner.open(path)), before);
    Learner::new().kata("sync").is(2, &["run it in a checkout"]);
}

#[test]
fn a_file_that_cannot_be_read_stops_both_commands_and_is_kept() {
    let learner = checkout();
    let before = LISTS.map(|path| learner.open(path));
    for path in [
        "notes/README.md",
        "problems/mod.rs",
        "problems/lc0174_dungeon_game/solution.rs",
        "notes/lc0174_dungeon_game.md",
        "notes/grid_dp.md",
    ] {
        let text = learner.open(path);
        let damaged = [text.as_bytes(), b"\xe9\n"].concat();
        learner.save(path, &damaged);
        learner.kata("sync").is(2, &[path, "Nothing was written"]);
        new(&learner, "9001 a", "fn f(n: i32) -> i32").is(2, &[path, "Nothing was written"]);
        assert_eq!(std::fs::read(learner.root.join(path)).unwrap(), damaged);
        learner.save(path, text.as_bytes());
    }
    assert_eq!(LISTS.map(|path| learner.open(path)), before);
    assert!(!learner.root.join("problems/lc9001_a").exists());
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_part_of_a_file() {
    let learner = checkout();
    let before = LISTS.map(|path| learner.open(path));
    let names = |folder: &str| std::fs::read_dir(learner.root.join(folder)).unwrap().count();
    let folders = ["notes", "problems", "problems/kata", "tests/cases"];
    let counts = folders.map(names);
    for words in ["sync", "new 9001 a 'fn f(n: i32) -> i32'"] {
        // Writes past two blocks fail. Standard error is a pipe, which has no such limit.
        let script = format!("trap '' XFSZ; ulimit -f 2; exec \"$0\" {words}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_kata")]).current_dir(&learner.root);
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
        assert_eq!(folders.map(names), counts);
        assert_eq!(learner.open("notes/README.md"), before[2]);
    }
    new(&learner, "9001 a", "fn f(n: i32) -> i32").is(0, &[]);
}

#[test]
fn sync_restores_what_is_derived_and_keeps_the_prose() {
    let learner = checkout();
    let note = "notes/lc0174_dungeon_game.md";
    learner.edit(note, "A knight", "A lady");
    let wanted = learner.open(note);
    learner.edit(note, "  6  11 [ 5]", "  6  12 [ 5]");
    learner.edit(note, "`[[-1,1]]` → `1` ✗ `2` ✓", "`?` → `?` ✗ `?` ✓");
    learner.edit(note, "        need[0]\n    }", "    }");
    learner.kata("sync").is(0, &["Rewrote problems/mod.rs", "Rewrote notes/README.md", note]);
    assert_eq!(learner.open(note), wanted);
    learner.kata("sync").is(0, &["Nothing needed rewriting"]);
}
