//! The chapters, in the order of study, and the Blind 75.

use super::{Note, links};

#[derive(Debug, PartialEq)]
pub struct Chapter {
    /// Names its contrast sheet, `notes/<key>.md`.
    pub key: &'static str,
    pub english: &'static str,
    pub chinese: &'static str,
}

const fn chapter(key: &'static str, english: &'static str, chinese: &'static str) -> Chapter {
    Chapter { key, english, chinese }
}

pub static CHAPTERS: [Chapter; 14] = [
    chapter("grid_dp", "Grid DP", "網格 DP"),
    chapter("arrays_and_hashing", "Arrays and hashing", "陣列與雜湊"),
    chapter("two_pointers_and_windows", "Two pointers and windows", "雙指標與滑動視窗"),
    chapter("stacks_and_heaps", "Stacks and heaps", "堆疊與堆積"),
    chapter("binary_search", "Binary search", "二分搜尋"),
    chapter("linked_lists", "Linked lists", "鏈結串列"),
    chapter("trees", "Trees", "樹"),
    chapter("backtracking_and_tries", "Backtracking and tries", "回溯與字典樹"),
    chapter("graphs", "Graphs", "圖"),
    chapter("sequence_dp", "Sequence DP", "序列 DP"),
    chapter("knapsack", "Knapsack", "背包"),
    chapter("string_dp", "String DP", "字串 DP"),
    chapter("greedy_and_intervals", "Greedy and intervals", "貪心與區間"),
    chapter("matrices_and_bits", "Matrices and bits", "矩陣與位元"),
];

/// As neetcode-gh/leetcode lists them.
pub const BLIND_75: [u32; 75] = [
    1, 3, 5, 11, 15, 19, 20, 21, 23, 33, 39, 48, 49, 53, 54, 55, 56, 57, 62, 70, 73, 76, 79, 91,
    98, 100, 102, 104, 105, 121, 124, 125, 128, 133, 139, 141, 143, 152, 153, 190, 191, 198, 200,
    206, 207, 208, 211, 212, 213, 217, 226, 230, 235, 238, 242, 252, 253, 261, 268, 269, 271, 295,
    297, 300, 322, 323, 338, 347, 371, 417, 424, 435, 572, 647, 1143,
];

pub fn is_in_blind_75(number: &str) -> bool {
    number.parse().is_ok_and(|number| BLIND_75.contains(&number))
}

impl Chapter {
    /// The chapter whose sheet the table under the note's title links to.
    pub fn of(note: &Note) -> Option<&'static Self> {
        let linked = links(note.blocks.get(1..2)?);
        let is_linked = |key| linked.iter().any(|link| link.strip_suffix(".md") == Some(key));
        CHAPTERS.iter().find(|chapter| is_linked(chapter.key))
    }
}
