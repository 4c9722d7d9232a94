use super::Solution;

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        // tails[k] is the lowest value that ends an increasing subsequence of length k + 1.
        let mut tails: Vec<i32> = Vec::new();
        for value in nums {
            let k = tails.partition_point(|&tail| tail < value);
            if k == tails.len() {
                tails.push(value);
            } else {
                tails[k] = value;
            }
        }
        tails.len() as i32
    }
}
