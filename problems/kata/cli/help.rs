//! The help pages. `{kata}` stands for the way the command was run.

pub const OVERVIEW: &str = "\
Practise LeetCode problems from blank, and rehearse explaining them.

The daily loop:
  {kata} review          answer today's cards aloud, and grade yourself
  {kata} start 174       get a blank attempt (add --python for Python)
  {kata} check 174       judge it: the smallest failing input, and why
  {kata} trace 174       see the filled table for an input
  {kata} show 174        read the note

Also:
  {kata} list                            the problems, and what is due
  {kata} review --interview 2027-01-08   aim the schedule at a date
  {kata} review --list                   today's plan: cards and problems
  {kata} mock                            a mock interview
  {kata} stats                           your progress, by chapter
  {kata} add my-notes/                   make cards of your own notes
  {kata} export anki --output kata.txt   the cards, for your phone
  {kata} new, {kata} sync
                                         add a problem, in a checkout
  {kata} COMMAND --help                  more on one command
  {kata} --version

A problem is 174, lc0174, LC 174, dungeon-game, its module name or its URL.
Attempts and history live in $KATA_HOME (default ~/kata-practice).";

pub const FOOTER: &str = "

The daily loop is review, start, check, then trace or show; see: {kata} --help";

pub const CHECK: &str = "\
Usage: {kata} check PROBLEM [FILE] [--input INPUT] [--time-limit SECONDS]

Judges your current attempt, or any .rs or .py FILE. A wrong answer comes with
the smallest failing input found, and the name of the mistake if it is known.
It runs the code as you, and is not a sandbox.

  --input INPUT          run one case: LeetCode's text, a file, or - for stdin
  --time-limit SECONDS   the time for each case (default: Rust 2, Python 10)
  --lang en|zh           one language only (default: both, or $KATA_LANG)

Exits 0 for Accepted, 1 for any other verdict, 2 for a usage or set-up error.";

pub const TRACE: &str = "\
Usage: {kata} trace PROBLEM [INPUT]

Draws the input beside the filled table, marks the answer, and lists the known
mistakes that go wrong on this input. INPUT is LeetCode's text in quotes, a
file, or - for stdin. The default is the first example.

  {kata} trace 174 '[[0,-1,2,-1],[0,0,0,-2]]'";
