impl Solution {
    pub fn minimum_total(mut t: Vec<Vec<i32>>) -> i32 {
        t.iter().map(|r| *r.iter().min().unwrap()).sum()
    }
}
