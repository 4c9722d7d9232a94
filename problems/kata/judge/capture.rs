//! Follows what a running harness writes: its answers, and the end of what it prints.

use std::fs::File;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

const TAIL_BYTES: usize = 16 << 10;
const CHUNK_BYTES: usize = 64 << 10;
/// What a harness prints before each call.
const NEXT_CASE: &[u8] = b"\x1ekata\x1e";
const NAP: Duration = Duration::from_millis(1);
/// A process that the attempt started could hold the pipe open for ever.
const MOST_NAPS_UNTIL_CLOSED: usize = 500;
/// After a read shorter than this, more is left to gather, so that each print need not wake us.
const TRICKLE_BYTES: usize = 4 << 10;

/// The complete lines of a file that is still being written.
pub struct Lines {
    file: io::Take<File>,
    unfinished: Vec<u8>,
}

impl Lines {
    /// It never reads past `max_bytes`, however fast the file grows.
    pub fn new(file: File, max_bytes: usize) -> Self {
        Self { file: file.take(max_bytes as u64), unfinished: Vec::new() }
    }

    pub fn fresh(&mut self) -> io::Result<Vec<String>> {
        self.file.read_to_end(&mut self.unfinished)?;
        let end = self.unfinished.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let lines =
            String::from_utf8_lossy(&self.unfinished[..end]).lines().map(String::from).collect();
        self.unfinished.drain(..end);
        Ok(lines)
    }

    pub fn is_full(&self) -> bool {
        self.file.limit() == 0
    }
}

pub struct Printed {
    /// The end of what the last call printed.
    pub tail: String,
    /// How much the last call printed.
    pub bytes: usize,
    /// The most that any call printed.
    pub most_bytes: usize,
}

#[derive(Default)]
struct Tail {
    /// The end of what the current call has printed.
    kept: Vec<u8>,
    bytes: usize,
    most_bytes: usize,
}

impl Tail {
    fn push(&mut self, chunk: &[u8]) {
        let unsearched = self.kept.len().saturating_sub(NEXT_CASE.len());
        self.kept.extend_from_slice(chunk);
        self.bytes += chunk.len();
        let fresh = &self.kept[unsearched..];
        if fresh.contains(&NEXT_CASE[0])
            && let Some(at) = fresh.windows(NEXT_CASE.len()).rposition(|bytes| bytes == NEXT_CASE)
        {
            self.kept.drain(..unsearched + at + NEXT_CASE.len());
            self.bytes = self.kept.len();
        }
        self.most_bytes = self.most_bytes.max(self.bytes);
        self.kept.drain(..self.kept.len().saturating_sub(TAIL_BYTES));
    }
}

/// Empties the pipe on a thread of its own, so that printing never blocks.
pub struct Drain {
    tail: Arc<Mutex<Tail>>,
    max_bytes: usize,
    closed: mpsc::Receiver<()>,
}

impl Drain {
    /// It reads no more once a call has printed over `max_bytes`.
    pub fn start(mut pipe: io::PipeReader, max_bytes: usize) -> Self {
        let tail = Arc::<Mutex<Tail>>::default();
        let shared = Arc::clone(&tail);
        let (open, closed) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = vec![0; CHUNK_BYTES];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                locked(&shared).push(&chunk[..length]);
                if locked(&shared).bytes > max_bytes {
                    break;
                }
                if length < TRICKLE_BYTES {
                    thread::sleep(NAP);
                }
            }
            drop(open);
        });
        Self { tail, max_bytes, closed }
    }

    pub fn is_flooded(&self) -> bool {
        locked(&self.tail).bytes > self.max_bytes
    }

    pub fn finish(self) -> Printed {
        // Many short waits, since a pause of the machine would use up one long one.
        for _ in 0..MOST_NAPS_UNTIL_CLOSED {
            if self.closed.recv_timeout(NAP) != Err(mpsc::RecvTimeoutError::Timeout) {
                break;
            }
        }
        let tail = locked(&self.tail);
        Printed {
            tail: String::from_utf8_lossy(&tail.kept).into_owned(),
            bytes: tail.bytes,
            most_bytes: tail.most_bytes,
        }
    }
}

fn locked(tail: &Mutex<Tail>) -> MutexGuard<'_, Tail> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}
