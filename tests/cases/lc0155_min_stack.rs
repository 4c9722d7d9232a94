table! {
    leetcode_example_1:
        r#"["MinStack","push","push","push","getMin","pop","top","getMin"],
        [[],[-2],[0],[-3],[],[],[],[]]"#
        => "[null,null,null,null,-3,null,0,-2]";

    top_is_not_the_minimum: r#"["MinStack","push","push","top","getMin"], [[],[1],[2],[],[]]"#
        => "[null,null,null,2,1]";
    pop_restores_the_earlier_minimum:
        r#"["MinStack","push","push","pop","getMin"], [[],[1],[0],[],[]]"#
        => "[null,null,null,null,1]";
    repeated_minimum_survives_one_pop:
        r#"["MinStack","push","push","pop","getMin"], [[],[0],[0],[],[]]"#
        => "[null,null,null,null,0]";
    emptied_stack_forgets_its_minimum:
        r#"["MinStack","push","pop","push","getMin"], [[],[-5],[],[3],[]]"#
        => "[null,null,null,null,3]";
    zero_is_a_real_minimum: r#"["MinStack","push","push","getMin"], [[],[0],[4],[]]"#
        => "[null,null,null,0]";
    reading_removes_nothing:
        r#"["MinStack","push","push","getMin","top","getMin"], [[],[2],[1],[],[],[]]"#
        => "[null,null,null,1,1,1]";
    both_limits_fit_together:
        r#"["MinStack","push","push","top","pop","getMin"],
        [[],[2147483647],[-2147483648],[],[],[]]"#
        => "[null,null,null,-2147483648,null,2147483647]";

    full_size_asks_a_deep_stack:
        [inputs::pushes(0..15_000), vec![call("get_min", &[]); 14_999]].concat()
        => [vec![Value::Null; 15_001], vec![Value::Int(0); 14_999]].concat();
}
