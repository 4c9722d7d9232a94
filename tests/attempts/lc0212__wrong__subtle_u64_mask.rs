use std::collections::HashSet;
impl Solution {
    pub fn find_words(b: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        fn go(b: &Vec<Vec<char>>, r: usize, c: usize, u: usize, used: u64, t: &Vec<[usize; 26]>, hit: &mut Vec<bool>) {
            if r >= b.len() || c >= b[0].len() { return }
            let bit = 1u64 << (r * b[0].len() + c);
            let v = t[u][b[r][c] as usize - 97];
            if v == 0 || used & bit != 0 { return }
            hit[v] = true;
            for (x, y) in [(r+1,c),(r.wrapping_sub(1),c),(r,c+1),(r,c.wrapping_sub(1))] { go(b, x, y, v, used | bit, t, hit) }
        }
        let mut t = vec![[0usize; 26]]; let mut ends = vec![];
        for w in &words { let mut u = 0; for c in w.bytes() { let c = c as usize - 97; if t[u][c] == 0 { t[u][c] = t.len(); t.push([0; 26]) } u = t[u][c] } ends.push(u) }
        let mut hit = vec![false; t.len()];
        for r in 0..b.len() { for c in 0..b[0].len() { go(&b, r, c, 0, 0, &t, &mut hit) } }
        words.into_iter().zip(ends).filter(|p| hit[p.1]).map(|p| p.0).collect()
    }
}
