//! How often training draws each offer, so that the player can stop looking at the useless ones.

use super::sums::add;
use crate::board::{Id, Set};
use crate::player::options::{OFFERS, OfferId, Repertoire, SITUATIONS};

/// An offer that is drawn less than this share of the times that it is made in a situation is
/// given up there.
const SELDOM: f32 = 0.03;
/// It must fall short by so many draws, which spares the offers that have hardly been made.
const DOUBT: f32 = 1.0;

/// By situation, and then by offer.
type Counts = [[f32; OFFERS.len()]; SITUATIONS];

#[derive(Clone, Copy)]
pub(super) struct Usage {
    offered: Counts,
    drawn: Counts,
}

impl Usage {
    pub(super) const NONE: Self = Self { offered: [[0.0; _]; _], drawn: [[0.0; _]; _] };

    /// `drawn` is none for the script's order.
    pub(super) fn note(&mut self, situation: usize, offered: Set<OfferId>, drawn: Option<OfferId>) {
        offered.iter().for_each(|offer| self.offered[situation][offer.index()] += 1.0);
        if let Some(offer) = drawn {
            self.drawn[situation][offer.index()] += 1.0;
        }
    }

    pub(super) fn plus(mut self, times: f32, other: &Self) -> Self {
        for (own, more) in [(&mut self.offered, &other.offered), (&mut self.drawn, &other.drawn)] {
            own.iter_mut().zip(more).for_each(|(own, more)| add(own, times, more));
        }
        self
    }

    pub(super) fn narrow_down(&self, repertoire: &mut Repertoire) {
        for ((offers, offered), drawn) in repertoire.iter_mut().zip(self.offered).zip(self.drawn) {
            let least = |offer: OfferId| SELDOM * offered[offer.index()] - DOUBT;
            *offers = offers.filter(|offer| drawn[offer.index()] >= least(offer));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player::options::EVERY_OFFER;

    #[test]
    fn an_offer_is_given_up_only_where_it_has_often_been_passed_over() {
        let ([spurned, liked, seldom_made], mut usage) = ([0, 1, 2].map(OfferId::new), Usage::NONE);
        let usual = Set::from_iter([spurned, liked]);
        for (drawn, times) in [(None, 890), (Some(liked), 100), (Some(spurned), 10)] {
            (0..times).for_each(|_| usage.note(0, usual, drawn));
        }
        usage.note(0, usual | Set::only(seldom_made), Some(seldom_made));
        usage.note(1, usual, None);
        let mut repertoire = EVERY_OFFER;
        usage.narrow_down(&mut repertoire);
        assert_eq!(repertoire[0], EVERY_OFFER[0] - Set::only(spurned));
        assert_eq!(repertoire[1..], EVERY_OFFER[1..]);
    }
}
