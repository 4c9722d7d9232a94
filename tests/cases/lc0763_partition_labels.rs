table! {
    leetcode_example_1: r#""ababcbacadefegdehijhklij""# => "[9,7,8]";
    leetcode_example_2: r#""eccbbbbdec""# => "[10]";

    one_letter_is_one_part: r#""a""# => "[1]";
    different_letters_part: r#""ab""# => "[1,1]";
    inner_letter_does_not_shorten_the_part: r#""aba""# => "[3]";
    inner_letter_extends_the_part: r#""abab""# => "[4]";
    extensions_may_chain: r#""abacbdcd""# => "[8]";
    sizes_keep_the_order_of_the_string: r#""zzzamm""# => "[3,1,2]";

    whole_alphabet_gives_the_most_parts: LOWER.to_string() => vec![1; 26];
    first_letter_returns_at_the_very_end: format!("a{}a", "z".repeat(498)) => "[500]";
}
