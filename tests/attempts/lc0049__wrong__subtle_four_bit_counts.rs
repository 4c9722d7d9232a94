use std::collections::HashMap;
impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut m: HashMap<(usize, u128), Vec<String>> = HashMap::new();
        for s in strs {
            let k = s.bytes().map(|b| 1u128 << (4 * (b - b'a'))).sum();
            m.entry((s.len(), k)).or_default().push(s);
        }
        m.into_values().collect()
    }
}
