//! Many candidates, each supposed true in a search of its own, all advancing at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::graph::LinkGraph;
use crate::grid::{Candidate, CandidateSet};

const WORDS: usize = 4;

/// One bit for each candidate of a [`Batch`].
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Suppositions([u64; WORDS]);

impl Suppositions {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| words(self.0[index], other.0[index])))
    }
}

impl BitOr for Suppositions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |left, right| left | right)
    }
}

impl BitOrAssign for Suppositions {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Suppositions {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |left, right| left & right)
    }
}

impl Sub for Suppositions {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |left, right| left & !right)
    }
}

/// As many candidates as have a bit each. One batch is enough for all but the emptiest boards.
pub(super) struct Batch<'a>(&'a [Candidate]);

impl<'a> Batch<'a> {
    pub(super) fn split(candidates: &'a [Candidate]) -> impl Iterator<Item = Self> {
        candidates.chunks(64 * WORDS).map(Self)
    }

    /// For each node, the suppositions that make it false outright.
    pub(super) fn rivals(&self, graph: &LinkGraph) -> Vec<Suppositions> {
        let (mut members, mut bits) = (CandidateSet::EMPTY, [0_u8; 729]);
        for (&candidate, bit) in self.0.iter().zip(0..=u8::MAX) {
            members.insert(candidate);
            bits[candidate.index()] = bit;
        }
        let mut all = vec![Suppositions::NONE; graph.vertices.len()];
        for (vertex, rivals) in graph.vertices.iter().zip(&mut all) {
            vertex.for_each_rival_among(&members, |rival| {
                let bit = bits[rival.index()];
                rivals.0[usize::from(bit / 64)] |= 1 << (bit % 64);
            });
        }
        all
    }

    pub(super) fn candidates(&self, suppositions: Suppositions) -> CandidateSet {
        let mut candidates = CandidateSet::EMPTY;
        for (index, mut word) in suppositions.0.into_iter().enumerate() {
            while word != 0 {
                candidates.insert(self.0[64 * index + word.trailing_zeros() as usize]);
                word &= word - 1;
            }
        }
        candidates
    }
}
