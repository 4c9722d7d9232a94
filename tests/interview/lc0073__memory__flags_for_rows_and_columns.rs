impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mut rows = vec![false; matrix.len()];
        let mut columns = vec![false; matrix[0].len()];
        for r in 0..rows.len() {
            for c in 0..columns.len() {
                rows[r] |= matrix[r][c] == 0;
                columns[c] |= matrix[r][c] == 0;
            }
        }
        for r in 0..rows.len() {
            for c in 0..columns.len() {
                if rows[r] || columns[c] {
                    matrix[r][c] = 0;
                }
            }
        }
    }
}
