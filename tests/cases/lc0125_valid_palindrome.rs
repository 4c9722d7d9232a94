table! {
    leetcode_example_1: r#""A man, a plan, a canal: Panama""# => true;
    leetcode_example_2: r#""race a car""# => false;
    leetcode_example_3: r#"" ""# => true;

    only_punctuation_is_a_palindrome: r#"",,""# => true;
    case_is_ignored: r#""aA""# => true;
    digits_count: r#""a0""# => false;
    underscore_is_punctuation: r#""0_""# => true;
    underscore_off_centre_is_skipped: r#""ab_a""# => true;
    digit_is_not_the_other_case_of_a_letter: r#""1Q""# => false;
    letter_is_not_the_other_case_of_a_digit: r#""P0""# => false;
    last_letter_of_the_alphabet_counts: r#""zabbazz""# => false;

    full_size_differs_in_the_middle: format!("{0}bc{0}", "a".repeat(99_999)) => false;
}
