//! Runs the two halves of a round trip in two processes, so that only the string passes between
//! them. Any other kind of call goes straight through.

use super::progress;
use super::runner::{Enough, Run, Runner};
use crate::kata::problem::{Kind, Signature};
use crate::kata::value::{Args, Value};

pub struct RoundTrip<'a, R> {
    inner: R,
    signature: &'a Signature,
}

/// Each is numbered as its method is in the signature.
#[derive(Clone, Copy)]
enum Half {
    Encode = 0,
    Decode = 1,
}

impl<'a, R: Runner> RoundTrip<'a, R> {
    pub fn around(inner: R, signature: &'a Signature) -> Self {
        Self { inner, signature }
    }

    fn name_of(&self, half: Half) -> &'static str {
        self.signature.methods[half as usize].name
    }

    /// The input that makes a harness call one half.
    fn call(&self, half: Half, argument: &Value) -> Args {
        vec![Value::Other(self.name_of(half).into()), argument.clone()]
    }

    fn run_calls(&self, calls: &[Args], enough: Enough) -> Result<Run, String> {
        self.inner.run(&calls.iter().map(Vec::as_slice).collect::<Vec<_>>(), enough)
    }

    /// The string that the attempt makes of one input.
    fn encoded(&self, input: &[Value]) -> Option<Value> {
        let run = self.inner.run_all(&[&self.call(Half::Encode, &input[0])]).ok()?;
        run.answers.into_iter().find(is_text)
    }

    /// What comes back when one process does both halves.
    fn decoded_in_one_process(&self, input: &[Value]) -> Option<Value> {
        let encode = self.call(Half::Encode, &input[0]);
        let decode = self.call(Half::Decode, &self.encoded(input)?);
        self.inner.run_all(&[&encode, &decode]).ok()?.answers.into_iter().nth(1)
    }
}

impl<R: Runner> Runner for RoundTrip<'_, R> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        if self.signature.kind != Kind::RoundTrip {
            return self.inner.run(inputs, enough);
        }
        let encodings: Vec<Args> =
            inputs.iter().map(|args| self.call(Half::Encode, &args[0])).collect();
        let mut encoded = self.run_calls(&encodings, &mut |index, answer| {
            progress::set(format!("encoding case {} of {}", index + 1, inputs.len()));
            !is_text(answer)
        })?;
        let not_text = encoded.answers.pop_if(|answer| !is_text(answer));

        let decodings: Vec<Args> =
            encoded.answers.iter().map(|text| self.call(Half::Decode, text)).collect();
        let mut decoded = Run::default();
        let mut was_enough = false;
        if !decodings.is_empty() {
            decoded = self.run_calls(&decodings, &mut |index, answer| {
                was_enough = enough(index, answer);
                was_enough
            })?;
        }
        for (cost, encoding) in decoded.costs.iter_mut().zip(&encoded.costs) {
            cost.call += encoding.call;
        }
        let most_printed = encoded.most_printed.max(decoded.most_printed);
        if was_enough || decoded.stop.is_some() || decodings.len() == inputs.len() {
            return Ok(Run { most_printed, ..decoded });
        }
        if let Some(found) = not_text {
            let name = self.name_of(Half::Encode);
            let answer = Value::Other(format!("{found} from {name}, which must return a string"));
            enough(decoded.answers.len(), &answer);
            decoded.answers.push(answer);
        }
        Ok(Run { answers: decoded.answers, most_printed, ..encoded })
    }

    fn locate(&self, input: &[Value]) -> Vec<usize> {
        if self.signature.kind != Kind::RoundTrip {
            return self.inner.locate(input);
        }
        match self.encoded(input) {
            Some(text) => self.inner.locate(&self.call(Half::Decode, &text)),
            None => self.inner.locate(&self.call(Half::Encode, &input[0])),
        }
    }

    fn needs_its_memory(&self, input: &[Value]) -> bool {
        self.signature.kind == Kind::RoundTrip
            && self.decoded_in_one_process(input).as_ref() == Some(&input[0])
    }
}

fn is_text(answer: &Value) -> bool {
    matches!(answer, Value::Text(_))
}
