//! What was found, and the question that an interviewer would ask about it.

use crate::kata::problem::{Concern, Means, Order, Remark};

pub enum Objection {
    Growth {
        input_factor: f64,
        time_factor: f64,
        best: Order,
        is_per_call: bool,
    },
    Scan {
        reads: usize,
        length: usize,
        best: Order,
    },
    /// A list that gains or loses items at its front.
    Queue {
        line: usize,
        moves: Option<usize>,
        best: Order,
    },
    Memory {
        bytes: usize,
        bound: Order,
    },
    /// `word` is the operator or the name, where one is to blame.
    Means {
        means: Means,
        line: usize,
        word: String,
    },
}

impl Objection {
    pub fn remark(&self) -> Remark {
        let concern = match self {
            Self::Growth { .. } | Self::Scan { .. } | Self::Queue { .. } => Concern::Time,
            Self::Memory { .. } => Concern::Memory,
            Self::Means { .. } => Concern::Means,
        };
        Remark { concern, text: self.question() }
    }

    /// As `English · 中文`.
    fn question(&self) -> String {
        match self {
            Self::Growth { input_factor, time_factor, best, is_per_call: false } => format!(
                "{input_factor:.0}× the input took {time_factor:.0}× the time. Can you do it in {best}? · \
                 輸入變成 {input_factor:.0} 倍，時間變成 {time_factor:.0} 倍。能做到 {best} 嗎？"
            ),
            Self::Growth { input_factor, time_factor, best, is_per_call: true } => format!(
                "{input_factor:.0}× the calls took {time_factor:.0}× the time. Can you make each call {best}? · \
                 呼叫次數變成 {input_factor:.0} 倍，時間變成 {time_factor:.0} 倍。每次呼叫能做到 {best} 嗎？"
            ),
            Self::Scan { reads, length, best } => format!(
                "You made {reads} reads of an input of {length} values. Can you do it in {best}? · \
                 輸入有 {length} 個值，你讀了 {reads} 次。能做到 {best} 嗎？"
            ),
            Self::Queue { line, moves: Some(moves), best } => format!(
                "Line {line} works at the front of a list, which moved {moves} items on one input. \
                 Can you do it in {best}? · \
                 第 {line} 行在 list 的開頭增刪元素，一筆輸入就搬動了 {moves} 次。能做到 {best} 嗎？"
            ),
            Self::Queue { line, moves: None, best } => format!(
                "Line {line} removes the front of a Vec, which moves every other item. Can you do it in {best}? · \
                 第 {line} 行移除 Vec 的第一個元素，後面的元素都得往前搬。能做到 {best} 嗎？"
            ),
            Self::Memory { bytes, bound } => format!(
                "A full-size input took {bytes} bytes more than a small one. Can you do it in \
                 {bound} extra space? · \
                 最大的輸入比小的輸入多用了 {bytes} bytes。能只用 {bound} 的額外空間嗎？"
            ),
            Self::Means { means, line, word } => about_means(*means, *line, word),
        }
    }
}

fn about_means(means: Means, line: usize, word: &str) -> String {
    let (english, chinese) = match means {
        Means::PlusAndMinus => ("without adding or subtracting", "不用加法和減法"),
        Means::Division => ("without division", "不用除法"),
        Means::Sorting => ("without sorting", "不排序"),
        Means::WideIntegers => ("with 32-bit integers alone", "只用 32 位元的整數"),
        Means::BigIntegers => ("digit by digit", "改成一位一位算"),
        Means::Serialiser => ("with a format of your own", "自己設計格式"),
        Means::BitCount => ("without a built-in count", "不用內建的計數"),
        Means::Power | Means::Bisection | Means::Library(_) => ("yourself", "自己實作"),
        Means::NewNodes => {
            return format!(
                "Line {line} copies a value into a new node. Can you link the given nodes instead? · \
                 第 {line} 行把值複製到新的節點。能直接串接原本的節點嗎？"
            );
        }
        Means::SecondPass => {
            return format!(
                "Line {line} walks the list a second time. Can you do it in one pass? · \
                 第 {line} 行把 list 走了第二遍。能只走一遍嗎？"
            );
        }
        Means::ChangingTheInput => {
            return format!(
                "Line {line} changes the input. Can you leave it as it is? · \
                 第 {line} 行改動了輸入。能不改動它嗎？"
            );
        }
    };
    format!(
        "Line {line} uses `{word}`. Can you do it {english}? · \
         第 {line} 行用了 `{word}`。可以{chinese}嗎？"
    )
}
