//! What several problems of one kind share: inputs, brute forces and drawings.

pub mod anagrams;
pub mod bits;
pub mod boards;
pub mod collisions;
pub mod graphs;
pub mod grid;
pub mod intervals;
pub mod knapsack;
pub mod links;
pub mod rotated;
pub mod sequence;
pub mod sorted;
pub mod squares;
pub mod strings;
pub mod trees;
pub mod tries;
