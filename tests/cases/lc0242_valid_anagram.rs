table! {
    leetcode_example_1: r#""anagram", "nagaram""# => true;
    leetcode_example_2: r#""rat", "car""# => false;

    word_is_an_anagram_of_itself: r#""z", "z""# => true;
    repeats_of_a_letter_count: r#""a", "aa""# => false;
    first_word_may_have_letters_to_spare: r#""aa", "a""# => false;
    same_letters_and_length_are_not_enough: r#""aab", "abb""# => false;
    equal_letter_sums_are_not_enough: r#""ac", "bb""# => false;
    pairs_do_not_cancel: r#""aa", "bb""# => false;
    equal_sums_and_squares_are_not_enough: r#""aef", "bcg""# => false;
    equal_sums_and_products_are_not_enough: r#""wnc", "fyi""# => false;
    equal_sums_of_cubes_are_not_enough: r#""dpaoc", "airaj""# => false;
    counts_outgrow_a_byte: ("a".repeat(257) + "b", "b".repeat(257) + "a") => false;

    full_size_differs_in_its_last_letter: ("a".repeat(50_000), "a".repeat(49_999) + "b") => false;
}
