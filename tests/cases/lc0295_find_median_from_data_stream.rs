table! {
    leetcode_example_1:
        r#"["MedianFinder","addNum","addNum","findMedian","addNum","findMedian"],
        [[],[1],[2],[],[3],[]]"#
        => "[null,null,null,1.5,null,2.0]";

    one_number_is_its_own_median: r#"["MedianFinder","addNum","findMedian"], [[],[0],[]]"#
        => "[null,null,0.0]";
    median_may_be_a_half: r#"["MedianFinder","addNum","addNum","findMedian"], [[],[0],[1],[]]"#
        => "[null,null,null,0.5]";
    half_may_be_negative: r#"["MedianFinder","addNum","addNum","findMedian"], [[],[-1],[-2],[]]"#
        => "[null,null,null,-1.5]";
    falling_numbers_move_the_middle:
        r#"["MedianFinder","addNum","addNum","findMedian"], [[],[1],[0],[]]"#
        => "[null,null,null,0.5]";
    large_number_belongs_in_the_upper_half:
        r#"["MedianFinder","addNum","addNum","addNum","findMedian"], [[],[0],[0],[1],[]]"#
        => "[null,null,null,null,0.0]";
    heap_is_not_a_sorted_list:
        r#"["MedianFinder","addNum","addNum","addNum","findMedian"], [[],[0],[1],[0],[]]"#
        => "[null,null,null,null,0.0]";
    rising_numbers_move_the_middle:
        r#"["MedianFinder","addNum","addNum","addNum","findMedian"], [[],[-1],[0],[1],[]]"#
        => "[null,null,null,null,0.0]";
    repeats_all_count:
        r#"["MedianFinder","addNum","addNum","addNum","findMedian"], [[],[5],[5],[1],[]]"#
        => "[null,null,null,null,5.0]";
    asking_removes_nothing:
        r#"["MedianFinder","addNum","addNum","findMedian","findMedian"], [[],[4],[8],[],[]]"#
        => "[null,null,null,6.0,6.0]";
    opposite_limits_average_to_zero:
        r#"["MedianFinder","addNum","addNum","findMedian"], [[],[100000],[-100000],[]]"#
        => "[null,null,null,0.0]";

    // The median of 0, -1, …, -i is -i / 2.
    full_size_asks_after_every_number: inputs::ask_after_each((0..24_999).map(|i| -i))
        => std::iter::once(Value::Null)
            .chain((0..24_999).flat_map(|i| [Value::Null, Value::Float(f64::from(-i) / 2.0)]))
            .collect::<Vec<Value>>();
}
