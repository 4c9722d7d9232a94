//! Each shape's text, its limits, and the inputs that those generate.

use super::problem;
use crate::kata::problem::Case;
use crate::kata::value::Value;

#[test]
fn leetcodes_text_is_read_and_written_back() {
    for (number, text, written) in [
        ("226", "root = [1,null,2,3,null,null]", "[1,null,2,3]"),
        ("226", "[]", "[]"),
        ("141", "head = [3,2,0,-4], pos = 1", "head = [3,2,0,-4], pos = 1"),
        ("133", "adjList = [[2],[1]]", "[[2],[1]]"),
        ("235", "[2,1]\n2\n1", "root = [2,1], p = 2, q = 1"),
        (
            "146",
            "Input\n[\"LRUCache\", \"get\"]\n[[2], [1]]\nOutput\n[null, -1]",
            r#"["LRUCache","get"], [[2],[1]]"#,
        ),
    ] {
        let problem = problem(number);
        assert_eq!(problem.signature.write(&problem.read_input(text).unwrap()), written);
    }
}

#[test]
fn an_illegal_input_names_the_place_and_the_constraint() {
    for (number, text, complaint) in [
        ("226", "[1,null,null,2]", "root[3] has no parent"),
        ("226", "[101]", "root[0] is 101, but must be from -100 to 100"),
        ("230", "[1,2], 1", "must be a binary search tree"),
        ("141", "[1], 1", "no node at pos 1"),
        ("133", "[[3],[1]]", "names 3, but the nodes are 1 to 2"),
        ("21", "[2,1], []", "must be sorted"),
        ("78", "[1,1]", "nums[1] is a repeat"),
        ("48", "[[1,2]]", "must be square"),
        ("242", r#""a", "B""#, "t[0] is 'B', but must be one of a-z"),
        ("146", r#"["get"], [[1]]"#, "LRUCache must come first"),
        ("146", r#"["LRUCache","pop"], [[1],[]]"#, "is pop, but must be one of LRUCache, get, put"),
        ("146", r#"["LRUCache","put"], [[1],[1]]"#, "put takes 2 arguments"),
        ("146", r#"["LRUCache"], [[0]]"#, "arguments[0][0] is 0, but must be from 1 to 3000"),
    ] {
        let found = problem(number).read_input(text).unwrap_err();
        assert!(found.contains(complaint), "{text}: {found}");
    }
}

#[test]
fn answers_compare_as_the_problem_declares() {
    for (number, expected, got, is_right) in [
        ("1", "[0,1]", "[1,0]", true),
        ("1", "[0,1]", "[0,1,1]", false),
        ("15", "[[-1,0,1],[0,0,0]]", "[(0,0,0),(1,0,-1)]", true),
        ("417", "[[0,1],[2,2]]", "[[2,2],[0,1]]", true),
        ("417", "[[0,1],[2,2]]", "[[1,0],[2,2]]", false),
        ("238", "[1,2]", "[2,1]", false),
        ("295", "[null,2.0]", "[None,2]", true),
        ("295", "[null,1.5]", "[None,1.500009]", true),
        ("295", "[null,1.5]", "[None,1.50002]", false),
    ] {
        let signature = &problem(number).signature;
        let case = Case { args: Vec::new(), expected: signature.read_answer(expected) };
        assert_eq!(
            problem(number).accepts(&case, &signature.read_answer(got)),
            is_right,
            "{number}: {got}"
        );
    }
}

#[test]
fn the_limits_give_the_empty_input_both_limits_and_a_full_chain() {
    let depth = problem("104");
    let small: Vec<String> = depth.small_inputs().iter().map(|args| args[0].to_string()).collect();
    for wanted in ["[]", "[0]", "[0,null,0]", "-100", ",100"] {
        assert!(small.iter().any(|text| text.contains(wanted)), "{wanted}");
    }
    let is_chain = |args: &Vec<Value>| args[0].cells() == 10_000 && args[0].items().len() >= 19_998;
    assert!(depth.large_inputs().iter().any(is_chain));
    assert!(
        depth
            .inputs_holding(&[77], &[])
            .iter()
            .any(|args| args[0].items().contains(&Value::Int(77)))
    );
}
