//! Wrong versions of LC 20. The note gives the reason for each.

use super::closer_of;

/// Keeps a depth for each kind of bracket.
pub fn counts_each_kind(s: String) -> bool {
    let mut open = [0; 3]; // Wrong: counts do not say which kind was opened last.
    for bracket in s.chars() {
        let at = "()[]{}".find(bracket).unwrap();
        open[at / 2] += if at % 2 == 0 { 1 } else { -1 };
        if open[at / 2] < 0 {
            return false;
        }
    }
    open == [0; 3]
}

/// Is content if no closing bracket failed.
pub fn ignores_leftovers(s: String) -> bool {
    let mut stack = Vec::new();
    for bracket in s.chars() {
        match closer_of(bracket) {
            Some(closer) => stack.push(closer),
            None if stack.pop() == Some(bracket) => {}
            None => return false,
        }
    }
    true // Wrong: some brackets may still be open.
}

/// Takes it that a closing bracket always finds something open.
pub fn pops_an_empty_stack(s: String) -> bool {
    let mut stack = Vec::new();
    for bracket in s.chars() {
        match closer_of(bracket) {
            Some(closer) => stack.push(closer),
            None if stack.pop().unwrap() == bracket => {} // Wrong: the stack may be empty.
            None => return false,
        }
    }
    stack.is_empty()
}
