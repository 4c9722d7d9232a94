//! Time is the attempt's own CPU time, and Accepted means that every case ran.

use super::learner::{Learner, python_174, rust_174};
use crate::files::has_python;

const TINY_CASE: &str = "174 --input [[0]]";

/// Python that works for this much CPU time, in a `for` loop.
fn busy_for(seconds: f64) -> String {
    format!(
        "import time; end = time.process_time() + {seconds}; \
         any(time.process_time() > end for _ in range(10**12))"
    )
}

/// A right attempt at 70, which has 45 legal inputs, that does `first` at line 3.
fn python_70(first: &str) -> String {
    format!(
        "class Solution:
    def climbStairs(self, n):
        {first}
        return sum(comb(n - twos, twos) for twos in range(n // 2 + 1))
"
    )
}

#[test]
fn an_attempt_that_is_slow_on_every_case_runs_them_all() {
    if has_python() {
        // The 45 cases take 13 seconds together.
        let learner = Learner::new();
        let counted = format!("open({:?}, 'a').write(f'{{n}} ')", learner.root.join("ran"));
        let source = python_70(&format!("{counted}; {}", busy_for(0.29)));
        learner.check("70", "a.py", &source).is(0, &["Accepted"]);
        let ran = learner.open("ran");
        let mut inputs: Vec<u32> = ran.split_whitespace().map(|n| n.parse().unwrap()).collect();
        inputs.sort_unstable();
        inputs.dedup();
        assert_eq!(inputs, Vec::from_iter(1..=45));
    }
}

#[test]
fn large_cases_that_nearly_run_out_of_time_share_twice_the_limit() {
    if has_python() {
        let source = python_174(&format!("if len(dungeon) > 100: {}", busy_for(0.6)));
        Learner::new()
            .check("174 --time-limit 1", "a.py", &source)
            .is(1, &["The large cases together took more than 2 s"]);
    }
}

#[test]
fn an_endless_loop_on_a_tiny_input_gets_two_seconds() {
    if has_python() {
        let sample = "lc0033__wrong__endless_on_tiny_input.py";
        Learner::new()
            .on_sample("check", "faults", sample)
            .is(1, &["Time Limit Exceeded", "within 2 s", ".py:4 while lo <= hi"]);
    }
}

#[test]
fn an_endless_loop_that_keeps_what_it_makes_gets_two_seconds() {
    if has_python() {
        let first =
            "seen = []\n        while n == 3: seen.append([0] * 9) if sum(range(99)) else 0";
        Learner::new().check("70", "a.py", &python_70(first)).is(1, &["within 2 s", "a.py:4"]);
    }
}

#[test]
fn a_limit_that_is_given_holds_for_tiny_inputs_too() {
    if has_python() {
        let first = "import time\n        while time.process_time() < 2.4: pass";
        Learner::new()
            .check(&format!("{TINY_CASE} --time-limit 9"), "a.py", &python_174(first))
            .is(0, &["Accepted"]);
    }
}

#[test]
fn slow_code_that_ends_gets_the_whole_limit_on_a_tiny_input() {
    if has_python() {
        Learner::new().check(TINY_CASE, "a.py", &python_174(&busy_for(2.3))).is(0, &["Accepted"]);
    }
}

#[test]
fn a_table_may_be_filled_while_loading_or_in_a_call() {
    if has_python() {
        let learner = Learner::new();
        let in_a_call = "import time; table = [0] * 10**6\n        \
            while time.process_time() < 2.4: table[n] += 1";
        learner.check("70", "a.py", &python_70(in_a_call)).is(0, &["Accepted"]);
        let past_a_guard = format!("if n < 3: return n\n        {in_a_call}");
        learner.check("70", "a.py", &python_70(&past_a_guard)).is(0, &["Accepted"]);
        let loading = "import time\nwhile time.process_time() < 2.4: pass\n".to_string();
        learner.check("70", "b.py", &(loading + &python_70("pass"))).is(0, &["Accepted"]);
    }
}

#[test]
fn python_cannot_catch_or_ignore_the_time_limit() {
    if has_python() {
        let catches = "while True:\n            try:\n                while True: pass\n            \
            except BaseException: pass";
        let disarms =
            "import signal; signal.setitimer(signal.ITIMER_PROF, 0)\n        while 1: pass";
        for first in [catches, disarms] {
            Learner::new()
                .check(&format!("{TINY_CASE} --time-limit 0.2"), "a.py", &python_174(first))
                .is(1, &["Time Limit Exceeded", "within 0.2 s"]);
        }
    }
}

#[test]
fn code_that_sleeps_or_blocks_runs_out_of_time() {
    let learner = Learner::new();
    let words = format!("{TINY_CASE} --time-limit 0.2");
    let parked = rust_174("loop { std::thread::park(); }");
    learner.check(&words, "a.rs", &parked).is(1, &["Time Limit Exceeded"]);
    if has_python() {
        let napping = python_174("import time; print('in')\n        while True: time.sleep(0.01)");
        learner.check(&words, "a.py", &napping).is(1, &["Time Limit Exceeded", "It printed: in"]);
    }
}

#[test]
fn the_large_cases_of_494_share_one_limit() {
    if has_python() {
        let source = format!(
            "class Solution:
    def findTargetSumWays(self, nums, target):
        if len(nums) == 20: {}
        ways = Counter([0])
        for number in nums:
            plus = Counter({{total + number: n for total, n in ways.items()}})
            ways = plus + Counter({{total - number: n for total, n in ways.items()}})
        return ways[target]
",
            busy_for(0.3)
        );
        Learner::new()
            .check("494 --time-limit 1", "a.py", &source)
            .is(1, &["The large cases together took more than 1 s"]);
    }
}

#[cfg(target_os = "linux")]
mod pausing {
    use std::process::Command;
    use std::thread;
    use std::time::Duration;

    use crate::learner::{Learner, eventually, finish, rust_174};

    fn signal(name: &str, pids: &[String]) {
        let kill = format!("kill -{name} {}", pids.join(" "));
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Pauses a check for longer than its time limit, in the middle of its first case.
    fn assert_accepted_after_a_pause(pauses_the_attempt: bool) {
        let learner = Learner::new();
        let pid_file = learner.root.join("pid");
        let resumed = learner.root.join("resumed");
        let first = format!(
            "if !std::fs::exists({resumed:?}).unwrap() {{
                std::fs::write({pid_file:?}, format!(\"{{}}\\n\", std::process::id()));
                while !std::fs::exists({resumed:?}).unwrap() {{
                    std::thread::sleep(std::time::Duration::from_millis(5));
                }}
            }}"
        );
        learner.save("a.rs", rust_174(&first).as_bytes());
        let screen = std::fs::File::create(learner.root.join("screen")).unwrap();
        let mut command = learner.command("check 174 a.rs --time-limit 1");
        let kata = command.stdout(screen).spawn().unwrap();
        assert!(eventually(&mut || pid_file.exists() && learner.open("pid").ends_with('\n')));

        let mut pids = vec![kata.id().to_string()];
        if pauses_the_attempt {
            pids.push(learner.open("pid").trim().into());
        }
        signal("STOP", &pids);
        thread::sleep(Duration::from_millis(1500));
        signal("CONT", &pids);
        // The judge now sees the call still going, 1.5 s by the wall clock after it began.
        thread::sleep(Duration::from_millis(100));
        learner.save("resumed", b"");
        assert_eq!(finish(kata), 0, "{}", learner.open("screen"));
    }

    #[test]
    fn a_pause_of_the_machine_changes_no_verdict() {
        assert_accepted_after_a_pause(true);
    }

    #[test]
    fn a_pause_of_kata_alone_changes_no_verdict() {
        assert_accepted_after_a_pause(false);
    }
}
