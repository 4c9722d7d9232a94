use super::Solution;

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        // ways[j] spells the first j letters of t from the part of s read so far.
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for a in s.bytes() {
            for (j, b) in t.bytes().enumerate().rev() {
                if a == b {
                    // An entry that overflows is never part of the answer, which fits.
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}
