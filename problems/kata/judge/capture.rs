//! Follows what a running harness writes: its answers, and the end of what it prints.

use std::fs::File;
use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

const TAIL_BYTES: usize = 16 << 10;
/// What a harness prints before each call.
const NEXT_CASE: &[u8] = b"\x1ekata\x1e";

/// The complete lines of a file that is still being written.
pub struct Lines {
    file: File,
    unfinished: Vec<u8>,
    pub total: usize,
}

impl Lines {
    pub fn new(file: File) -> Self {
        Self { file, unfinished: Vec::new(), total: 0 }
    }

    /// Never reads past `max_total` bytes in all, however fast the file grows.
    pub fn fresh(&mut self, max_total: usize) -> io::Result<Vec<String>> {
        let room = (max_total - self.total) as u64;
        self.total += (&self.file).take(room).read_to_end(&mut self.unfinished)?;
        let end = self.unfinished.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let lines =
            String::from_utf8_lossy(&self.unfinished[..end]).lines().map(String::from).collect();
        self.unfinished.drain(..end);
        Ok(lines)
    }
}

/// The end of what the current call has printed, and how much that is in all.
#[derive(Default)]
struct Tail {
    bytes: Vec<u8>,
    total: usize,
}

impl Tail {
    fn push(&mut self, chunk: &[u8]) {
        let unsearched = self.bytes.len().saturating_sub(NEXT_CASE.len());
        self.bytes.extend_from_slice(chunk);
        self.total += chunk.len();
        let fresh = &self.bytes[unsearched..];
        if fresh.contains(&NEXT_CASE[0])
            && let Some(at) = fresh.windows(NEXT_CASE.len()).rposition(|bytes| bytes == NEXT_CASE)
        {
            self.bytes.drain(..unsearched + at + NEXT_CASE.len());
            self.total = self.bytes.len();
        }
        self.bytes.drain(..self.bytes.len().saturating_sub(TAIL_BYTES));
    }
}

/// Empties the pipe on a thread of its own, so that printing never blocks.
pub struct Drain {
    tail: Arc<Mutex<Tail>>,
    closed: mpsc::Receiver<()>,
}

impl Drain {
    pub fn start(mut pipe: io::PipeReader) -> Self {
        let (tail, (open, closed)) = (Arc::<Mutex<Tail>>::default(), mpsc::channel());
        let shared = Arc::clone(&tail);
        thread::spawn(move || {
            let mut chunk = vec![0; 64 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).push(&chunk[..length]);
            }
            drop(open);
        });
        Self { tail, closed }
    }

    /// Bytes printed by the current call.
    pub fn total(&self) -> usize {
        self.tail().total
    }

    fn tail(&self) -> MutexGuard<'_, Tail> {
        self.tail.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn finish(self) -> String {
        // A process that the attempt started could hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        String::from_utf8_lossy(&self.tail().bytes).into_owned()
    }
}
