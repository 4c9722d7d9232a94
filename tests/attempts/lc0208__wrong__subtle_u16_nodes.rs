struct Trie { next: Vec<[u16; 26]>, end: Vec<bool> }
impl Trie {
    fn new() -> Self { Trie { next: vec![[0; 26]], end: vec![false] } }
    fn insert(&mut self, word: String) {
        let mut u = 0;
        for b in word.bytes() {
            let c = (b - 97) as usize;
            if self.next[u][c] == 0 { self.next[u][c] = self.next.len() as u16; self.next.push([0; 26]); self.end.push(false) }
            u = self.next[u][c] as usize;
        }
        self.end[u] = true;
    }
    fn walk(&self, w: String) -> Option<usize> { w.bytes().try_fold(0, |u, b| Some(self.next[u][(b - 97) as usize] as usize).filter(|&v| v != 0)) }
    fn search(&self, word: String) -> bool { self.walk(word).map_or(false, |u| self.end[u]) }
    fn starts_with(&self, prefix: String) -> bool { self.walk(prefix).is_some() }
}
