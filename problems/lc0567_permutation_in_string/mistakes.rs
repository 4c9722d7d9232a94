//! Wrong versions of LC 567. The note gives the reason for each.

/// Fills the first window before it slides.
pub fn first_window_overruns(s1: String, s2: String) -> bool {
    let need = counts(&s1);
    let letters = s2.as_bytes();
    let mut window = counts(&s2[..s1.len()]); // Wrong: `s1` may be the longer.
    for right in s1.len()..letters.len() {
        if window == need {
            return true;
        }
        window[slot(letters[right])] += 1;
        window[slot(letters[right - s1.len()])] -= 1;
    }
    window == need
}

/// Asks only whether `s2` has enough of each letter.
pub fn never_drops_a_letter(s1: String, s2: String) -> bool {
    let window = counts(&s2); // Wrong: the letters may be far apart.
    counts(&s1).iter().zip(window).all(|(&wanted, found)| found >= wanted)
}

/// Starts a new window at a letter that does not fit.
pub fn restarts_on_a_spare_letter(s1: String, s2: String) -> bool {
    let need = counts(&s1);
    let mut window = [0; 26];
    for letter in s2.bytes().map(slot) {
        if window[letter] == need[letter] {
            window = [0; 26]; // Wrong: the end of this window may start a match.
        }
        if need[letter] > 0 {
            window[letter] += 1;
        }
        if window == need {
            return true;
        }
    }
    false
}

/// Compares which letters occur.
pub fn compares_sets(s1: String, s2: String) -> bool {
    let need = counts(&s1);
    let letters = s2.as_bytes();
    let mut window = [0; 26];
    for right in 0..letters.len() {
        window[slot(letters[right])] += 1;
        if right >= s1.len() {
            window[slot(letters[right - s1.len()])] -= 1;
        }
        // Wrong: how often each letter occurs matters too.
        if right + 1 >= s1.len() && window.map(i32::signum) == need.map(i32::signum) {
            return true;
        }
    }
    false
}

fn counts(word: &str) -> [i32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[slot(letter)] += 1;
    }
    counts
}

fn slot(letter: u8) -> usize {
    usize::from(letter - b'a')
}
