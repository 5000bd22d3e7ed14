//! Every state of a small generator: its cycles, and the trees of states that drain into them.

use num_traits::ToPrimitive;

use super::period::MAX_LISTED_MODULUS;
use crate::random::congruential::Congruential;

/// A state, and the states off the cycle that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub state: u32,
    pub children: Vec<Tree>,
}

impl Tree {
    /// The width a drawing needs.
    pub fn leaves(&self) -> usize {
        self.children.iter().map(Self::leaves).sum::<usize>().max(1)
    }
}

/// The states of a cycle in the order visited, from the smallest, each the root of its tree.
pub type Cycle = Vec<Tree>;

/// The cycles, longest first, if m ≤ [`MAX_LISTED_MODULUS`].
pub fn state_graph(generator: &Congruential) -> Option<Vec<Cycle>> {
    let m = generator.m().to_u32().filter(|&m| m <= MAX_LISTED_MODULUS)?;
    let (a, c) = (generator.a().to_u32()?, generator.c().to_u32()?);
    let next = |x: u32| (a * x + c) % m;

    // No tail is longer than log₂ m, so that many steps reach the cycles and nothing else.
    let mut on_cycle = vec![false; m as usize];
    for x in 0..m {
        on_cycle[(0..m.ilog2()).fold(x, |x, _| next(x)) as usize] = true;
    }
    let mut feeders = vec![Vec::new(); m as usize];
    for x in (0..m).filter(|&x| !on_cycle[x as usize]) {
        feeders[next(x) as usize].push(x);
    }

    let mut cycles = Vec::new();
    for mut x in 0..m {
        let mut cycle = Vec::new();
        while std::mem::take(&mut on_cycle[x as usize]) {
            cycle.push(grow(x, &feeders));
            x = next(x);
        }
        if !cycle.is_empty() {
            cycles.push(cycle);
        }
    }
    cycles.sort_by_key(|cycle| std::cmp::Reverse(cycle.len()));
    Some(cycles)
}

fn grow(state: u32, feeders: &[Vec<u32>]) -> Tree {
    Tree { state, children: feeders[state as usize].iter().map(|&x| grow(x, feeders)).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::lcg;

    fn edges(tree: &Tree, next: u32) -> Vec<(u32, u32)> {
        let below = tree.children.iter().flat_map(|child| edges(child, tree.state));
        below.chain([(tree.state, next)]).collect()
    }

    #[test]
    fn holds_every_step_once() {
        for m in 2..=36_u32 {
            for (a, c) in (0..m * m).map(|i| (i % m, i / m)) {
                let mut found = Vec::new();
                for cycle in state_graph(&lcg(m.into(), a.into(), c.into())).unwrap() {
                    for (i, tree) in cycle.iter().enumerate() {
                        found.extend(edges(tree, cycle[(i + 1) % cycle.len()].state));
                    }
                }
                found.sort_unstable();
                assert!(found.into_iter().eq((0..m).map(|x| (x, (a * x + c) % m))));
            }
        }
    }

    #[test]
    fn doubling_drains_into_zero() {
        let root = &state_graph(&lcg(4096, 2, 0)).unwrap()[0][0];
        assert_eq!((root.state, root.leaves()), (0, 2048));
        assert_eq!(state_graph(&lcg(4097, 2, 0)), None);
    }
}
