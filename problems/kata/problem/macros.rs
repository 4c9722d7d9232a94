//! The macros that declare problems. `notes/guide/adding-a-problem.md` shows them in use.
//!
//! A missing file stops the build before any test can run. The compiler quotes the line that
//! wanted the file, so a comment on that line names the forgotten step.

/// The one list of problems.
macro_rules! problems {
    ($($module:ident,)*) => {
        $(pub mod $module;)* // Missing? Do step 2 of notes/guide/adding-a-problem.md: write mod.rs.

        static PROBLEMS: std::sync::LazyLock<Vec<kata::problem::Problem>> =
            std::sync::LazyLock::new(|| vec![$($module::problem()),*]);
    };
}

/// Pairs `solution.rs` with the table and the note of the same name, and makes their tests.
macro_rules! problem {
    (
        $module:ident,
        fn $name:ident($($parameter:ident: $kind:ty),+ $(,)?) -> $output:ty
        $(, $field:ident: $value:expr)* $(,)?
    ) => {
        mod solution {
            /// The type that LeetCode declares for a submission.
            pub struct Solution;
            include!("solution.rs"); // Missing? Do step 1 of notes/guide/adding-a-problem.md: write the solution.
        }
        pub use solution::Solution;

        #[allow(unused_parens)]
        type Input = ($($kind),+);
        type Output = $output;
        /// LeetCode's signature, which every version and every mistake has.
        type Function = fn($($kind),+) -> $output;

        mod cases {
            use super::*;
            include!(concat!("../../tests/cases/", stringify!($module), ".rs")); // Missing? Do step 3 of notes/guide/adding-a-problem.md: write the table.
        }

        pub(crate) fn problem() -> $crate::kata::problem::Problem {
            #[cfg(not(test))]
            let note = include_str!(concat!("../../notes/", stringify!($module), ".md")); // Missing? Do step 4 of notes/guide/adding-a-problem.md: write the note.
            // Tests read the note as they run, so an edit to it needs no rebuild.
            #[cfg(test)]
            let note = $crate::checks::notes::load(stringify!($module));
            let solution: Function = Solution::$name;
            $crate::kata::problem::builder::Builder::<Input, Output>::new(
                stringify!($module),
                note,
                cases::TABLE,
                stringify!($name),
                &[$(stringify!($parameter)),+],
                solution,
            )
            $(.$field($value))*
            .build()
        }

        checks! {
            code::every_row_is_legal,
            code::versions_agree_with_the_oracle,
            code::versions_agree_at_full_size,
            notes::note_matches_the_code,
        }
    };
}

/// Mounts `<name>.rs`, another `impl Solution` that pastes into LeetCode, as `<name>::Solution`.
macro_rules! version {
    ($name:ident) => {
        mod $name {
            pub struct Solution;
            include!(concat!(stringify!($name), ".rs"));
        }
    };
}

/// One test for each named check in `tests/checks`, on the problem of the calling module.
macro_rules! checks {
    ($($file:ident::$check:ident,)*) => {$(
        #[test]
        fn $check() -> $crate::checks::Outcome {
            $crate::checks::$file::$check(&problem())
        }
    )*};
}

/// Rows of the form `name: input => expected;`. Each is a test, and a case for the judge.
macro_rules! table {
    ($($name:ident: $input:expr => $expected:expr;)+) => {
        use $crate::kata::problem::builder::{RowInput, Table, Written};
        use $crate::kata::value::{Data, Value};

        pub(super) const TABLE: Table = Table { names: &[$(stringify!($name)),+], build };

        // One function for all rows, and short test bodies, keep the test build quick.
        fn build(name: &str) -> Option<(Written, Value)> {
            Some(match name {
                $(stringify!($name) => (RowInput::<Input>::written($input), Output::to_value(&$expected)),)+
                _ => return None,
            })
        }

        #[cfg(test)]
        use $crate::checks::Outcome;

        #[cfg(test)]
        fn passes(name: &str) -> Outcome {
            $crate::checks::code::row_passes(&problem(), name)
        }

        $(
            #[test]
            fn $name() -> Outcome {
                passes(stringify!($name))
            }
        )+
    };
}

/// Lines of the form `id: witness_row => wrong_answer, more_spellings;`. Each is a test.
macro_rules! mistakes {
    ($($id:ident: $witness:ident => $gives:expr $(, $spellings:expr)*;)+) => {
        const MISTAKES: &[$crate::kata::problem::builder::Listed<Function>] = &[$(
            $crate::kata::problem::builder::Listed {
                id: stringify!($id),
                witness: stringify!($witness),
                gives: || <Output as $crate::kata::value::Data>::to_value(&$gives),
                variant: mistakes::$id,
                spellings: &[$(#[cfg(not(test))] $spellings),*],
            }
        ),+];

        #[cfg(test)]
        mod failing {$(
            #[test]
            fn $id() -> $crate::checks::Outcome {
                $crate::checks::code::mistake_fails(&super::problem(), stringify!($id))
            }
        )+}
    };
}
