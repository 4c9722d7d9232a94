//! The words that a note avoids, because an interviewer or an engineer in Taiwan says another.

use super::notes::code_blocks;
use crate::kata::note::markdown::{Span, spans};
use crate::kata::note::{Block, Note};

/// Each row is what to avoid, then what to write.
const KEPT_IN_ENGLISH: &[(&str, &str)] = &[
    ("堆積", "heap"),
    ("堆疊", "stack"),
    ("佇列", "queue or deque"),
    ("字典樹", "Trie"),
    ("併查集", "Union-Find"),
    ("雜湊", "hash map or hash set"),
    ("深度優先", "DFS"),
    ("廣度優先", "BFS"),
    ("洪水填充", "flood fill"),
    ("拓撲排序", "topological sort"),
    ("入度", "in-degree"),
    ("串列", "list, linked list or adjacency list"),
    ("走訪紀錄, 記號", "visited"),
    ("動態規劃", "DP"),
    ("記憶化", "memoization"),
    ("由上而下", "top-down"),
    ("由下而上", "bottom-up"),
    ("初始條件", "base case"),
    ("回溯", "backtracking"),
    ("貪心", "greedy"),
    ("滑動視窗", "sliding window"),
    ("雙指標", "two pointers"),
    ("二分搜尋", "binary search"),
    ("快速選擇", "quickselect"),
    ("分桶", "bucket sort"),
    ("基準, 斷點", "pivot"),
    ("虛擬頭節點, 哨兵", "dummy node or sentinel"),
    ("前序, 中序, 後序", "preorder, inorder or postorder"),
    ("推入", "push"),
    ("彈出", "pop"),
    ("頂端", "top"),
    ("鍵", "key"),
    ("遮罩", "mask"),
    ("一列, 每列, m 列, n 列, n 行, 列 (row), 行 (column)", "row or column"),
    ("連續的一段, 區段, 片段", "subarray or substring"),
    ("邊界情況", "edge case"),
    ("線索是", "看到……就用……"),
    ("單邊路徑", "往下的路徑"),
    ("前導指標", "fast"),
];

/// Ordinary words that hold one of those above.
const INNOCENT: [&str; 9] =
    ["關鍵", "目前序", "其中序", "最後序", "之後序", "然後序", "一列出", "n 列出", "一列舉"];

const DROPPED: &[(&str, &str)] = &[
    ("stretch, piece", "subarray, substring or part"),
    ("unbroken", "contiguous"),
    ("handful, payment", "combination"),
    ("kinds of coin", "denominations"),
    ("readings", "decodings"),
    ("the cue is", "use X when"),
    ("sink, sunk", "mark as visited"),
    ("shore", "border cells"),
    ("arm", "downward path"),
    ("scout", "fast pointer"),
    ("weave", "merge alternately"),
    ("unmet, unlock", "in-degree or adjacency list"),
    ("partner", "complement"),
    ("surplus", "count difference"),
    ("awaited, opener", "opening or closing bracket"),
    ("the drop", "pivot or rotation point"),
    ("rising", "increasing"),
    ("commonest", "most frequent"),
    ("dearer", "more expensive"),
    ("mend", "fix"),
    ("afresh", "from scratch"),
    ("for ever", "forever"),
    ("dp over ranges", "interval DP"),
    ("neighbour", "neighbor"),
    ("centre", "center"),
];

const DROPPED_NAMES: &[(&str, &str)] = &[
    ("two_back", "prev2"),
    ("free_at", "heap"),
    ("with_count", "buckets"),
    ("chosen", "path"),
    ("def extend", "backtrack"),
    ("scout", "fast"),
    ("unmet", "indegree"),
];

pub fn faults(note: &Note) -> Vec<String> {
    let prose = INNOCENT.iter().fold(prose(note), |prose, word| prose.replace(word, " "));
    let english = words_of(&prose);
    let python = words_of(&code_blocks(note, "python").join("\n"));
    [
        advice(KEPT_IN_ENGLISH, |word| prose.contains(word)),
        advice(DROPPED, |word| has_a_form_of(&english, word)),
        advice(DROPPED_NAMES, |name| python.contains(&format!(" {name} "))),
    ]
    .concat()
}

fn advice(rows: &[(&str, &str)], is_used: impl Fn(&str) -> bool) -> Vec<String> {
    let mut advice = Vec::new();
    for (avoided, better) in rows {
        for word in avoided.split(", ").filter(|word| is_used(word)) {
            advice.push(format!("write {better} in place of `{word}`"));
        }
    }
    advice
}

/// The writer's own words. The titles of problems, chapters and sections are fixed, and so is code.
fn prose(note: &Note) -> String {
    let technique = note.review().map(|review| review.technique.chinese);
    let mut prose = String::new();
    for block in &note.blocks {
        if matches!(block, Block::Code(..) | Block::Heading(1 | 2, _)) {
            continue;
        }
        for text in block.texts() {
            let is_chapter = matches!(block, Block::Table(_)) && text.contains(".md) · ");
            // The Technique line may give the Chinese name in brackets, to be found by.
            let is_technique = technique.is_some_and(|line| text.ends_with(line));
            let text = if is_technique { without_brackets(text) } else { text.into() };
            for span in spans(&text).into_iter().filter(|_| !is_chapter) {
                if let Span::Plain(words) | Span::Bold(words) = span {
                    prose += words;
                    prose.push('\n');
                }
            }
        }
    }
    prose
}

fn without_brackets(text: &str) -> String {
    text.split(['（', '）']).step_by(2).collect()
}

/// In lower case, with a space on each side of every word.
fn words_of(text: &str) -> String {
    let is_separator = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
    format!(" {} ", text.to_lowercase().replace(is_separator, " "))
}

fn has_a_form_of(words: &str, word: &str) -> bool {
    let endings = ["", "s", "es", "d", "ed", "ing"];
    endings.iter().any(|ending| words.contains(&format!(" {word}{ending} ")))
}
