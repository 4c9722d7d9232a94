//! Wrong versions of LC 981. The note gives the reason for each.

type History = [(i32, String)];

/// The solution, with the module's own `find` for the search in a key's history.
macro_rules! time_map {
    () => {
        pub struct TimeMap(std::collections::HashMap<String, Vec<(i32, String)>>);

        impl TimeMap {
            pub fn new() -> Self {
                Self(Default::default())
            }

            pub fn set(&mut self, key: String, value: String, timestamp: i32) {
                self.0.entry(key).or_default().push((timestamp, value));
            }

            pub fn get(&self, key: String, timestamp: i32) -> String {
                let Some(history) = self.0.get(&key) else { return String::new() };
                find(history, timestamp).map_or(String::new(), |at| history[at].1.clone())
            }
        }
    };
}

/// Takes the last entry that is strictly earlier.
pub mod excludes_the_same_time {
    time_map!();

    fn find(history: &super::History, timestamp: i32) -> Option<usize> {
        // Wrong: an entry at this very time counts.
        history.partition_point(|entry| entry.0 < timestamp).checked_sub(1)
    }
}

/// Steps back from the boundary without a check, in a language where index -1 is the last item.
pub mod index_wraps_around {
    time_map!();

    fn find(history: &super::History, timestamp: i32) -> Option<usize> {
        let left = history.partition_point(|entry| entry.0 <= timestamp);
        Some((left + history.len() - 1) % history.len()) // Wrong: nothing is before the first.
    }
}

/// Answers only at the times of the sets.
pub mod needs_the_exact_time {
    time_map!();

    fn find(history: &super::History, timestamp: i32) -> Option<usize> {
        // Wrong: a value lasts until the next set.
        history.binary_search_by_key(&timestamp, |entry| entry.0).ok()
    }
}

/// Reads back from the newest entry.
pub mod scans_the_history {
    time_map!();

    fn find(history: &super::History, timestamp: i32) -> Option<usize> {
        // Wrong: a question about an early time reads the whole history.
        history.iter().rposition(|entry| {
            crate::kata::prelude::step();
            entry.0 <= timestamp
        })
    }
}
