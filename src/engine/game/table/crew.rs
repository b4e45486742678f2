//! Whether some Griffons can fill some roles, one each: bipartite matching by augmenting paths.

use crate::board::{FigureId, Id, Set};

#[derive(Clone)]
pub(super) struct Crew {
    free: Set<FigureId>,
    /// By figure: who could fill the role that it has. Empty if it has none.
    substitutes: [Set<FigureId>; FigureId::LIMIT],
}

impl Crew {
    pub(super) fn of(figures: Set<FigureId>) -> Self {
        Self { free: figures, substitutes: [Set::EMPTY; _] }
    }

    /// Gives one more role to one of those `able` to fill it, if need be by moving others about.
    pub(super) fn assign(&mut self, able: Set<FigureId>) -> bool {
        let mut tried = Set::EMPTY;
        self.augment(able, &mut tried)
    }

    fn augment(&mut self, able: Set<FigureId>, tried: &mut Set<FigureId>) -> bool {
        while let Some(figure) = (able - *tried).preferring(self.free).first() {
            tried.insert(figure);
            if self.free.contains(figure) || self.augment(self.substitutes[figure.index()], tried) {
                self.free.remove(figure);
                self.substitutes[figure.index()] = able;
                return true;
            }
        }
        false
    }
}
