//! Adds problems with `kata new` and `kata sync`, in a copy of the repository that has only 64 and 174.

use std::fs;
use std::process::Command;

use super::learner::{Learner, Screen};
use crate::files::{has_python, read};

fn checkout() -> Learner {
    let learner = Learner::new();
    crate::copy::copy_repository(&learner.root);
    for module in
        crate::problems().iter().filter(|module| !["lc0064", "lc0174"].contains(&&module[..6]))
    {
        fs::remove_dir_all(learner.root.join("problems").join(module)).unwrap();
        fs::remove_file(learner.root.join(format!("tests/cases/{module}.rs"))).unwrap();
        fs::remove_file(learner.root.join(format!("notes/{module}.md"))).unwrap();
    }
    learner
}

fn new(learner: &Learner, words: &str, signature: &str) -> Screen {
    learner.run(learner.command(&format!("new {words}")).arg(signature), "")
}

fn cargo(learner: &Learner, words: &str) -> Screen {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(&learner.root).args(words.split(' ')).env_remove("CARGO_TARGET_DIR");
    // Each target is built once, which is quicker without what serves a rebuild.
    cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_CODEGEN_UNITS", "4");
    learner.run(cargo.env("KATA_HOME", "home").env_remove("COLUMNS"), "")
}

fn edit(learner: &Learner, path: &str, old: &str, new: &str) {
    let text = learner.open(path);
    assert!(text.contains(old), "{path} has no {old}:\n{text}");
    learner.save(path, text.replacen(old, new, 1).as_bytes());
}

#[test]
fn a_new_problem_builds_lists_what_is_left_and_is_judged() {
    let learner = checkout();
    let guide = read("notes/guide/adding-a-problem.md");
    let (words, signature) =
        guide.split_once("cargo kata new ").unwrap().1.split_once(" '").unwrap();
    new(&learner, words, signature.split('\'').next().unwrap()).is(0, &["cargo test lc0983"]);
    let class =
        "impl MinStack { fn new() -> Self {} fn push(&self, val: i32) {} fn top(&self) -> i32 {} }";
    new(&learner, "155 min-stack", class).is(0, &[]);
    let trees =
        "pub fn f(mut l: &mut Vec<Option<Rc<RefCell<TreeNode>>>>, h: Option<Box<ListNode>>)";
    new(&learner, "9 trees", trees).is(0, &[]);
    new(&learner, "50 powx-n", "pub fn my_pow(x: f64, n: i64, on: bool, u: u32) -> f64").is(0, &[]);
    let (solution, table) = ("problems/lc0050_powx_n/solution.rs", "tests/cases/lc0050_powx_n.rs");
    edit(
        &learner,
        solution,
        "todo!(",
        "return x.powi((n >> 32) as i32) + f64::from(u * u32::from(on)); todo!(",
    );
    edit(
        &learner,
        table,
        "table! {}",
        r#"table! { near: "2.00000, -8589934592, true, 4000000000" => "4000000000.250001"; }"#,
    );

    let tests = cargo(&learner, "test -- lc0983 lc0174 lc0050_powx_n::cases the_lists any_text");
    tests.is(
        101,
        &[
            "write problems/lc0983_minimum_cost_for_tickets/solution.rs",
            "write 8 rows",
            "give it an `oracle`",
        ],
    );
    tests.is(
        101,
        &[
            "write 3 mistakes",
            "add its Python",
            "lc0983_minimum_cost_for_tickets::agrees_with_the_oracle ... FAILED",
        ],
    );
    tests
        .is(101, &["near ... ok", "up_to_date ... ok", "without_a_panic ... ok"])
        .lacks(&["lc0174_dungeon_game::cases::leetcode_example_1 ... FAILED"]);
    assert!(
        tests.text.lines().all(|line| !line.contains("lc0174") || !line.contains("FAILED")),
        "{}",
        tests.text
    );

    cargo(&learner, &format!("run -q check 50 {solution}"))
        .is(0, &["Passed 1 case", "Only the table was run"]);
    let kata = |words: &str| {
        let mut kata = Command::new(learner.root.join("target/debug/kata"));
        learner.run(
            kata.current_dir(&learner.root).args(words.split(' ')).env("KATA_HOME", "home"),
            "",
        )
    };
    kata("list").is(0, &["50 Powx N", "table only", "983 Minimum Cost For Tickets"]);
    kata(&format!("check 983 {solution}")).is(2, &["has no rows yet"]);
    if has_python() {
        learner.save(
            "a.py",
            b"class Solution:\n    def myPow(self, x, n, on, u): return x ** (n >> 32) + u + 0.001",
        );
        kata("check 50 a.py").is(1, &["got 4000000000.251"]);
    }
    kata("sync").is(0, &["Rewrote notes/lc0050_powx_n.md"]);
    assert!(learner.open("notes/lc0050_powx_n.md").contains("x.powi("));
}

#[test]
fn new_overwrites_nothing_and_names_what_it_cannot_take() {
    let learner = checkout();
    let before = learner.open("problems/mod.rs");
    for (words, signature, said) in [
        ("174 other", "fn f(n: i32) -> i32", "lc0174_dungeon_game is there already"),
        ("1 a", "fn f(n: HashMap<i32, i32>) -> i32", "not supported"),
        ("1 a", "fn f(n: &mut Vec<i32>) -> i32", "must return nothing"),
        ("1 a", "fn f(n: usize) -> i32", "no shape for `usize`"),
        ("1 a", "climb", "has no function"),
        ("1 ../a", "fn f(n: i32) -> i32", "is not a slug"),
        ("one a", "fn f(n: i32) -> i32", "not a problem's number"),
    ] {
        new(&learner, words, signature).is(2, &[said]);
    }
    assert_eq!(learner.open("problems/mod.rs"), before);
    Learner::new().kata("sync").is(2, &["run it in a checkout"]);
}

#[test]
fn sync_restores_what_is_derived_and_keeps_the_prose() {
    let (learner, note) = (checkout(), "notes/lc0174_dungeon_game.md");
    edit(&learner, note, "A knight crosses", "A lady crosses");
    let wanted = learner.open(note);
    edit(&learner, note, "  6  11 [ 5]", "  6  12 [ 5]");
    edit(&learner, note, "`[[-1,1]]` → `1` ✗ `2` ✓", "`?` → `?` ✗ `?` ✓");
    edit(&learner, note, "        need[0]\n    }", "    }");
    learner.kata("sync").is(0, &["Rewrote problems/mod.rs", "Rewrote notes/README.md", note]);
    assert_eq!(learner.open(note), wanted);
    learner.kata("sync").is(0, &["Nothing needed rewriting"]);
}
