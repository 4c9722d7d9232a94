//! The chapters, in the order of study, and the well-known lists of problems.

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

pub static CHAPTERS: [Chapter; 15] = [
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
    chapter("arithmetic", "Arithmetic", "數字運算"),
];

/// As neetcode-gh/leetcode lists them.
pub const BLIND_75: [u32; 75] = [
    1, 3, 5, 11, 15, 19, 20, 21, 23, 33, 39, 48, 49, 53, 54, 55, 56, 57, 62, 70, 73, 76, 79, 91,
    98, 100, 102, 104, 105, 121, 124, 125, 128, 133, 139, 141, 143, 152, 153, 190, 191, 198, 200,
    206, 207, 208, 211, 212, 213, 217, 226, 230, 235, 238, 242, 252, 253, 261, 268, 269, 271, 295,
    297, 300, 322, 323, 338, 347, 371, 417, 424, 435, 572, 647, 1143,
];

/// From the same source. It holds all of the Blind 75.
pub const NEETCODE_150: [u32; 150] = [
    1, 2, 3, 4, 5, 7, 10, 11, 15, 17, 19, 20, 21, 22, 23, 25, 33, 36, 39, 40, 42, 43, 45, 46, 48,
    49, 50, 51, 53, 54, 55, 56, 57, 62, 66, 70, 72, 73, 74, 76, 78, 79, 84, 90, 91, 97, 98, 100,
    102, 104, 105, 110, 115, 121, 124, 125, 127, 128, 130, 131, 133, 134, 136, 138, 139, 141, 143,
    146, 150, 152, 153, 155, 167, 190, 191, 198, 199, 200, 202, 206, 207, 208, 210, 211, 212, 213,
    215, 217, 226, 230, 235, 238, 239, 242, 252, 253, 261, 268, 269, 271, 286, 287, 295, 297, 300,
    309, 312, 322, 323, 329, 332, 338, 347, 355, 371, 416, 417, 424, 435, 494, 518, 543, 567, 572,
    621, 647, 678, 684, 695, 703, 704, 739, 743, 746, 763, 778, 787, 846, 853, 875, 973, 981, 994,
    1046, 1143, 1448, 1584, 1851, 1899, 2013,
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
