//! The languages in which a problem can be solved.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toolchain {
    Rust,
    Python,
}

impl Toolchain {
    pub const ALL: [Self; 2] = [Self::Rust, Self::Python];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::Python => "py",
        }
    }
}
