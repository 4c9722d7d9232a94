use super::Solution;

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        fn backtrack(rest: &str, path: &mut Vec<String>, all: &mut Vec<Vec<String>>) {
            if rest.is_empty() {
                all.push(path.clone());
                return;
            }
            for end in 1..=rest.len() {
                let part = &rest[..end];
                if part.bytes().eq(part.bytes().rev()) {
                    path.push(part.to_string());
                    backtrack(&rest[end..], path, all);
                    path.pop();
                }
            }
        }
        let mut all = Vec::new();
        backtrack(&s, &mut Vec::new(), &mut all);
        all
    }
}
