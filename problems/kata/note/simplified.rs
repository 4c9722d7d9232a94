//! Reads a heading in Simplified Chinese as its Traditional twin, so that each is listed once.

/// Only the characters that headings use. Each stands in the same place as its twin.
const SIMPLIFIED: &str = "\
    状态义转递归关边条终况复杂时间与错误写点项记录纪说头试讲练习题类觉确证码\
    实现当数据资学脉络笔范参优进滚动规划忆贪双标针缀并较对异统设计为么适获尝\
    问总结训经验发难简单败变见别启检讨链约连测阅读输签来过构区内扩处盖烦";
const TRADITIONAL: &str = "\
    狀態義轉遞歸關邊條終況複雜時間與錯誤寫點項記錄紀說頭試講練習題類覺確證碼\
    實現當數據資學脈絡筆範參優進滾動規劃憶貪雙標針綴並較對異統設計為麼適穫嘗\
    問總結訓經驗發難簡單敗變見別啟檢討鏈約連測閱讀輸籤來過構區內擴處蓋煩";

/// For looking a heading up, and never for showing it.
pub fn traditional(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    // Each of them is three bytes long.
    SIMPLIFIED.find(letter).and_then(|at| TRADITIONAL[at..].chars().next()).unwrap_or(letter)
}
