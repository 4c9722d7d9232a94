//! The practice loop in a checkout: rewrite `solution.rs`, and run `cargo test lc0174`.

use super::learner::{Learner, python_174, rust_174};
use crate::files::{has_python, read};

const DUNGEON: &str = "problems/lc0174_dungeon_game/solution.rs";
const DUNGEON_NOTE: &str = "notes/lc0174_dungeon_game.md";

/// A problem, and three rewrites of it.
struct Kata {
    module: &'static str,
    blank: &'static str,
    right: &'static str,
    /// What to replace in the right one, and with what, to make the mistake.
    slip: [&'static str; 2],
    said_of_the_slip: &'static [&'static str],
}

const KATAS: [Kata; 4] = [
    Kata {
        module: "lc0174_dungeon_game",
        blank: "use super::Solution;
            impl Solution { pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 { todo!() } }",
        right: "use super::Solution;
            // TODO: one row would do.
            impl Solution {
                pub fn calculate_minimum_hp(rooms: Vec<Vec<i32>>) -> i32 {
                    let (m, n) = (rooms.len(), rooms[0].len());
                    let mut dp = vec![vec![0; n]; m];
                    for r in (0..m).rev() {
                        for c in (0..n).rev() {
                            let exits = [dp.get(r + 1).map(|row| row[c]), dp[r].get(c + 1).copied()];
                            dp[r][c] = 1.max(exits.into_iter().flatten().min().unwrap_or(1) - rooms[r][c]);
                        }
                    }
                    dp[0][0]
                }
            }",
        slip: [".min()", ".max()"],
        said_of_the_slip: &["expected 1 got 2", "Likely mistake: max_of_next"],
    },
    Kata {
        module: "lc0146_lru_cache",
        blank: "pub struct LRUCache;
            impl LRUCache {
                pub fn new(capacity: i32) -> Self { todo!() }
                pub fn get(&self, key: i32) -> i32 { todo!() }
                pub fn put(&self, key: i32, value: i32) { todo!() }
            }",
        right: "use std::collections::{BTreeMap, HashMap};
            pub struct LRUCache { room: usize, now: u32, entries: HashMap<i32, (i32, u32)>, uses: BTreeMap<u32, i32> }
            impl LRUCache {
                pub fn new(capacity: i32) -> Self {
                    Self { room: capacity as usize, now: 0, entries: HashMap::new(), uses: BTreeMap::new() }
                }
                pub fn get(&mut self, key: i32) -> i32 {
                    let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
                    self.put(key, value);
                    value
                }
                pub fn put(&mut self, key: i32, value: i32) {
                    self.now += 1;
                    self.uses.insert(self.now, key);
                    if let Some((_, used)) = self.entries.insert(key, (value, self.now)) {
                        self.uses.remove(&used);
                    } else if self.entries.len() > self.room {
                        self.entries.remove(&self.uses.pop_first().unwrap().1);
                    }
                }
            }",
        slip: ["self.put(key, value);", ""],
        said_of_the_slip: &["✗", "Likely mistake: get_keeps_age"],
    },
    Kata {
        module: "lc0206_reverse_linked_list",
        blank: "use super::{ListNode, Solution};
            impl Solution { pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { todo!() } }",
        right: "use super::{ListNode, Solution};
            impl Solution {
                pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { onto(head, None) }
            }
            fn onto(rest: Option<Box<ListNode>>, done: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
                let Some(mut node) = rest else { return done };
                let next = std::mem::replace(&mut node.next, done);
                onto(next, Some(node))
            }",
        slip: ["onto(next, ", "onto(None, "],
        said_of_the_slip: &["input [1,2] expected [2,1] got [1]", "Likely mistake: next_not_saved"],
    },
    Kata {
        module: "lc0297_serialize_and_deserialize_binary_tree",
        blank: "use super::TreeNode;
            type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;
            pub struct Codec;
            impl Codec {
                pub fn new() -> Self { Self }
                pub fn serialize(&self, root: Tree) -> String { todo!() }
                pub fn deserialize(&self, data: String) -> Tree { todo!() }
            }",
        right: r##"use super::TreeNode;
            use std::{cell::RefCell, rc::Rc};
            type Tree = Option<Rc<RefCell<TreeNode>>>;
            pub struct Codec;
            impl Codec {
                pub fn new() -> Self { Self }
                pub fn serialize(&self, root: Tree) -> String {
                    let mut text = String::new();
                    let mut stack = vec![root];
                    while let Some(tree) = stack.pop() {
                        let Some(node) = tree else { text += "# "; continue };
                        text += &format!("{} ", node.borrow().val);
                        stack.extend([node.borrow().right.clone(), node.borrow().left.clone()]);
                    }
                    text
                }
                pub fn deserialize(&self, data: String) -> Tree {
                    let mut stack: Vec<Tree> = Vec::new();
                    for word in data.split_whitespace().rev() {
                        let node = word.parse().ok().map(|val| {
                            TreeNode { val, left: stack.pop().unwrap(), right: stack.pop().unwrap() }
                        });
                        stack.push(node.map(|node| Rc::new(RefCell::new(node))));
                    }
                    stack.pop().unwrap()
                }
            }"##,
        slip: ["node.borrow().val)", "node.borrow().val.abs())"],
        said_of_the_slip: &["input [-1] expected [-1] got [1]"],
    },
];

#[test]
fn a_solution_is_blanked_written_wrong_written_right_and_restored() {
    let learner = Learner::with_a_checkout(&["lc0146", "lc0174", "lc0206", "lc0297"]);
    for Kata { module, blank, right, slip, said_of_the_slip } in KATAS {
        let path = format!("problems/{module}/solution.rs");
        let way_back = format!("git restore {path}");
        let test = format!("test {}", &module[..6]);

        learner.save(&path, blank.as_bytes());
        learner.cargo(&test).is(101, &["Runtime Error", "not yet implemented", &way_back]);

        learner.save(&path, right.replace(slip[0], slip[1]).as_bytes());
        let wrong = learner.cargo(&test);
        wrong.is(101, said_of_the_slip).lacks(&["backtrace", "cargo kata sync"]);
        assert_eq!(wrong.text.matches("Wrong Answer ·").count(), 1, "{}", wrong.text);
        let ending: Vec<&str> = wrong.text.lines().rev().take(5).collect();
        assert!(ending.concat().contains(&way_back), "{}", wrong.text);

        learner.save(&path, right.replace('\n', "\r\n").as_bytes());
        learner.cargo(&test).is(0, &["Accepted", "solution.rs differs from the note"]);
        let mut release = learner.cargo_command(&test);
        learner.run(release.env("KATA_RELEASE_CHECK", "1"), "").is(101, &["differs from its note"]);

        learner.save(&path, read(&path).as_bytes());
        learner.cargo(&test).is(0, &["0 failed"]).lacks(&["differs", "Accepted"]);
    }
}

#[test]
fn the_runner_takes_libtests_arguments_and_survives_any_solution() {
    let learner = Learner::with_a_checkout(&["lc0064", "lc0174", "lc1277"]);
    learner.save("problems/lc0064_minimum_path_sum/solution.rs", b"this is not Rust");
    learner.cargo("test lc0174").is(
        0,
        &[
            "mistake forward_dp on [[0,-1,2,-1],[0,0,0,-2]] gives 3; right is 2",
            "mistake wrong_base_case on [[-1]] gives 1; right is 2",
        ],
    );
    learner
        .cargo("test lc0174 -- --skip failing --list")
        .is(0, &["example_1: test"])
        .lacks(&["forward_dp"]);
    for filter in ["lc174", "LC0174", "lc0175", "lc0174::cases", "lc127"] {
        let nearest = "The nearest is: cargo test lc0174_dungeon_game";
        learner.cargo(&format!("test {filter}")).is(101, &["names no problem", nearest]);
    }

    let with_first_line = |first: &str| {
        learner.save(DUNGEON, format!("use super::Solution;\n{}", rust_174(first)).as_bytes());
    };
    with_first_line(r#"println!("{} rooms across", dungeon[0].len());"#);
    learner
        .cargo("test lc0174_dungeon_game::cases::leetcode_example_1 -- --exact --nocapture")
        .is(0, &["3 rooms across", "1 passed"]);
    with_first_line("while std::hint::black_box(true) {}");
    learner.cargo("test lc0174").is(101, &["Time Limit Exceeded ·", "git restore"]);
    with_first_line(
        "if std::hint::black_box(true) { return Self::calculate_minimum_hp(dungeon.clone()) / 2; }",
    );
    learner.cargo("test lc0174").is(101, &["stack overflow", "git restore"]);

    learner.save(DUNGEON, rust_174("").as_bytes());
    learner
        .cargo("test lc0174")
        .is(101, &["error[", "needs the first line `use super::Solution;`."]);
    with_first_line("");
    learner.edit(DUNGEON, "pub fn", "fn");
    learner.cargo("test lc0174").is(101, &["is private", "needs `pub` on each"]);

    learner.save(DUNGEON, read(DUNGEON).as_bytes());
    learner.edit(
        "tests/cases/lc0174_dungeon_game.rs",
        "table! {",
        r#"table! { new_row: "[[-4]]" => 4;"#,
    );
    learner.cargo("test lc0174").is(101, &["new_row ... FAILED", "expected 4 got 5"]);
}

#[test]
fn a_wrong_solution_is_not_the_answer_key() {
    let learner = Learner::with_a_checkout(&["lc0174"]);
    learner.kata("sync").is(0, &[]);
    learner.edit(DUNGEON, ".max(1);", ";");
    learner.save("right.rs", rust_174("").as_bytes());
    learner.own_kata("check 174 right.rs").is(0, &["Accepted"]);
    learner.own_kata(&format!("check 174 {DUNGEON}")).is(1, &["expected 1 got 0", "missing_clamp"]);
    learner.own_kata("trace 174 [[1]]").is(0, &["missing_clamp gives 0"]);
    if has_python() {
        learner.save("wrong.py", python_174("").replace("max(1,", "max(0,").as_bytes());
        learner.own_kata("why 174 wrong.py --fix").is(1, &["max(1, min("]);
    }
    learner.own_kata("sync").is(0, &["left as it is", "Wrong Answer", "cargo test lc0174"]);
    assert_eq!(learner.open(DUNGEON_NOTE), read(DUNGEON_NOTE));

    learner.save(DUNGEON, read(DUNGEON).replace("need_next", "cheaper_exit").as_bytes());
    learner.kata("sync").is(0, &[&format!("Rewrote {DUNGEON_NOTE}")]);
    assert!(learner.open(DUNGEON_NOTE).contains("let cheaper_exit"));
}
