impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = std::collections::BTreeMap::new();
        for num in nums {
            let count = counts.entry(num).or_insert(0_u16);
            *count = count.wrapping_add(1);
        }
        let mut values: Vec<i32> = counts.keys().copied().collect();
        values.sort_by_key(|value| std::cmp::Reverse(counts[value]));
        values.truncate(k as usize);
        values
    }
}
