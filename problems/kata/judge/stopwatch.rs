//! Times a running process without the wall clock, so that a pause or a busy machine costs it
//! nothing.
//!
//! Linux says how much CPU time the process has used, and whether it is asleep. Time asleep is
//! counted in our own polls, and we make none while we are stopped.

use std::time::Duration;
use std::{fs, thread};

use super::progress;

const POLL: Duration = Duration::from_millis(1);
const POLLS_PER_LOOK: u32 = 20;
/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// Where there is no `/proc`, a process that waits its turn cannot be told from one that sleeps.
const POLLS_PER_BLIND_POLL: u32 = 3;

pub struct Stopwatch {
    pid: u32,
    polls: u32,
    /// The CPU time at the first look since the start.
    first_cpu: Option<Duration>,
    working: Duration,
    asleep: Duration,
    resident_bytes: usize,
}

impl Stopwatch {
    pub fn start(pid: u32) -> Self {
        Self {
            pid,
            polls: 0,
            first_cpu: None,
            working: Duration::ZERO,
            asleep: Duration::ZERO,
            resident_bytes: 0,
        }
    }

    pub fn restart(&mut self) {
        *self = Self::start(self.pid);
    }

    /// Lets the process run for a moment. It fails if the check has been called off.
    pub fn wait(&mut self) -> Result<(), String> {
        if progress::is_called_off() {
            return Err("the check was called off".into());
        }
        thread::sleep(POLL);
        self.polls += 1;
        if self.polls == POLLS_PER_LOOK {
            self.polls = 0;
            if self.look().is_none() {
                self.asleep += POLL * POLLS_PER_LOOK / POLLS_PER_BLIND_POLL;
            }
        }
        Ok(())
    }

    /// The time spent working or the time spent asleep, whichever is longer.
    pub fn elapsed(&self) -> Duration {
        self.working.max(self.asleep)
    }

    /// The memory that the process had touched at the last look.
    pub fn resident_bytes(&self) -> usize {
        self.resident_bytes
    }

    fn look(&mut self) -> Option<()> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid)).ok()?;
        let resident_kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        self.resident_bytes =
            resident_kib?.trim_end_matches("kB").trim().parse::<usize>().ok()? << 10;

        let cpu = Stat::read(&format!("/proc/{}", self.pid))?.cpu;
        self.working = cpu.saturating_sub(*self.first_cpu.get_or_insert(cpu));

        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).ok()?.flatten();
        let mut stats = threads.filter_map(|thread| Stat::read(thread.path().to_str()?));
        if stats.all(|stat| stat.is_asleep) {
            self.asleep += POLL * POLLS_PER_LOOK;
        }
        Some(())
    }
}

/// What Linux says of a process or a thread.
struct Stat {
    /// One that is stopped, or that waits for a processor or the disk, is not asleep.
    is_asleep: bool,
    cpu: Duration,
}

impl Stat {
    fn read(folder: &str) -> Option<Self> {
        let text = fs::read_to_string(format!("{folder}/stat")).ok()?;
        let (_name, rest) = text.rsplit_once(") ")?;
        let fields: Vec<&str> = rest.split(' ').collect();
        let user_ticks: u32 = fields.get(11)?.parse().ok()?;
        let system_ticks: u32 = fields.get(12)?.parse().ok()?;
        Some(Self { is_asleep: fields[0] == "S", cpu: TICK * (user_ticks + system_ticks) })
    }
}
