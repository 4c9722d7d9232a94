//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {
    ($name:literal) => {
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    };
}

pub static PAGES: &[(&str, &str)] = &[
    page!("binary_search"),
    page!("grid_dp"),
    page!("lc0019_remove_nth_node_from_end_of_list"),
    page!("lc0021_merge_two_sorted_lists"),
    page!("lc0023_merge_k_sorted_lists"),
    page!("lc0033_search_in_rotated_sorted_array"),
    page!("lc0062_unique_paths"),
    page!("lc0063_unique_paths_ii"),
    page!("lc0064_minimum_path_sum"),
    page!("lc0098_validate_binary_search_tree"),
    page!("lc0100_same_tree"),
    page!("lc0102_binary_tree_level_order_traversal"),
    page!("lc0104_maximum_depth_of_binary_tree"),
    page!("lc0105_construct_binary_tree_from_preorder_and_inorder_traversal"),
    page!("lc0120_triangle"),
    page!("lc0124_binary_tree_maximum_path_sum"),
    page!("lc0141_linked_list_cycle"),
    page!("lc0143_reorder_list"),
    page!("lc0146_lru_cache"),
    page!("lc0153_find_minimum_in_rotated_sorted_array"),
    page!("lc0174_dungeon_game"),
    page!("lc0206_reverse_linked_list"),
    page!("lc0210_course_schedule_ii"),
    page!("lc0221_maximal_square"),
    page!("lc0226_invert_binary_tree"),
    page!("lc0230_kth_smallest_element_in_a_bst"),
    page!("lc0235_lowest_common_ancestor_of_a_binary_search_tree"),
    page!("lc0297_serialize_and_deserialize_binary_tree"),
    page!("lc0572_subtree_of_another_tree"),
    page!("lc0875_koko_eating_bananas"),
    page!("lc0931_minimum_falling_path_sum"),
    page!("lc1143_longest_common_subsequence"),
    page!("lc1277_count_square_submatrices"),
    page!("linked_lists"),
    page!("trees"),
];
