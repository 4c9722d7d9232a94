table! {
    leetcode_example_1:
        r#"["DetectSquares","add","add","add","count","count","add","count"],
        [[],[[3,10]],[[11,2]],[[3,2]],[[11,10]],[[14,8]],[[11,2]],[[11,10]]]"#
        => "[null,null,null,null,1,0,null,2]";

    empty_plane_has_no_square: r#"["DetectSquares","count"], [[],[[0,0]]]"# => "[null,0]";
    point_is_not_a_square: r#"["DetectSquares","add","count"], [[],[[0,0]],[[0,0]]]"#
        => "[null,null,0]";
    square_may_lie_on_the_other_diagonal:
        r#"["DetectSquares","add","add","add","count"], [[],[[0,0]],[[0,1]],[[1,1]],[[1,0]]]"#
        => "[null,null,null,null,1]";
    rectangle_is_not_a_square:
        r#"["DetectSquares","add","add","add","count"], [[],[[2,0]],[[0,1]],[[2,1]],[[0,0]]]"#
        => "[null,null,null,null,0]";
    tilted_square_does_not_count:
        r#"["DetectSquares","add","add","add","count"], [[],[[1,0]],[[2,1]],[[1,2]],[[0,1]]]"#
        => "[null,null,null,null,0]";
    repeated_corner_counts_again:
        r#"["DetectSquares","add","add","add","add","count"],
        [[],[[0,0]],[[0,0]],[[0,1]],[[1,0]],[[1,1]]]"#
        => "[null,null,null,null,null,2]";
    copies_of_the_query_do_not_multiply:
        r#"["DetectSquares","add","add","add","add","add","count"],
        [[],[[0,0]],[[0,0]],[[0,1]],[[1,0]],[[1,1]],[[0,0]]]"#
        => "[null,null,null,null,null,null,1]";
    asking_adds_no_point:
        r#"["DetectSquares","add","add","count","count"], [[],[[0,1]],[[1,0]],[[1,1]],[[0,0]]]"#
        => "[null,null,null,0,0]";

    stacked_corners_give_a_huge_answer: inputs::stacked_corners(999)
        => [vec![Value::Null; 2998], vec![Value::Int(999 * 999 * 999)]].concat();
}
