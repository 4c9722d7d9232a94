//! The marks in a line of the learner's prose. Where a mark could be arithmetic or code, it stays.

const BOLD: &str = "**";

#[derive(Debug, PartialEq)]
pub enum Run<'a> {
    Text(&'a str),
    Code(&'a str),
}

/// The line as it is read: without the marks for bold, and with its code set apart.
pub fn runs(line: &str) -> Vec<Run<'_>> {
    let mut runs = Vec::new();
    let code = code_spans(line);
    let mut marks: Vec<(usize, usize)> = code.clone();
    marks.extend(bold_marks(line, &code).into_iter().map(|at| (at, at + BOLD.len())));
    marks.sort();
    let mut done = 0;
    for (start, end) in marks {
        runs.push(Run::Text(&line[done..start]));
        if line[start..].starts_with('`') {
            runs.push(Run::Code(&line[start + 1..end - 1]));
        }
        done = end;
    }
    runs.push(Run::Text(&line[done..]));
    runs.retain(|run| *run != Run::Text(""));
    runs
}

pub fn unmarked(line: &str) -> String {
    runs(line).into_iter().map(|(Run::Text(text) | Run::Code(text))| text).collect()
}

/// Where each `code span` starts and ends. A line with a stray or a doubled backtick has none.
fn code_spans(line: &str) -> Vec<(usize, usize)> {
    let ticks: Vec<usize> = line.match_indices('`').map(|(at, _)| at).collect();
    match ticks.as_chunks() {
        (pairs, []) if !line.contains("``") => {
            pairs.iter().map(|&[open, close]| (open, close + 1)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_within(spans: &[(usize, usize)], at: usize) -> bool {
    let next = spans.partition_point(|&(_, end)| end <= at);
    spans.get(next).is_some_and(|&(start, _)| start <= at)
}

/// Where the stars are that open and close bold text.
fn bold_marks(line: &str, code: &[(usize, usize)]) -> Vec<usize> {
    let mut marks = Vec::new();
    let mut open = None;
    for (at, _) in line.match_indices(BOLD).filter(|&(at, _)| !is_within(code, at)) {
        let before = line[..at].chars().next_back().unwrap_or(' ');
        let after = line[at + BOLD.len()..].chars().next().unwrap_or(' ');
        match open {
            Some(start) if closes_bold(before, after) => {
                marks.extend([start, at]);
                open = None;
            }
            _ if opens_bold(before, after) => open = Some(at),
            _ => {}
        }
    }
    marks
}

/// Not as in `a**b` or `a ** b`.
fn opens_bold(before: char, after: char) -> bool {
    let follows_operand = before.is_ascii_alphanumeric() || ")]".contains(before);
    !follows_operand && (after.is_alphanumeric() || after == '`')
}

/// Not as in `3 **m`, `g(**b)` or `n**2`.
fn closes_bold(before: char, after: char) -> bool {
    let ends_label = ":：".contains(before);
    let has_operand = after.is_ascii_alphanumeric() || "(_".contains(after);
    ends_label || !has_operand && !before.is_whitespace() && !"([{".contains(before)
}

/// The line without what only a site would read: its shortcodes and comments, and where links lead.
pub fn without_site_markup(line: &str) -> String {
    if !line.contains("](") && !line.contains('{') && !line.contains("<!") {
        return line.into();
    }
    let code = code_spans(line);
    let mut text = String::new();
    let mut at = 0;
    while let Some(letter) = line[at..].chars().next() {
        let markup = if is_within(&code, at) { None } else { site_markup(&line[at..]) };
        if let Some((words, length)) = markup {
            text += words;
            at += length;
        } else {
            text.push(letter);
            at += letter.len_utf8();
        }
    }
    text
}

/// The words to keep of the markup that starts `text`, and its length.
fn site_markup(text: &str) -> Option<(&str, usize)> {
    /// No markup is longer, and looking further would make a long line slow.
    const REACH: usize = 500;
    if !text.starts_with(['{', '<', '[', '!']) {
        return None;
    }
    let end = text.char_indices().nth(REACH).map_or(text.len(), |(at, _)| at);
    let text = &text[..end];
    for (open, close) in [("{{<", ">}}"), ("{{%", "%}}"), ("{%", "%}"), ("<!--", "-->")] {
        if let Some(rest) = text.strip_prefix(open) {
            return Some(("", open.len() + rest.find(close)? + close.len()));
        }
    }
    let link = text.strip_prefix('!').unwrap_or(text).strip_prefix('[')?;
    let (words, rest) = link.split_once(']')?;
    let (target, after) = rest.strip_prefix('(')?.split_once(')')?;
    is_address(target).then_some((words, text.len() - after.len()))
}

/// Not as in `f[i](j)`.
fn is_address(target: &str) -> bool {
    ["{{", "{%", "http://", "https://", "/", "./", "../", "#"]
        .iter()
        .any(|start| target.starts_with(start))
        || [".md", ".html", ".png", ".jpg", ".gif", ".svg"].iter().any(|end| target.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::{unmarked, without_site_markup};

    #[test]
    fn only_bold_loses_its_stars() {
        for kept in
            ["2 **n + 3 **m", "f(**a) then g(**b)", "a**2 + b**2", "**a, **b", "2 ** 3 ** 4"]
        {
            assert_eq!(unmarked(kept), kept);
        }
        for (line, read) in [
            ("**O(n**2)** is slow", "O(n**2) is slow"),
            ("**狀態：**最少血量，**不是**最多", "狀態：最少血量，不是最多"),
            ("**Use `a**b`** and `**kw**`", "Use a**b and **kw**"),
            ("2 **n is **big**", "2 **n is big"),
            ("a stray ` stays", "a stray ` stays"),
        ] {
            assert_eq!(unmarked(line), read);
        }
    }

    #[test]
    fn a_link_keeps_its_words_and_an_index_is_no_link() {
        for (line, read) in [
            ("see [994]({{< relref \"a.md\" >}}).", "see 994."),
            ("{{% note %}}mind 0{{% /note %}}<!--more-->", "mind 0"),
            ("[docs](https://a.example/b) ![grid](grid.png)", "docs grid"),
            ("f[i](j) `{{< kept >}}` {{1, 2}}", "f[i](j) `{{< kept >}}` {{1, 2}}"),
        ] {
            assert_eq!(without_site_markup(line), read);
        }
    }
}
