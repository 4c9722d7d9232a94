//! Wrong versions of LC 22. The note gives the reason for each.

/// Limits both kinds of bracket in the same way.
pub fn closes_before_opening(n: i32) -> Vec<String> {
    // Wrong: a closing bracket needs an open one.
    generate(n, |opened, _| opened < n, |_, closed| closed < n)
}

/// Joins the two choices with `elif`.
pub fn closes_only_when_it_must(n: i32) -> Vec<String> {
    // Wrong: where both are allowed, both must be tried.
    generate(n, |opened, _| opened < n, |opened, closed| opened == n && closed < opened)
}

/// Relies on the length to end the string.
pub fn opens_without_a_limit(n: i32) -> Vec<String> {
    // Wrong: after n opening brackets there is no room to close another.
    generate(n, |_, _| true, |opened, closed| closed < opened)
}

/// The solution's search, with its two conditions on the counts of opened and closed brackets.
fn generate(
    n: i32,
    may_open: impl Fn(i32, i32) -> bool,
    may_close: impl Fn(i32, i32) -> bool,
) -> Vec<String> {
    let mut all = Vec::new();
    let mut calls = vec![(String::new(), 0, 0)];
    while let Some((path, opened, closed)) = calls.pop() {
        if opened + closed == 2 * n {
            all.push(path);
            continue;
        }
        if may_close(opened, closed) {
            calls.push((format!("{path})"), opened, closed + 1));
        }
        if may_open(opened, closed) {
            calls.push((format!("{path}("), opened + 1, closed));
        }
    }
    all
}
