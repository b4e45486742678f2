//! The order in which one side's figures are activated in a round.

use crate::board::{FigureId, Id, Set};

#[derive(Clone, Copy)]
pub(in crate::game) struct Queue {
    /// The next one is the last.
    figures: [FigureId; FigureId::LIMIT],
    length: usize,
}

impl Queue {
    pub(in crate::game) fn empty() -> Self {
        Self { figures: [FigureId::default(); _], length: 0 }
    }

    /// By ascending key, of which 24 bits count, and then in roster order. It is a rank sort, as the
    /// usual one would branch on keys that are often random.
    #[inline(always)]
    pub(in crate::game) fn of(figures: Set<FigureId>, key: impl Fn(FigureId) -> u32) -> Self {
        let (mut queue, mut keys) = (Self::empty(), [0; FigureId::LIMIT]);
        for figure in figures {
            keys[queue.length] = key(figure) << 8 | figure.index() as u32;
            queue.length += 1;
        }
        let in_eights = &keys[..queue.length.next_multiple_of(8)];
        for &own in &keys[..queue.length] {
            let later = in_eights.iter().filter(|&&other| other > own).count();
            queue.figures[later] = FigureId::new(usize::from(own as u8));
        }
        queue
    }

    /// The first that still has its counter. It keeps its place until it spends that, so a person
    /// may have another go first.
    pub(in crate::game) fn next(&mut self, counters: Set<FigureId>) -> Option<FigureId> {
        let left = &self.figures[..self.length];
        self.length = 1 + left.iter().rposition(|&figure| counters.contains(figure))?;
        Some(self.figures[self.length - 1])
    }
}
