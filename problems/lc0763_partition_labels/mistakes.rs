//! Wrong versions of LC 763. The note gives the reason for each.

/// Ends each part at the last occurrence of its first letter.
pub fn first_letter_decides(s: String) -> Vec<i32> {
    let mut sizes = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for (i, letter) in s.chars().enumerate() {
        // Wrong: the letters inside the part may occur later still.
        if i == start {
            end = s.rfind(letter).unwrap();
        }
        if i == end {
            sizes.push((end - start + 1) as i32);
            start = i + 1;
        }
    }
    sizes
}

/// Cuts after every last occurrence.
pub fn end_overwritten(s: String) -> Vec<i32> {
    let mut sizes = Vec::new();
    let mut start = 0;
    for (i, letter) in s.chars().enumerate() {
        let end = s.rfind(letter).unwrap(); // Wrong: an earlier letter may end later.
        if i == end {
            sizes.push((end - start + 1) as i32);
            start = i + 1;
        }
    }
    sizes
}

/// Begins the next part where this one ends.
pub fn start_stays_on_the_cut(s: String) -> Vec<i32> {
    let mut sizes = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for (i, letter) in s.chars().enumerate() {
        end = end.max(s.rfind(letter).unwrap());
        if i == end {
            sizes.push((end - start + 1) as i32);
            start = i; // Wrong: index `i` is already in a part.
        }
    }
    sizes
}
