use std::cell::RefCell;

use crate::ListNode;

pub type List = Option<Box<ListNode>>;

/// Only unsafe code can make a list of boxes longer than this, by looping it.
const LONGEST: usize = 1 << 20;

thread_local! {
    /// The address and the value of each node that was given.
    static GIVEN: RefCell<Vec<(usize, i32)>> = const { RefCell::new(Vec::new()) };
}

pub fn forget() {
    GIVEN.take();
}

pub fn build(mut values: Vec<i32>) -> List {
    let mut head = None;
    let mut given = GIVEN.take();
    while let Some(val) = values.pop() {
        let node = Box::new(ListNode { val, next: head });
        given.push((&raw const *node as usize, val));
        head = Some(node);
    }
    GIVEN.set(given);
    head
}

pub fn flatten(mut list: &List) -> Result<Vec<i32>, &'static str> {
    let mut values = Vec::new();
    while let Some(node) = list {
        if values.len() == LONGEST {
            return Err("a cycle");
        }
        values.push(node.val);
        list = &node.next;
    }
    Ok(values)
}

pub fn flatten_relinked(mut list: &List) -> Result<Vec<i32>, &'static str> {
    let values = flatten(list)?;
    let mut given = GIVEN.take();
    given.sort_unstable();
    while let Some(node) = list {
        let found = given.binary_search_by_key(&(&raw const **node as usize), |given| given.0);
        if found.is_ok_and(|at| given[at].1 != node.val) {
            return Err("rewritten values");
        }
        list = &node.next;
    }
    Ok(values)
}
