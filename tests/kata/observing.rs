//! With no known mistake to name, the judge says only what it saw.

use super::learner::{Learner, python_174};
use crate::files::has_python;

/// An attempt at 174 that is right except `if {condition}`.
#[track_caller]
fn observes(condition: &str, said: &[&str], unsaid: &[&str]) {
    if has_python() {
        let screen = Learner::new().check("174", "a.py", &python_174(&format!("if {condition}")));
        screen.is(1, said).lacks(unsaid).lacks(&["Likely"]);
    }
}

#[test]
fn a_failing_shape_is_shrunk_to_its_least_form() {
    for (condition, input) in [
        ("len(dungeon) < len(dungeon[0])", "input [[0,0]]"),
        ("len(dungeon) > len(dungeon[0])", "input [[0],[0]]"),
        ("min(len(dungeon), len(dungeon[0])) > 1", "input [[0,0],[0,0]]"),
    ] {
        observes(&format!("{condition}: return 0"), &[input, "too low."], &["larger"]);
    }
}

#[test]
fn the_wrong_answers_are_described() {
    let said = ["Wrong on 2 of the", "small cases", "too high by 2."];
    observes("dungeon in ([[0]], [[1]]): return 3", &said, &[]);
    observes("dungeon[0][0] < -600: return 0", &["input [[-601]]"], &["Right on every"]);
    observes("dungeon[0][0] < 0: return None", &["It can return None, where an integer"], &[]);
    observes("dungeon[0][0] >= 0: return 2", &["Wrong on"], &["Every wrong", "larger"]);
}

#[test]
fn a_stub_is_not_taken_for_a_mistake() {
    observes("True: return 1", &["It answers 1 on every input"], &["characters"]);
    if has_python() {
        let learner = Learner::new();
        let stub = "class Solution:\n    def calculateMinimumHP(self, d): return inf";
        learner
            .check("174", "a.py", stub)
            .is(1, &["It answers inf on every input"])
            .lacks(&["Likely"]);
        let unseeded = python_174("pass").replace("[1, inf]", "[inf, inf]");
        learner
            .check("174", "a.py", &unseeded)
            .is(1, &["same answers", "max_of_next", "wrong_base_case"]);
    }
}

#[test]
fn other_kinds_of_input_are_described_too() {
    if has_python() {
        let learner = Learner::new();
        let method = |code: &str| format!("class Solution:\n    def {code}");
        let paths =
            method("uniquePaths(self, m, n): return comb(m + n - 2, m - 1) + (m == 2 and n == 40)");
        let said = [
            "m = 2, n = 40",
            "Wrong on 1 of the",
            "cases run",
            "Right on every small input, wrong on some larger",
        ];
        learner.check("62", "a.py", &paths).is(1, &said);
        let squares = method("maximalSquare(self, matrix): return int(matrix[0][0] == 1)");
        learner.check("221", "a.py", &squares).is(1, &["The cells are characters"]);
        let courses = method(
            "findOrder(self, n, pairs):\n        import graphlib\n        graph = graphlib.TopologicalSorter({c: [b for a, b in pairs if a == c] for c in range(n)})\n        try: return list(graph.static_order())\n        except ValueError: return [0, 0]",
        );
        learner.check("210", "a.py", &courses).is(1, &["listed twice", "Wrong on"]);
    }
}
