//! What the tests of one problem need: the lower layers, and the checks. The runner builds this
//! once, as a library. What a problem does not name is private, so that only its used parts cost time.
//! It is built without `cfg(test)`, which leaves the unit tests out.

#[path = "../../problems/kata"]
pub mod kata {
    pub(crate) mod author {
        pub mod derived;
    }
    pub(crate) mod draw;
    pub(crate) mod encoding;
    pub(crate) mod families;
    pub(crate) mod files;
    pub(crate) mod inputs;
    pub(crate) mod judge;
    pub(crate) mod library;
    pub(crate) mod note;
    pub mod prelude;
    pub mod problem;
    pub(crate) mod rng;
    pub mod shape;
    pub(crate) mod text;
    pub mod value;
}

#[path = "../checks/mod.rs"]
pub mod checks;

pub use kata::prelude::{LinkedNode, ListNode, Node, RandomNode, TreeNode};
