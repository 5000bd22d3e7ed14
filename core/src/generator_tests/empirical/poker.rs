//! The poker test: which cards of a hand are equal.
//!
//! A hand with k different values, whose equal cards can be placed in w ways, has probability
//! w d (d − 1) … (d − k + 1) / dᵗ.

use serde::{Deserialize, Serialize};

use super::counting::{Categories, Dealer};
use super::equidistribution::{Classes, Closed};
use super::serial::tuple_of;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cards {
    /// The classes of t successive numbers.
    Successive,
    /// The first t digits, in base d, of one number.
    Decimals,
}

pub struct Hand {
    pub pattern: &'static str,
    /// How many pairs of its cards are equal, which no two hands of a size have in common.
    pub equal_pairs: usize,
    ways: u32,
}

/// The hands of t cards, for t from 2 to 5.
pub fn hands(t: usize) -> &'static [Hand] {
    const fn hand(pattern: &'static str, equal_pairs: usize, ways: u32) -> Hand {
        Hand { pattern, equal_pairs, ways }
    }
    const BY_SIZE: [&[Hand]; 4] = [
        &[hand("ab", 0, 1), hand("aa", 1, 1)],
        &[hand("abc", 0, 1), hand("aab", 1, 3), hand("aaa", 3, 1)],
        &[hand("abcd", 0, 1), hand("aabc", 1, 6), hand("aabb", 2, 3), hand("aaab", 3, 4), hand("aaaa", 6, 1)],
        &[
            hand("abcde", 0, 1),
            hand("aabcd", 1, 10),
            hand("aabbc", 2, 15),
            hand("aaabc", 3, 10),
            hand("aaabb", 4, 10),
            hand("aaaab", 6, 5),
            hand("aaaaa", 10, 1),
        ],
    ];
    BY_SIZE[t - 2]
}

/// The cards that one number gives.
pub fn cards_of(u: f64, classes: Classes, t: usize, cards: Cards) -> impl Iterator<Item = usize> {
    match cards {
        Cards::Successive => tuple_of(classes.of(u), classes.d, 1),
        Cards::Decimals => tuple_of(Classes { d: classes.d.pow(t as u32), closed: Closed::Left }.of(u), classes.d, t),
    }
}

pub struct Hands {
    classes: Classes,
    t: usize,
    cards: Cards,
    held: Vec<usize>,
    equal_pairs: usize,
}

impl Hands {
    pub fn new(classes: Classes, t: usize, cards: Cards) -> Self {
        Self { classes, t, cards, held: Vec::new(), equal_pairs: 0 }
    }
}

impl Dealer for Hands {
    fn take(&mut self, u: f64) -> Option<usize> {
        for card in cards_of(u, self.classes, self.t, self.cards) {
            self.equal_pairs += self.held.iter().filter(|&&held| held == card).count();
            self.held.push(card);
        }
        if self.held.len() < self.t {
            return None;
        }
        self.held.clear();
        let equal_pairs = std::mem::take(&mut self.equal_pairs);
        hands(self.t).iter().position(|hand| hand.equal_pairs == equal_pairs)
    }

    fn categories(&self) -> Categories {
        let d = self.classes.d;
        let probability = |hand: &Hand| {
            let different = ('a'..='e').filter(|&letter| hand.pattern.contains(letter)).count();
            let choices: f64 = (0..different).map(|used| d.saturating_sub(used) as f64).product();
            f64::from(hand.ways) * choices / d.pow(self.t as u32) as f64
        };
        Categories::Unequal(hands(self.t).iter().map(probability).collect())
    }

    fn mean_length(&self) -> f64 {
        if self.cards == Cards::Decimals { 1.0 } else { self.t as f64 }
    }
}
