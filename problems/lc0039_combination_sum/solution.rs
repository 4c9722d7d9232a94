use super::Solution;

impl Solution {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn extend(offer: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if left == 0 {
                all.push(chosen.clone());
                return;
            }
            for (i, &value) in offer.iter().enumerate() {
                if value > left {
                    break;
                }
                chosen.push(value);
                extend(&offer[i..], left - value, chosen, all);
                chosen.pop();
            }
        }
        candidates.sort_unstable();
        let mut all = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}
