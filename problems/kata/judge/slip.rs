//! Python's classic slips, which belong to no one problem. `why/slips.py` finds them.

pub struct Slip {
    pub kind: SlipKind,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlipKind {
    NegativeIndex,
    AliasedRows,
    MutableDefault,
    SharedState,
    ZeroTakenForNone,
    BareLruCache,
}

impl SlipKind {
    const ALL: [Self; 6] = [
        Self::NegativeIndex,
        Self::AliasedRows,
        Self::MutableDefault,
        Self::SharedState,
        Self::ZeroTakenForNone,
        Self::BareLruCache,
    ];

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::NegativeIndex => "negative_index",
            Self::AliasedRows => "aliased_rows",
            Self::MutableDefault => "mutable_default",
            Self::SharedState => "shared_state",
            Self::ZeroTakenForNone => "zero_taken_for_none",
            Self::BareLruCache => "bare_lru_cache",
        }
    }

    pub fn reason_in_english(self) -> &'static str {
        match self {
            Self::NegativeIndex => {
                "An index goes below 0 here, and Python wraps it round to the far end instead \
                 of failing. Guard it, or pad the table."
            }
            Self::AliasedRows => {
                "This repeats one object, so a write to one row shows in them all. Build each \
                 row afresh, as in [[0] * n for _ in range(m)]."
            }
            Self::MutableDefault => {
                "A default argument is made once, so every call shares it and sees what \
                 earlier ones left. Default to None, and make it inside."
            }
            Self::SharedState => {
                "This is made once for the whole class or module, so it keeps what earlier \
                 cases put in it. Make it afresh for each call or each object."
            }
            Self::ZeroTakenForNone => {
                "This truth test takes 0, or an empty value, for None. Ask `is None` instead."
            }
            Self::BareLruCache => {
                "A bare lru_cache keeps only 128 entries, so most of the work is done again. \
                 Use @cache, or lru_cache(None)."
            }
        }
    }

    pub fn reason_in_chinese(self) -> &'static str {
        match self {
            Self::NegativeIndex => {
                "這裡的索引會小於 0，Python 不會報錯，而是繞到另一端去取值。請先檢查邊界，或在表格外多補一圈。"
            }
            Self::AliasedRows => {
                "這樣寫只是重複同一個物件，改了一列，每一列都會跟著變。每一列都要另外建立，例如 [[0] * n for _ in range(m)]。"
            }
            Self::MutableDefault => {
                "預設引數只會建立一次，所有呼叫共用同一份，前面留下的資料都還在。預設值請用 None，進了函式再建立。"
            }
            Self::SharedState => {
                "它在整個類別或模組裡只建立一次，前面測資留下的資料都還在。請在每次呼叫或每個物件裡重新建立。"
            }
            Self::ZeroTakenForNone => "這個真假判斷會把 0 或空值也當成 None，請改用 `is None`。",
            Self::BareLruCache => {
                "沒給參數的 lru_cache 只保留 128 筆，大部分的結果都得重算。請改用 @cache 或 lru_cache(None)。"
            }
        }
    }
}
