use super::Solution;

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        fn backtrack(n: i32, opened: i32, closed: i32, path: &mut String, all: &mut Vec<String>) {
            if opened + closed == 2 * n {
                all.push(path.clone());
                return;
            }
            if opened < n {
                path.push('(');
                backtrack(n, opened + 1, closed, path, all);
                path.pop();
            }
            if closed < opened {
                path.push(')');
                backtrack(n, opened, closed + 1, path, all);
                path.pop();
            }
        }
        let mut all = Vec::new();
        backtrack(n, 0, 0, &mut String::new(), &mut all);
        all
    }
}
