table! {
    leetcode_example_1: "[[0,30],[5,10],[15,20]]" => false;
    leetcode_example_2: "[[7,10],[2,4]]" => true;

    no_meetings_is_no_clash: "[]" => true;
    one_meeting_may_fill_the_day: "[[0,1000000]]" => true;
    one_may_start_as_another_ends: "[[0,1],[1,2]]" => true;
    meetings_may_be_listed_in_any_order: "[[1,2],[0,1]]" => true;
    identical_meetings_clash: "[[0,1],[0,1]]" => false;
    meeting_inside_another_clashes: "[[2,3],[1,4]]" => false;
    clash_may_be_far_apart_in_the_list: "[[1,3],[8,9],[2,4]]" => false;

    back_to_back_up_to_the_limit: intervals::evenly(10_000, 999_900, -100, 100) => true;
}
