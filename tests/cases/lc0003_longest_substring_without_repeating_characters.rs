table! {
    leetcode_example_1: r#""abcabcbb""# => 3;
    leetcode_example_2: r#""bbbbb""# => 1;
    leetcode_example_3: r#""pwwkew""# => 3;

    empty_string_has_length_zero: r#""""# => 0;
    lone_space_is_a_character: r#"" ""# => 1;
    copy_before_the_window_is_harmless: r#""abba""# => 2;
    stale_copy_does_not_reopen_the_window: r#""ca11c""# => 3;
    window_keeps_what_follows_the_old_copy: r#""abac""# => 3;
    window_grows_on_after_a_repeat: r#""abacd""# => 4;
    cases_are_different_characters: r#""aAbB""# => 4;
    every_character_once: PRINTABLE.to_string() => 95;

    full_size_cycles_through_every_character: PRINTABLE.repeat(526) => 95;
}
