//! `kata add`: the learner's own notes, in the forms in which they are kept.

use super::cards::in_deck;
use super::learner::{Learner, Screen};
use crate::files::{in_repository, read};

const SAMPLES: &str = "tests/fixtures/own-notes";
const COPY: &str = "home/notes/lc9001-day.md";

pub fn adding(name: &str, note: &str) -> Learner {
    let learner = Learner::new();
    learner.save(name, note.as_bytes());
    learner.kata(&format!("add {name}")).is(0, &["Added 1 note"]);
    learner
}

pub fn back(learner: &Learner, id: &str) -> String {
    in_deck(&learner.kata("export anki").text, id)[1].clone()
}

#[test]
fn a_folder_comes_in_with_a_report_for_each_file() {
    let learner = Learner::new();
    let screen = learner.run(learner.command("add --check").arg(in_repository(SAMPLES)), "");
    screen.is(
        0,
        &[
            "Added 64 Minimum Path Sum",
            "5 cards: state, transition, complexity, common-mistakes, pattern",
            "Solution: Accepted",
            "Added 45 Jump Game II",
            "Left out: Meta Data",
            "another problem or topic: Problem 2 - Timed Re-solve: LC 55, Topic - Connection Pools",
            "7 cards: state, base-case, transition, complexity, common-mistakes, spoken-explanation",
            "Added 3 notes",
        ],
    );
    assert!(!learner.root.join("home/log.tsv").exists(), "a note's solution is not a try");
    assert_eq!(
        learner.open("home/notes/lc0740-leetcode-740.md"),
        read(format!("{SAMPLES}/leetcode-740.md"))
    );

    let deck = learner.kata("export anki");
    deck.lacks(&["sizing the pool", "without the count", "add the lesser child"]);
    let mistakes = &in_deck(&deck.text, "lc0740/common-mistakes")[1];
    assert!(mistakes.contains("repeated value only once") && mistakes.contains("少算了最大的數"));
    assert!(in_deck(&deck.text, "lc0064/complexity")[1].contains("時間 O(mn)"));
    assert!(in_deck(&deck.text, "lc0064/common-mistakes")[1].contains("zero<br>base case"));
    let [front, back, _] = in_deck(&deck.text, "lc0064/pattern");
    assert!(
        !front.contains("64") && back.contains("cheapest walk") && back.contains("road behind")
    );

    learner.kata("list").is(0, &["+ 64 Minimum", "+ 740 Delete and", "medium"]);
    learner.kata("show 740").is(0, &["Base Case", "dp[0] = dp[1] = 0", "two_back"]);
    learner.kata("show delete-and-earn base").is(0, &["no value is below"]).lacks(&["two_back"]);
    learner.kata("show 64 state").is(0, &["dp[r][c]", "Your note", "least paid"]);
    learner.kata("show 64 mine").is(0, &["least paid"]).lacks(&["dp[r][c]"]);
    learner.kata("review --list").is(0, &["lc0064/state new"]).lacks(&["lc0174/"]);
    learner
        .typing("review 64 --lang zh", "\nq\n")
        .is(0, &["你的筆記 toll[r][c] = least paid", "本題筆記", "dp[r][c]"]);
    for command in ["start 740", "check 740", "trace 740"] {
        learner.kata(command).is(2, &["only in your notes", "kata new 740 delete-and-earn"]);
    }
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_cards() {
    let sample = read(format!("{SAMPLES}/leetcode-740.md"));
    let deck_of = |bytes: &[u8]| {
        let learner = Learner::new();
        learner.save("note.md", bytes);
        learner.kata("add note.md").is(0, &["7 cards"]);
        learner.kata("export anki").text
    };
    let (expected, marked) = (deck_of(sample.as_bytes()), format!("\u{FEFF}{sample}"));
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let text = [
        marked.replace('\n', "\r\n"),
        sample.replace('\n', "\r"),
        sample.replace("## ", "##\u{3000}"),
    ];
    for saved in text.map(String::into_bytes).into_iter().chain([utf_16]) {
        assert!(deck_of(&saved) == expected);
    }
}

#[test]
fn the_problem_is_found_by_title_link_or_file_name() {
    for (name, opening, title) in [
        ("a.md", "# 221. Maximal Square", "221 Maximal Square"),
        ("a.md", "# Dungeon Game", "174 Dungeon Game"),
        ("a.md", "+++\ntitle = 'LC＃120'\n+++", "120 Triangle"),
        ("a.txt", "See https://leetcode.cn/problems/unique-paths-ii/description/", "63 Unique"),
        (
            "a.md",
            "# Day 3\n[9001. Far Away](https://leetcode.com/problems/far-away/)",
            "9001 far away",
        ),
        ("0931-falling.md", "", "931 Minimum"),
        ("lc9002_long_road.md", "", "9002 long road"),
        ("maximal-square/index.md", "", "221 Maximal"),
        ("2026-06-30.md", "# Day 31\n## Problem 1 - LC 9003 Short Cut", "9003 Short Cut"),
    ] {
        let learner = Learner::new();
        learner.save(name, format!("{opening}\n\n### State\nsomething\n").as_bytes());
        learner.kata(&format!("add {name}")).is(0, &[&format!("Added {title}"), "1 card: state"]);
    }
}

#[test]
fn headings_have_kin_in_both_languages() {
    let note = "LC 9001 Far Away\n\n解題思路：\nby halves\n\n**狀態定義**\nspan\n\n\
        2. Recurrence Relation\n---\nhalve it\n\n### Why Halving Is Correct\nnothing is lost\n\n\
        ###### 🧱 初始條件\none\n\n## Time & Space Complexity\n### Time\nlog n\n\n\
        ## Pitfalls\n### Base case\nforgot it\n\n## 面試口說整理\nI halve it.\n";
    let learner = adding("day.md", note);
    for (key, text) in [
        ("pattern", "by halves"),
        ("state", "span"),
        ("transition", "nothing is lost"),
        ("base-case", ">one<"),
        ("complexity", "Time:<br>log n"),
        ("common-mistakes", "Base case:<br>forgot it"),
        ("spoken-explanation", "I halve it."),
    ] {
        assert!(back(&learner, &format!("lc9001/{key}")).contains(text), "{key}");
    }
}

#[test]
fn text_that_runs_on_makes_no_cards_until_the_note_returns() {
    for run_on in [
        "## LC 55 Jump Game\n## State\nSTRAY",
        "## Problem 2 - Something Else\n### Transition\nSTRAY",
        "## Maximal Square\n## Transition\nSTRAY",
        "## Connection Pools\nbig\n## State\nSTRAY",
        "# Kafka\n## Complexity\nSTRAY",
        "主題：資料庫索引\n\n常見錯誤\nSTRAY",
        "## Compared with LC 64\n### State\nSTRAY",
    ] {
        let back_again = "## Back to LC 9001\n### Base Case\nreturned";
        let note = format!("# LC 9001 Far Away\n## State\nours\n\n{run_on}\n\n{back_again}\n");
        let learner = adding("day.md", &note);
        learner.kata("export anki").is(0, &[">ours<", "returned"]).lacks(&["STRAY"]);
    }
    for aside in ["Compared with LC 64", "Pitfalls (see LC 64)"] {
        let note = format!("# LC 9001\n## {aside}\nalike\n## State\nours\n");
        assert!(back(&adding("day.md", &note), "lc9001/state").contains("ours"), "{aside}");
    }
}

#[test]
fn edits_count_at_once_and_are_never_lost() {
    let note = |state: &str| format!("# LC 9001 Far Away\n## State\n{state}\n");
    let learner = adding("day.md", &note("first"));
    learner.typing("review", "\n3\n").is(0, &["first", "Saved 1 grade"]);
    learner.save(COPY, b"# A new title\n## Core State / Invariant\nedited\n");
    assert!(back(&learner, "lc9001/state").contains("edited"));

    learner.save("moved.md", note("first").as_bytes());
    learner.kata("add day.md moved.md . home/notes").is(0, &["Unchanged", "Added 0 notes"]);
    assert!(learner.open(COPY).contains("edited"));

    learner.save("day.md", note("second").as_bytes());
    let kept = "home/archive/notes/lc9001-day/2026-12-25T070000.md";
    learner.kata("add day.md --replace").is(0, &["Updated", kept]);
    assert!(learner.open(kept).contains("edited"));
    let state = back(&learner, "lc9001/state");
    assert!(state.contains("second") && !state.contains("edited") && !state.contains("first"));
    learner.kata("review --list").lacks(&["lc9001/state"]);
}

#[test]
fn two_notes_on_one_problem_share_its_cards() {
    let learner = Learner::new();
    for folder in ["june", "july"] {
        learner
            .save(&format!("all/{folder}/9001.md"), format!("## State\nin {folder}\n").as_bytes());
    }
    learner.kata("add all").is(0, &["Added 2 notes"]);
    learner.kata("add all").is(0, &["Added 0 notes; 2 unchanged"]);
    let state = back(&learner, "lc9001/state");
    assert!(state.contains("in june") && state.contains("in july"), "{state}");
}

#[test]
fn a_wrong_solution_is_reported_with_a_way_to_see_why() {
    let code = crate::learner::python_174("pass").replace("max(1, min", "max(0, min");
    let learner = Learner::new();
    learner.save("n.md", format!("# LC 174\n## Solution\n```py\n{code}```\n").as_bytes());
    let screen = learner.kata("add n.md --check");
    screen.is(0, &["No cards", "Solution: Wrong Answer, likely missing_clamp"]);
    let hint = screen.text.lines().find_map(|line| line.split_once("See why: kata ")).unwrap().1;
    learner.kata(hint).is(1, &["Wrong Answer"]);
    learner.save("n.md", format!("# LC 174\n```\n{code}```\n").as_bytes());
    learner.kata("add n.md --no-check").is(0, &["Updated"]).lacks(&["Solution:"]);
}

#[test]
fn their_text_stays_text() {
    let text = "<b>x</b> a**2 + b**2 f[i](j) \"q\"\tend \x1b[2J [sound:a.mp3]";
    let learner = adding("day.md", &format!("# LC 9001 <i>\x1b[31m\n## State\n{text}\n"));
    for command in ["show 9001", "review 9001"] {
        learner.typing(command, "\n").is(0, &["<b>x</b> a**2 + b**2 f[i](j)"]).lacks(&["\x1b"]);
    }
    learner.kata("list").lacks(&["\x1b"]);
    let deck = learner.kata("export anki");
    deck.lacks(&["\x1b", "<i>", "\"", "[sound:"]);
    assert!(
        in_deck(&deck.text, "lc9001/state")[1].contains("&lt;b&gt;x&lt;/b&gt; a**2 + b**2 f[i](j)")
    );
}

#[test]
fn a_file_that_cannot_come_in_is_skipped_with_the_reason() {
    let learner = Learner::new();
    learner.save("all/64 things I learned.md", b"# 62. Introduction\n## State\nx\n");
    learner.save("all/lc62.md", &vec![b'x'; (1 << 20) + 1]);
    learner.save("all/lc63.txt", b"\xAA\xAC\xBA\x41");
    learner.save("all/lc64.md", b"\n");
    learner.save("all/link.md", b"https://leetcode.com/problems/far-away/");
    learner.kata("add all").is(
        2,
        &[
            "names no problem",
            "is over 1 MiB",
            "is empty",
            "save it as UTF-8",
            "far-away, but gives no number",
        ],
    );
    learner.save("all/lc9001.md", b"State: x");
    learner.kata("add all").is(0, &["1 card: state", "Added 1 note; 0 unchanged, 5 skipped"]);
    learner.kata("add nowhere.md all").is(2, &["1 unchanged", "cannot find nowhere.md"]);
    learner.kata("add").is(2, &["name a note"]);
    learner.save("home/notes/stray.md", b"nothing");
    learner.kata("list").is(0, &["warning: skipped the note home/notes/stray.md", "9001"]);
}

#[test]
fn a_thousand_notes_make_one_days_cards() {
    let (learner, sample) = (Learner::new(), read(format!("{SAMPLES}/leetcode-740.md")));
    for number in 5000..6000 {
        let note = sample.replace("740", &number.to_string());
        learner.save(&format!("all/{number}.md"), note.as_bytes());
    }
    learner.kata("add all").is(0, &["Added 1000 notes"]);
    learner.kata("review --list").is(0, &["10 cards"]);
    learner
        .kata("review --list --interview 2027-01-15 --minutes 30")
        .is(0, &["of your 30 min", "Will not fit"]);
}

#[test]
fn a_second_solution_is_not_another_topic() {
    let first = "# LC 9001 Far Away\n## State\nours\n## Example\ne\n## Complexity\nslow";
    for second in
        ["## Optimised version", "## 空間優化", "## 解法二", "## BFS", "## Solution 2\n### Go"]
    {
        let rest = "## Complexity\nfast\n## Common Mistakes\nparity";
        let learner = adding("day.md", &format!("{first}\n{second}\nx\n{rest}\n"));
        learner.kata("export anki").is(0, &["slow<br><br>fast", ">parity<"]);
    }
    let topic = "## Pitfalls\nours\n## Binary Search\nx\n## Pitfalls\nSTRAY";
    adding("day.md", &format!("{first}\n{topic}\n")).kata("export anki").lacks(&["STRAY"]);
}

/// What `add` says of a folder with a note for each title.
fn adding_titles(titles: &[&str]) -> Screen {
    let learner = Learner::new();
    for (name, title) in ('a'..).zip(titles) {
        learner.save(&format!("all/{name}.md"), format!("# {title}\n## 思路\nx\n").as_bytes());
    }
    learner.kata("add all")
}

#[test]
fn a_chapter_a_count_or_a_year_is_not_a_problem() {
    adding_titles(&[
        "1. Two Pointers",
        "1. 雙指標",
        "2. Sliding Window",
        "4. Load balancers",
        "第 3 週",
        "第 1 題",
        "Notes (2)",
        "Interviews (2026)",
        "30 days of code",
        "LeetCode 75 study plan\nhttps://leetcode.com/problems/two-sum/",
        "LeetCode 2026 目標",
        "Sliding Window\nhttps://leetcode.com/problems/minimum-window-substring/",
        "打家劫舍 III",
    ])
    .is(2, &["Added 0 notes", "a topic or a plan"]);
}

#[test]
fn a_title_has_many_forms() {
    for (title, added) in [
        ("第 739 題 每日溫度", "739 Daily"),
        ("力扣 739", "739 Daily"),
        ("每日溫度", "739 Daily"),
        ("每日氣溫 Daily Temperatures", "739 Daily"),
        ("[Medium] 739. Daily Temperatures", "739 Daily"),
        ("Daily Temperatures (739)", "739 Daily"),
        ("打家劫舍 II House Robber II", "213 House"),
        ("Far Away (9001)", "9001 Far Away"),
        ("【中等】第 9001 題：遠方", "9001 遠方"),
        ("1. 两数之和", "1 Two Sum"),
        ("2. Add Two Numbers", "2 Add Two"),
        ("LC 6 Linked lists", "6 Linked"),
        ("LC 494 目標和", "494 Target"),
        ("LeetCode 75 Sort Colors", "75 Sort"),
        ("Monday\n## LC 15 3Sum", "15 3Sum"),
    ] {
        adding_titles(&[title]).is(0, &[&format!("Added {added}"), "1 card: pattern"]);
    }
    adding_titles(&["Monday\n## LC 15 3Sum\n## LC 11"]).is(2, &["several problems (11, 15)"]);
}

#[test]
fn labels_and_more_headings_make_cards() {
    let labels = ["思路：", "解題思路：", "Approach: ", "Intuition: ", "## 解法\n"];
    let headings = ["## 八、易錯點\n", "## 踩坑\n", "注意事項：\n"];
    let costs = ["## Time & Space\n", "Time & Space\n", "Time: O(1) "];
    for (key, openings) in
        [("pattern", &labels[..]), ("common-mistakes", &headings), ("complexity", &costs)]
    {
        for opening in openings {
            let learner = adding("day.md", &format!("LC 9001\n{opening}mine\n"));
            assert!(back(&learner, &format!("lc9001/{key}")).contains("mine"), "{opening}");
        }
    }
    let learner = adding("day.md", "# LC 9001\n## 六、時間複雜度\nO(n)\n## 七、空間複雜度\nO(1)\n");
    learner.kata("export anki").is(0, &["時間複雜度:<br>O(n)", "空間複雜度:<br>O(1)"]);
    let learner = adding("day.md", "# LC 9001\n## State\n| Time | Space |\n|---|---|\n");
    assert!(back(&learner, "lc9001/state").contains("| Time | Space |<br>"), "a row is no heading");
}

#[test]
fn code_and_placeholders_make_no_card_and_are_listed() {
    let learner = Learner::new();
    let note = "# LC 9001\n思路：halve\n備註：again\nPattern: TODO\n## State\n- TODO\n\
        ## 解法\nby halves\n```\nSOURCE\n```\n### Python\nSOURCE\n## Solution\n```\nSOURCE\n```\n";
    learner.save("day.md", note.as_bytes());
    learner
        .kata("add day.md")
        .is(0, &["1 card: pattern", "Left out: part of LC 9001, State, Python, Solution"]);
    let pattern = back(&learner, "lc9001/pattern");
    assert!(
        pattern.contains("by halves") && !pattern.contains("SOURCE") && !pattern.contains("TODO")
    );
}

#[test]
fn only_the_same_note_replaces_a_copy() {
    let learner = Learner::new();
    let add = |folder: &str, text: &str| {
        learner.save(&format!("{folder}/9001.md"), format!("## State\n{text}\n").as_bytes());
        learner.kata(&format!("add {folder}"))
    };
    add("june", "first").is(0, &["Added 9001"]);
    add("july", "second").is(0, &["Added 9001"]);
    add("july", "third").is(0, &["Updated", "lc9001-9001-2.md"]);
    std::fs::remove_dir_all(learner.root.join("july")).unwrap();
    add("moved", "third\nmore").is(0, &["Updated", "lc9001-9001-2.md"]);
    // A shelf may hold no record of where its notes came from.
    std::fs::remove_file(learner.root.join("home/notes/.as-added/lc9001-9001.md.from")).unwrap();
    add("august", "fourth").is(0, &["Added 9001"]);
    add("june", "first\nagain").is(0, &["Updated", "lc9001-9001.md"]);
    learner.kata("export anki").is(0, &["first<br>again", "third<br>more", ">fourth<"]);
}

#[test]
fn a_carried_problem_has_our_title_and_our_reasons() {
    let learner = adding("day.md", "# LC 174\n## Pitfalls\nmine\n");
    learner.kata("show 174 mine").is(0, &["174 Dungeon Game: your note"]);
    let mistakes = back(&learner, "lc0174/common-mistakes");
    assert!(
        mistakes.contains("The health needed in a room") && mistakes.contains("一個房間需要多少血")
    );
    assert!(!mistakes.contains("forward_dp"), "{mistakes}");
}

#[test]
fn a_slug_is_offered_only_from_an_english_name() {
    for (name, slug) in [("跳躍遊戲 II", "SLUG"), ("跳躍遊戲 II Jump Game II", "jump-game-ii")]
    {
        let learner = adding("day.md", &format!("# 9001. {name}\n"));
        learner.kata("start 9001").is(2, &[&format!("kata new 9001 {slug} '")]);
    }
}

#[test]
fn stars_hashes_and_rules_stay_as_they_were_written() {
    let note = "# LC 9001\n## State\ndp[i] is the\n# of ways to reach i\n\n# of states: n\n\
        ## Transition\n2 **n + 3 **m\nf(**a) then g(**b)\n-----\nx\n\
        ## Common mistakes\n### Using A*\nno\n### Porting from C#\nno\n### **Bold** ##\nno\n\
        ## 2 **n or 3 **m\nbig\n## Complexity\nO(n)\n";
    let learner = adding("day.md", note);
    let kept = [
        "# of ways to reach i",
        "# of states: n",
        "2 **n + 3 **m",
        "f(**a) then g(**b)",
        "-----",
        "Using A*",
        "Porting from C#",
        "2 **n or 3 **m",
    ];
    for command in ["show 9001", "export anki --studied"] {
        learner.kata(command).is(0, &kept).lacks(&["**Bold", "Bold ##"]);
    }
    assert!(back(&learner, "lc9001/complexity").contains("O(n)"));
}

#[test]
fn a_note_may_have_any_number_of_sections() {
    let steps: String = (0..3000).map(|step| format!("### Slip {step}\nx\n")).collect();
    let learner = adding("day.md", &format!("# LC 9001\n## Pitfalls\n{steps}## State\nlast\n"));
    assert!(back(&learner, "lc9001/common-mistakes").contains("Slip 2999"));
    assert!(back(&learner, "lc9001/state").contains("last"));
}

#[test]
fn anki_finds_nothing_to_typeset() {
    let learner = adding("day.md", "# LC 9001\n## Idea\n`\\(a\\)` or \\[b\\]\n```\n\\(c\\)\n```\n");
    let back = back(&learner, "lc9001/pattern");
    for part in [r"<code>\(a\)</code>", r"<code>\[</code>b", r"pre-wrap'>\(c\)</pre>"] {
        assert!(back.contains(part), "{back}");
    }
}

#[test]
fn notes_in_the_learners_own_forms_keep_what_matters() {
    let learner = Learner::new();
    let samples = in_repository("tests/fixtures/own-notes-more");
    learner.run(learner.command("add").arg(samples), "").is(
        0,
        &[
            "Added 279 完全平方数",
            "4 cards: state, transition, complexity, common-mistakes",
            "Added 1 Two Sum",
            "3 cards: complexity, common-mistakes, pattern",
            "Added 81 Search in Rotated Sorted Array II",
            "Left out: 基本資料",
            "Added 4 notes",
        ],
    );
    for (card, text) in [
        ("lc0279/state", "表示把 i 写成完全平方数之和时"),
        ("lc0542/common-mistakes", "pop 出來才標記"),
        ("lc0542/takeaways", "一開始對每個 1"),
        ("lc0542/takeaways", "反過來從所有終點"),
        ("lc0542/pattern", "跟 腐爛的橘子 是同一招"),
        ("lc0081/common-mistakes", "before shrinking both ends"),
        ("lc0081/common-mistakes", "I reused the code"),
        ("lc0081/spoken-explanation", "I use binary search"),
        ("lc0081/takeaways", "either half could hide"),
        ("lc0081/takeaways", "worst case linear"),
    ] {
        assert!(back(&learner, card).contains(text), "{card}: {text}");
    }
    learner.kata("export anki --studied").lacks(&["class Solution", "import", "relref", "lc0033"]);
    learner.kata("show 542").is(0, &["class Solution:"]);
}

#[test]
fn a_heading_in_the_learners_own_words_finds_its_card() {
    for (key, headings) in [
        ("common-mistakes", &["Where I got stuck", "Wrong approach", "卡關的地方", "易错点"][..]),
        ("spoken-explanation", &["What to say in the interview", "面試時怎麼講"]),
        ("takeaways", &["The trick", "Day 2 thoughts", "总结", "一些感想"]),
        ("pattern", &["解题思路", "算法"]),
    ] {
        for heading in headings {
            let learner = adding("day.md", &format!("# LC 9001\n## {heading}\nmine\n"));
            assert!(back(&learner, &format!("lc9001/{key}")).contains("mine"), "{heading}");
        }
    }
}

#[test]
fn a_whole_program_is_on_no_card_in_any_language_or_fence() {
    for code in [
        "```java\nclass Solution { int WHOLE; }\n```",
        "{{< highlight rust >}}\nimpl Solution { WHOLE }\n{{< /highlight >}}",
        "import os\n\nclass Solution:\n    # base case\n    def f(self): WHOLE",
    ] {
        let note = format!("# LC 9001\n## Pitfalls\nmine\n\n{code}\n\nafter it\n");
        let back = back(&adding("day.md", &note), "lc9001/common-mistakes");
        assert!(back.contains("mine") && back.contains("after it"), "{back}");
        assert!(!back.contains("WHOLE") && !back.contains("highlight"), "{back}");
    }
}

#[test]
fn a_link_to_a_similar_problem_never_decides() {
    let link = "[33. Search](https://leetcode.com/problems/search-in-rotated-sorted-array/)";
    for offer in [
        format!("Similar: {link}"),
        format!("類似題：\n\n- {link}"),
        format!("## Related problems\n{link}"),
        format!("## Idea\nAs in {link}."),
        format!("This took me an hour, though I had solved {link} only the week before."),
    ] {
        let learner = Learner::new();
        learner.save("a.md", format!("# With duplicates\n\n{offer}\n\n## State\nx\n").as_bytes());
        learner.kata("add a.md").is(2, &["only as similar or in passing"]);
    }
    for own in [format!("題目：{link}"), format!("## Problem\n{link}"), "Problem: 33".into()] {
        let other = "Similar: https://leetcode.com/problems/two-sum/";
        adding_titles(&[&format!("Monday\n{other}\n\n{own}")]).is(0, &["Added 33 Search"]);
    }
}

#[test]
fn a_folder_names_a_note_that_has_no_name_of_its_own() {
    let learner = Learner::new();
    for path in ["1. Two Pointers/README.md", "3. Longest Substrings/notes.md", "15. 3 Sum/題解.md"]
    {
        learner.save(&format!("all/{path}"), format!("## State\n{path}\n").as_bytes());
    }
    let screen = learner.kata("add all");
    screen.is(0, &["Added 3 Longest", "Added 15 3Sum", "Skipped all/1. Two Pointers"]);
}

/// Release 0.1 did not carry 746. It took in this note, and wrote this log of its seven cards.
#[test]
fn a_note_keeps_its_cards_and_grades_when_its_problem_ships() {
    let mut learner = Learner::new();
    let note = read("tests/fixtures/home-0.1/leetcode-746.md");
    let log = read("tests/fixtures/home-0.1/log.tsv");
    learner.save("home/notes/lc0746-leetcode-746.md", note.as_bytes());
    learner.save("home/notes/.as-added/lc0746-leetcode-746.md", note.as_bytes());
    learner.save("home/notes/.as-added/lc0746-leetcode-746.md.from", b"/notes/leetcode-746.md");
    learner.save("home/log.tsv", log.as_bytes());

    // A day later, only the two cards that were graded Hard are due. A lost grade would say "new".
    learner.now = "2026-12-21T07:00:00+08:00".into();
    let schedule = learner.kata("review 746 --list");
    for (key, why, their_words) in [
        ("state", "ahead of its day", "least paid to stand on step i"),
        ("base-case", "ahead of its day", "either is a free start"),
        ("transition", "due", "dp[i - 1] + cost[i - 1]"),
        ("complexity", "ahead of its day", "Time O(n), Space O(1)."),
        ("common-mistakes", "ahead of its day", "charging for the starting step twice"),
        ("spoken-explanation", "ahead of its day", "I keep the least I can have paid"),
        ("pattern", "due", "pays on leaving a step"),
    ] {
        let id = format!("lc0746/{key}");
        schedule.is(0, &[&format!("{id} {why}")]);
        assert!(back(&learner, &id).contains(their_words), "{id}");
    }
    schedule.is(0, &["lc0746/contrast new"]);

    let ours = "Each step of a staircase has a price";
    let theirs = "least paid to stand on step i";
    learner.kata("show 746").is(0, &[ours, "746 Min Cost Climbing Stairs: your note", theirs]);
    learner.kata("show 746 mine").is(0, &[theirs]).lacks(&[ours]);
    assert_eq!(learner.open("home/notes/lc0746-leetcode-746.md"), note);
    assert_eq!(learner.open("home/log.tsv"), log);
}
