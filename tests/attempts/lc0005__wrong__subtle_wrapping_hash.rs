impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let b = s.as_bytes();
        let mut best = (0, 1);
        for i in 0..b.len() {
            let (mut f, mut r, mut p) = (0u32, 0u32, 1u32);
            for j in i..b.len() {
                f = f.wrapping_mul(31).wrapping_add(b[j] as u32);
                r = r.wrapping_add(p.wrapping_mul(b[j] as u32));
                p = p.wrapping_mul(31);
                if f == r && j + 1 - i > best.1 - best.0 { best = (i, j + 1); }
            }
        }
        s[best.0..best.1].to_string()
    }
}
