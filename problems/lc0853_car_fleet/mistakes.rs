//! Wrong versions of LC 853. The note gives the reason for each.

/// Divides as integers.
pub fn times_rounded_down(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
    let mut stack: Vec<f64> = Vec::new();
    for time in times(target, position, speed) {
        let time = time.floor(); // Wrong: different times become equal.
        if stack.last().is_none_or(|&ahead| time > ahead) {
            stack.push(time);
        }
    }
    stack.len() as i32
}

/// Merges only a car that would arrive strictly earlier.
pub fn tie_is_a_new_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
    let mut stack: Vec<f64> = Vec::new();
    for time in times(target, position, speed) {
        // Wrong: cars that meet at the target are one fleet.
        if stack.last().is_none_or(|&ahead| time >= ahead) {
            stack.push(time);
        }
    }
    stack.len() as i32
}

/// Counts the cars that are slower to arrive than the next one.
pub fn compares_with_the_next_car(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
    let mut fleets = 0;
    let mut ahead = 0.0;
    for time in times(target, position, speed) {
        fleets += i32::from(time > ahead);
        ahead = time; // Wrong: a car that has joined a fleet arrives at the fleet's time.
    }
    fleets
}

/// When each car would arrive alone, the nearest to the target first.
fn times(target: i32, position: Vec<i32>, speed: Vec<i32>) -> Vec<f64> {
    let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
    cars.sort_unstable();
    cars.iter().rev().map(|&(start, speed)| f64::from(target - start) / f64::from(speed)).collect()
}
