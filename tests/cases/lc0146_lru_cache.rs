table! {
    leetcode_example_1: r#"["LRUCache","put","put","get","put","get","put","get","get","get"],
        [[2],[1,1],[2,2],[1],[3,3],[2],[4,4],[1],[3],[4]]"#
        => "[null,null,null,1,null,-1,null,-1,3,4]";

    empty_cache_misses: r#"["LRUCache","get"], [[1],[0]]"# => "[null,-1]";
    zero_is_a_key_and_a_value: r#"["LRUCache","put","get"], [[1],[0,0],[0]]"# => "[null,null,0]";
    evicted_key_is_gone: r#"["LRUCache","put","put","get"], [[1],[1,10],[2,20],[1]]"#
        => "[null,null,null,-1]";
    update_replaces_the_value: r#"["LRUCache","put","put","get"], [[1],[1,10],[1,11],[1]]"#
        => "[null,null,null,11]";
    get_saves_a_key_from_eviction:
        r#"["LRUCache","put","put","get","put","get"], [[2],[1,10],[2,20],[1],[3,30],[1]]"#
        => "[null,null,null,10,null,10]";
    update_saves_a_key_from_eviction:
        r#"["LRUCache","put","put","put","put","get"], [[2],[1,10],[2,20],[1,11],[3,30],[1]]"#
        => "[null,null,null,null,null,11]";
    update_of_a_full_cache_evicts_nothing:
        r#"["LRUCache","put","put","put","get"], [[2],[1,10],[2,20],[2,21],[1]]"#
        => "[null,null,null,null,10]";
    miss_takes_no_place: r#"["LRUCache","put","get","get"], [[1],[1,10],[2],[1]]"#
        => "[null,null,-1,10]";
    recency_counts_and_frequency_does_not:
        r#"["LRUCache","put","get","get","put","put","get","get"],
        [[2],[1,10],[1],[1],[2,20],[3,30],[1],[2]]"#
        => "[null,null,10,10,null,null,-1,20]";

    // The last key put is 199,995 mod 10,001 = 9976, so the 3000 survivors start at 6977.
    every_put_evicts_from_the_largest_cache: inputs::round_robin(199_996, &[6976, 6977, 9976])
        => inputs::after_puts(199_996, &[-1, 6977, 9976]);
}
