use super::Solution;

const LETTERS: [&str; 10] = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        fn backtrack(digits: &[u8], path: &mut String, all: &mut Vec<String>) {
            let [digit, rest @ ..] = digits else {
                all.push(path.clone());
                return;
            };
            for letter in LETTERS[usize::from(digit - b'0')].chars() {
                path.push(letter);
                backtrack(rest, path, all);
                path.pop();
            }
        }
        let mut all = Vec::new();
        backtrack(digits.as_bytes(), &mut String::new(), &mut all);
        all
    }
}
