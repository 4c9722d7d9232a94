//! A binary tree as flat arrays, for oracles, generators and drawings. Nothing here recurses.

use super::{Data, Value};
use crate::kata::rng::Rng;

/// The nodes are in level order, so the root is at 0 and a parent comes before its children.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Nodes {
    pub val: Vec<i32>,
    pub left: Vec<Option<usize>>,
    pub right: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
    Zigzag,
}

impl Nodes {
    pub fn chain(values: &[i32], side: Side) -> Self {
        Self::grown(values, &mut |parent, _| {
            let goes_left = match side {
                Side::Left => true,
                Side::Right => false,
                Side::Zigzag => parent % 2 == 0,
            };
            [goes_left, !goes_left]
        })
    }

    pub fn complete(values: &[i32]) -> Self {
        Self::grown(values, &mut |_, _| [true, true])
    }

    pub fn random(rng: &mut Rng, values: &[i32]) -> Self {
        let percent = rng.pick(&[35, 55, 75]);
        Self::grown(values, &mut |_, is_last_leaf| match [rng.chance(percent), rng.chance(percent)]
        {
            [false, false] if is_last_leaf => rng.pick(&[[true, false], [false, true]]),
            children => children,
        })
    }

    /// Asks which children each node has, and says whether the tree would end without one.
    fn grown(values: &[i32], children: &mut dyn FnMut(usize, bool) -> [bool; 2]) -> Self {
        let mut nodes = Self { val: values.to_vec(), ..Self::default() };
        let mut placed = 1;
        for parent in 0..values.len() {
            let [left, right] = children(parent, parent + 1 == placed).map(|is_wanted| {
                let child = (is_wanted && placed < values.len()).then_some(placed);
                placed += usize::from(child.is_some());
                child
            });
            nodes.left.push(left);
            nodes.right.push(right);
        }
        nodes
    }

    /// The same shape and values, as a search tree.
    pub fn sorted(mut self) -> Self {
        let mut values = self.val.clone();
        values.sort_unstable();
        for (rank, at) in self.inorder().into_iter().enumerate() {
            self.val[at] = values[rank];
        }
        self
    }

    pub fn len(&self) -> usize {
        self.val.len()
    }

    pub fn is_empty(&self) -> bool {
        self.val.is_empty()
    }

    pub fn root(&self) -> Option<usize> {
        (!self.is_empty()).then_some(0)
    }

    pub fn preorder(&self) -> Vec<usize> {
        self.visits(0)
    }

    pub fn inorder(&self) -> Vec<usize> {
        self.visits(1)
    }

    pub fn postorder(&self) -> Vec<usize> {
        self.visits(2)
    }

    /// The nodes, each listed once `sides_done` of its sides have been walked.
    fn visits(&self, sides_done: usize) -> Vec<usize> {
        let mut order = Vec::new();
        let mut stack = vec![(self.root(), 0)];
        while let Some((place, done)) = stack.pop() {
            let Some(at) = place else { continue };
            if done == sides_done {
                order.push(at);
            }
            if done < 2 {
                stack.push((place, done + 1));
                stack.push(([self.left[at], self.right[at]][done], 0));
            }
        }
        order
    }

    pub fn parents(&self) -> Vec<Option<usize>> {
        let mut parents = vec![None; self.len()];
        for at in 0..self.len() {
            for child in [self.left[at], self.right[at]].into_iter().flatten() {
                parents[child] = Some(at);
            }
        }
        parents
    }

    pub fn subtree(&self, index: usize) -> Self {
        self.rebuilt(Some(index), &|child| child)
    }

    /// The tree under `root`, with `heir` saying who stands in each child's place.
    pub fn rebuilt(
        &self,
        root: Option<usize>,
        heir: &dyn Fn(Option<usize>) -> Option<usize>,
    ) -> Self {
        let mut nodes = Self::default();
        let mut queue = Vec::from_iter(root);
        while let Some(&at) = queue.get(nodes.len()) {
            let [left, right] = [self.left[at], self.right[at]].map(|child| {
                queue.push(heir(child)?);
                Some(queue.len() - 1)
            });
            nodes.val.push(self.val[at]);
            nodes.left.push(left);
            nodes.right.push(right);
        }
        nodes
    }
}

impl Data for Nodes {
    fn to_value(&self) -> Value {
        // Rebuilt, so that a tree whose links were edited is still written in level order.
        let nodes = self.rebuilt(self.root(), &|child| child);
        let slot = |place: Option<usize>| place.map(|at| nodes.val[at]).to_value();
        let mut slots = vec![slot(nodes.root())];
        for at in 0..nodes.len() {
            slots.extend([slot(nodes.left[at]), slot(nodes.right[at])]);
        }
        while slots.pop_if(|slot| *slot == Value::Null).is_some() {}
        Value::List(slots)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let slots = <Vec<Option<i32>>>::from_value(value)?;
        let values: Vec<i32> = slots.iter().flatten().copied().collect();
        let is_filled = |at: usize| matches!(slots.get(at), Some(Some(_)));
        Some(Self::grown(&values, &mut |at, _| [is_filled(2 * at + 1), is_filled(2 * at + 2)]))
    }
}
