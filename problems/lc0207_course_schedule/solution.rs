use super::Solution;

#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    OnPath,
    Done,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        fn can_take(course: usize, needs: &[Vec<usize>], state: &mut [State]) -> bool {
            if state[course] != State::New {
                return state[course] == State::Done;
            }
            state[course] = State::OnPath;
            if !needs[course].iter().all(|&first| can_take(first, needs, state)) {
                return false;
            }
            state[course] = State::Done;
            true
        }
        let n = num_courses as usize;
        let mut needs = vec![Vec::new(); n];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut state = vec![State::New; n];
        (0..n).all(|course| can_take(course, &needs, &mut state))
    }
}
