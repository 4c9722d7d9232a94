impl Solution {
    pub fn reverse_bits(x: u32) -> u32 { x.reverse_bits() }
}
