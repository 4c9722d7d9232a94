table! {
    leetcode_example_1: r#""23""# => r#"["ad","ae","af","bd","be","bf","cd","ce","cf"]"#;

    one_digit_gives_its_letters: r#""2""# => r#"["a","b","c"]"#;
    seven_has_four_letters: r#""7""# => r#"["p","q","r","s"]"#;
    eight_starts_at_t: r#""8""# => r#"["t","u","v"]"#;
    nine_has_four_letters: r#""9""# => r#"["w","x","y","z"]"#;
    repeated_digit_is_chosen_again: r#""22""# => r#"["aa","ab","ac","ba","bb","bc","ca","cb","cc"]"#;
    letters_keep_the_order_of_the_digits:
        r#""54""# => r#"["jg","jh","ji","kg","kh","ki","lg","lh","li"]"#;
    digits_may_differ_in_size:
        r#""67""# => r#"["mp","mq","mr","ms","np","nq","nr","ns","op","oq","or","os"]"#;
}
