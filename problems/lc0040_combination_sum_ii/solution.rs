use super::Solution;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn backtrack(rest: &[i32], remaining: i32, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if remaining == 0 {
                all.push(path.clone());
                return;
            }
            for (i, &value) in rest.iter().enumerate() {
                if value > remaining {
                    break;
                }
                if i > 0 && value == rest[i - 1] {
                    continue;
                }
                path.push(value);
                backtrack(&rest[i + 1..], remaining - value, path, all);
                path.pop();
            }
        }
        candidates.sort_unstable();
        let mut all = Vec::new();
        backtrack(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}
