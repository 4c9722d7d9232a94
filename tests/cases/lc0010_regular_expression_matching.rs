table! {
    leetcode_example_1: r#""aa", "a""# => false;
    leetcode_example_2: r#""aa", "a*""# => true;
    leetcode_example_3: r#""ab", ".*""# => true;

    dot_needs_a_letter: r#""a", "a.""# => false;
    match_starts_at_the_first_letter: r#""ba", "a""# => false;
    star_may_end_the_pattern: r#""a", "a*""# => true;
    star_repeats_only_its_own_letter: r#""a", "b*""# => false;
    star_may_leave_a_letter_for_later: r#""a", "a*a""# => true;
    several_stars_may_match_nothing: r#""b", "a*c*bd*.*""# => true;
    letter_after_dot_star_must_still_match: r#""ab", ".*c""# => false;
    stars_keep_their_order: r#""aba", "a*b*""# => false;

    twenty_dots_match_twenty_letters: ("z".repeat(20), ".".repeat(20)) => true;
    ten_stars_fail_at_the_last_letter: ("a".repeat(19) + "b", "a*".repeat(10)) => false;
}
