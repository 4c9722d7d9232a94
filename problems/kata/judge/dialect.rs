//! The names by which an attempt calls its class and its methods.

use super::attempt::Attempt;
use super::lexer::has_words;
use crate::kata::problem::Signature;

/// Whether the attempt has the class that the problem asks for.
pub fn has_class(signature: &Signature, attempt: &Attempt) -> bool {
    has_words(&attempt.code_alone(), &[signature.class])
}
