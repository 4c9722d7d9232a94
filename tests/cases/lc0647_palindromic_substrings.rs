table! {
    leetcode_example_1: r#""abc""# => 3;
    leetcode_example_2: r#""aaa""# => 6;

    one_letter_counts: r#""a""# => 1;
    equal_letters_count_apart_and_together: r#""aa""# => 3;
    inner_palindrome_counts_too: r#""aba""# => 4;
    even_palindromes_nest: r#""abba""# => 6;
    equal_ends_are_not_enough: r#""abca""# => 4;
    palindromes_may_overlap: r#""ababa""# => 9;

    // Every substring, and every substring of odd length.
    full_size_gives_the_largest_count: "z".repeat(1000) => 500_500;
    full_size_alternating_has_no_even_one: "yz".repeat(500) => 250_500;
}
