table! {
    leetcode_example_1: r#""()""# => true;
    leetcode_example_2: r#""()[]{}""# => true;
    leetcode_example_3: r#""(]""# => false;
    leetcode_example_4: r#""([])""# => true;
    pairs_may_not_cross: r#""([)]""# => false;

    opener_must_be_closed: r#""(""# => false;
    closer_needs_an_opener: r#"")""# => false;
    closer_may_not_come_first: r#"")(""# => false;
    equal_totals_in_the_wrong_order: r#"")()(][""# => false;
    crossing_may_hide_behind_a_closed_pair: r#""([())]""# => false;
    crossing_may_hide_inside_the_same_kinds: r#""([([)]])""# => false;
    valid_need_not_be_symmetric: r#""{()[]}()""# => true;

    full_size_is_one_nest: "([".repeat(2500) + &"])".repeat(2500) => true;
    full_size_crosses_at_the_outside:
        format!("{{[{}{}}}]", "(".repeat(4998), ")".repeat(4998)) => false;
}
