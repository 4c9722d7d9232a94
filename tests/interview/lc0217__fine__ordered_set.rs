impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = std::collections::BTreeSet::new();
        nums.into_iter().any(|num| !seen.insert(num))
    }
}
