//! The help pages. `{kata}` stands for the way the command was run.

pub const OVERVIEW: &str = "\
Practise LeetCode problems from blank, and rehearse explaining them.

The daily loop:
  {kata} review          answer today's cards aloud, and grade yourself
  {kata} start 174       get a blank attempt (add --python for Python)
  {kata} hint            the next hint, when you are stuck
  {kata} check           judge it: the smallest failing input, and the mistake
  {kata} why             a dry run of your code, and the line to look at
  {kata} explain         say your solution, and see which points were heard
  {kata} show 174        read the note

Also:
  {kata} sheet --output sheet.html       your last read before an interview
  {kata} note 174 'forgot the clamp'     keep a lesson, for your sheet
  {kata} log 2187 solved                 record a try made on LeetCode
  {kata} trace 174                       the right answer at work, drawn
  {kata} list                            the problems, and what is due
  {kata} list 'sliding window'           those with a technique
  {kata} review --interview 2027-01-08   aim the schedule at a date
  {kata} review --list                   today's plan: cards and problems
  {kata} mock                            a mock interview
  {kata} stats                           your progress, by chapter
  {kata} add my-notes/                   make cards of your own notes
  {kata} export anki --output kata.txt   the cards, for your phone
  {kata} new NUMBER SLUG SIGNATURE       add a problem, in a checkout
  {kata} sync                            rewrite what comes from the code
  {kata} COMMAND --help                  more on one command
  {kata} --version

A problem is 174, lc0174, LC 174, dungeon-game, its module name or its URL.
Attempts and history live in $KATA_HOME (default ~/kata-practice).";

pub const FOOTER: &str = "

The daily loop is review, start, check, then why or show; see: {kata} --help";

pub const TRACE: &str = "\
Usage: {kata} trace PROBLEM [INPUT]

Draws the idea at work: the table, the window, the stack or the tree. Then it
lists the known mistakes that go wrong on this input. INPUT is LeetCode's text
in quotes, a file, or - for stdin. The default is the note's worked example.

  {kata} trace 174 '[[0,-1,2,-1],[0,0,0,-2]]'";
