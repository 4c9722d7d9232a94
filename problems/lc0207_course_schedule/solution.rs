use super::Solution;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unvisited,
    Visiting,
    Done,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        fn dfs(course: usize, graph: &[Vec<usize>], state: &mut [State]) -> bool {
            if state[course] != State::Unvisited {
                return state[course] == State::Done;
            }
            state[course] = State::Visiting;
            if !graph[course].iter().all(|&next| dfs(next, graph, state)) {
                return false;
            }
            state[course] = State::Done;
            true
        }
        let n = num_courses as usize;
        let mut graph = vec![Vec::new(); n];
        for pair in &prerequisites {
            graph[pair[1] as usize].push(pair[0] as usize);
        }
        let mut state = vec![State::Unvisited; n];
        (0..n).all(|course| dfs(course, &graph, &mut state))
    }
}
