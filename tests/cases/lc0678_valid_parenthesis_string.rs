table! {
    leetcode_example_1: r#""()""# => true;
    leetcode_example_2: r#""(*)""# => true;
    leetcode_example_3: r#""(*))""# => true;

    star_may_be_empty: r#""*""# => true;
    star_may_close: r#""(*""# => true;
    star_may_open: r#""*)""# => true;
    star_cannot_close_a_later_bracket: r#""*(""# => false;
    star_cannot_open_an_earlier_bracket: r#"")*""# => false;
    one_star_has_one_meaning: r#""*)(*(""# => false;
    closing_bracket_prefers_a_real_one: r#""(*)(*""# => true;
    one_star_closes_only_one: r#""((*""# => false;

    stars_before_an_unclosed_bracket: "*".repeat(99) + "(" => false;
    every_star_must_close: "(".repeat(50) + &"*".repeat(50) => true;
    every_star_must_open: "*".repeat(50) + &")".repeat(50) => true;
}
