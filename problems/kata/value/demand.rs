//! The demands of a statement that an answer can break while its values look right.

use std::fmt;

/// Named for what the answer holds when it breaks the demand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    Cycle,
    SharedNodes,
    RewrittenValues,
    NewNode,
    NodeCopiedTwice,
    UnnumberedNode,
    AnotherNodesCopy,
    NodeOutsideTheList,
    LengthOutOfRange,
}

impl Demand {
    const ALL: [Self; 9] = [
        Self::Cycle,
        Self::SharedNodes,
        Self::RewrittenValues,
        Self::NewNode,
        Self::NodeCopiedTwice,
        Self::UnnumberedNode,
        Self::AnotherNodesCopy,
        Self::NodeOutsideTheList,
        Self::LengthOutOfRange,
    ];

    /// Reads the phrase in which a harness, a mistake's line or a note names it.
    pub fn parse(phrase: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|demand| demand.phrase() == phrase)
    }

    fn phrase(self) -> &'static str {
        match self {
            Self::Cycle => "a cycle",
            Self::SharedNodes => "shared nodes",
            Self::RewrittenValues => "rewritten values",
            Self::NewNode => "a new node",
            Self::NodeCopiedTwice => "a node copied twice",
            Self::UnnumberedNode => "an unnumbered node",
            Self::AnotherNodesCopy => "another node's copy",
            Self::NodeOutsideTheList => "a node outside the list",
            Self::LengthOutOfRange => "a length out of range",
        }
    }

    /// Why an answer that breaks it is wrong.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Cycle => {
                "following its pointers never ends: a node points back at an earlier one"
            }
            Self::SharedNodes => {
                "the copy must be made of new nodes, but it holds one of the original's"
            }
            Self::RewrittenValues => "the nodes must be relinked, but a node's value was changed",
            Self::NewNode => "the answer must be a node of the tree itself, not a copy",
            Self::NodeCopiedTwice => "each node must have one copy, but two hold the same value",
            Self::UnnumberedNode => "the nodes are numbered from 1, but one of the copy's is not",
            Self::AnotherNodesCopy => "the answer must be the copy of the node that was given",
            Self::NodeOutsideTheList => {
                "each random pointer must lead to a node of the copied list, but one leads elsewhere"
            }
            Self::LengthOutOfRange => {
                "it must return how many items of the list count, from 0 to the list's length"
            }
        }
    }

    /// What code that breaks it does, to follow its name in an English sentence.
    pub fn in_english(self) -> &'static str {
        match self {
            Self::Cycle => "leaves a cycle",
            Self::SharedNodes => "shares nodes with the original",
            Self::RewrittenValues => "rewrites the nodes' values",
            Self::NewNode => "returns a new node",
            Self::NodeCopiedTwice => "copies a node twice",
            Self::UnnumberedNode => "loses a node's number",
            Self::AnotherNodesCopy => "returns the copy of another node",
            Self::NodeOutsideTheList => "points to a node outside its list",
            Self::LengthOutOfRange => "returns a length that the list does not have",
        }
    }

    pub fn in_chinese(self) -> &'static str {
        match self {
            Self::Cycle => "它的結果裡有環",
            Self::SharedNodes => "它的結果和原本的資料共用節點",
            Self::RewrittenValues => "它改寫了節點的值",
            Self::NewNode => "它回傳了新建的節點",
            Self::NodeCopiedTwice => "它把同一個節點複製了兩次",
            Self::UnnumberedNode => "它弄丟了節點的編號",
            Self::AnotherNodesCopy => "它回傳的是另一個節點的副本",
            Self::NodeOutsideTheList => "它的 random 指到 list 以外的節點",
            Self::LengthOutOfRange => "它回傳的長度超出範圍",
        }
    }
}

impl fmt::Display for Demand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase())
    }
}
