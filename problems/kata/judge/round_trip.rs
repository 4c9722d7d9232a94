//! Runs the two halves of a round trip in two processes, so that only the string passes between
//! them. Any other kind of call goes straight through.

use super::runner::{Enough, Run, Runner};
use crate::kata::problem::{Kind, Signature};
use crate::kata::value::{Args, Value};

pub struct RoundTrip<'a, R> {
    inner: R,
    signature: &'a Signature,
}

impl<'a, R: Runner> RoundTrip<'a, R> {
    pub fn around(inner: R, signature: &'a Signature) -> Self {
        Self { inner, signature }
    }

    /// Half 0 encodes, and half 1 decodes.
    fn half(&self, half: usize, argument: &Value) -> Args {
        vec![Value::Other(self.signature.methods[half].name.into()), argument.clone()]
    }

    fn run_halves(&self, halves: &[Args], enough: Enough) -> Result<Run, String> {
        self.inner.run(&halves.iter().map(Vec::as_slice).collect::<Vec<_>>(), enough)
    }

    /// The string that the attempt makes of one input.
    fn encoded(&self, input: &[Value]) -> Option<Value> {
        let run = self.run_halves(&[self.half(0, &input[0])], &mut |_, _| false).ok()?;
        run.answers.into_iter().find(|answer| matches!(answer, Value::Text(_)))
    }
}

impl<R: Runner> Runner for RoundTrip<'_, R> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        if self.signature.kind != Kind::RoundTrip {
            return self.inner.run(inputs, enough);
        }
        let is_text = |answer: &Value| matches!(answer, Value::Text(_));
        let encodings: Vec<Args> = inputs.iter().map(|args| self.half(0, &args[0])).collect();
        let mut encoded = self.run_halves(&encodings, &mut |_, answer| !is_text(answer))?;
        let not_text = encoded.answers.pop_if(|answer| !is_text(answer));
        let decodings: Vec<Args> = encoded.answers.iter().map(|text| self.half(1, text)).collect();
        let (mut decoded, mut was_enough) = (Run::default(), false);
        if !decodings.is_empty() {
            decoded = self.run_halves(&decodings, &mut |index, answer| {
                was_enough = enough(index, answer);
                was_enough
            })?;
        }
        if was_enough || decoded.stop.is_some() || decodings.len() == inputs.len() {
            return Ok(decoded);
        }
        if let Some(found) = not_text {
            let name = self.signature.methods[0].name;
            let answer = Value::Other(format!("{found} from {name}, which must return a string"));
            enough(decoded.answers.len(), &answer);
            decoded.answers.push(answer);
        }
        Ok(Run { answers: decoded.answers, ..encoded })
    }

    fn locate(&self, input: &[Value]) -> Vec<usize> {
        if self.signature.kind != Kind::RoundTrip {
            return self.inner.locate(input);
        }
        let half = self.encoded(input).map_or(self.half(0, &input[0]), |text| self.half(1, &text));
        self.inner.locate(&half)
    }

    fn needs_its_memory(&self, input: &[Value]) -> bool {
        let works_together = || {
            let halves = [self.half(0, &input[0]), self.half(1, &self.encoded(input)?)];
            Some(self.run_halves(&halves, &mut |_, _| false).ok()?.answers.get(1)? == &input[0])
        };
        self.signature.kind == Kind::RoundTrip && works_together() == Some(true)
    }
}
