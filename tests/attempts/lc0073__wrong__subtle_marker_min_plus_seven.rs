impl Solution {
    pub fn set_zeroes(m: &mut Vec<Vec<i32>>) {
        const MARK: i32 = i32::MIN + 7;
        let (h, w) = (m.len(), m[0].len());
        for i in 0..h { for j in 0..w { if m[i][j] == 0 {
            for k in 0..h { if m[k][j] != 0 { m[k][j] = MARK; } }
            for k in 0..w { if m[i][k] != 0 { m[i][k] = MARK; } }
        } } }
        for row in m { for x in row { if *x == MARK { *x = 0; } } }
    }
}
