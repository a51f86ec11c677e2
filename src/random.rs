//! Seeded random choices, the same on every platform.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Every choice draws 64 bits, so the width of `usize` changes nothing.
#[derive(Clone, Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number in a range that is not empty.
    pub(crate) fn range(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (low, high) = range.into_inner();
        let choices = u128::from(high - low) + 1;
        low + ((u128::from(self.0.next_u64()) * choices) >> 64) as u64
    }

    /// `range`, for sides, counts and indices.
    pub(crate) fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        self.range(*range.start() as u64..=*range.end() as u64) as usize
    }

    pub(crate) fn chance(&mut self, percent: u64) -> bool {
        self.range(1..=100) <= percent
    }

    /// One of the items, of which there is at least one.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.count(0..=items.len() - 1)]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.count(0..=last));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_range_gives_both_ends_and_nothing_beyond() {
        let mut random = Random::new(1);
        assert_eq!(
            (0..200)
                .map(|_| random.range(3..=6))
                .collect::<BTreeSet<_>>(),
            (3..=6).collect()
        );
        assert_ne!(random.range(0..=u64::MAX), random.range(0..=u64::MAX));
    }

    #[test]
    fn a_shuffle_reaches_every_order() {
        let mut random = Random::new(1);
        let shuffled = |_| {
            let mut items = [1, 2, 3];
            random.shuffle(&mut items);
            items
        };
        assert_eq!((0..200).map(shuffled).collect::<BTreeSet<_>>().len(), 6);
    }
}
