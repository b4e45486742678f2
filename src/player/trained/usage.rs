//! How often training draws each offer, so that the player can stop looking at the useless ones.

use super::sums::add;
use crate::board::Id;
use crate::player::options::{OFFERS, OfferId, Repertoire, SITUATIONS};

/// An offer that gets less than this share of the decisions in a situation is given up there.
const SELDOM: f32 = 0.03;
/// It must fall short by so many decisions, which spares the situations that have hardly come up.
const DOUBT: f32 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// By situation.
    decisions: [f32; SITUATIONS],
    drawn: [[f32; OFFERS.len()]; SITUATIONS],
}

impl Usage {
    pub(super) const NONE: Self = Self { decisions: [0.0; _], drawn: [[0.0; _]; _] };

    /// `offer` is none for the script's order.
    pub(super) fn note(&mut self, situation: usize, offer: Option<OfferId>) {
        self.decisions[situation] += 1.0;
        if let Some(offer) = offer {
            self.drawn[situation][offer.index()] += 1.0;
        }
    }

    pub(super) fn plus(mut self, times: f32, other: &Self) -> Self {
        add(&mut self.decisions, times, &other.decisions);
        self.drawn.iter_mut().zip(&other.drawn).for_each(|(own, more)| add(own, times, more));
        self
    }

    pub(super) fn narrow_down(&self, repertoire: &mut Repertoire) {
        for (situation, offers) in repertoire.iter_mut().enumerate() {
            let least = SELDOM * self.decisions[situation] - DOUBT;
            *offers = offers.filter(|offer| self.drawn[situation][offer.index()] >= least);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Set;
    use crate::player::options::EVERY_OFFER;

    #[test]
    fn an_offer_is_given_up_only_where_it_has_often_been_passed_over() {
        let (rare, common, mut usage) = (OfferId::new(0), OfferId::new(1), Usage::NONE);
        for (offer, times) in [(None, 89), (Some(common), 10), (Some(rare), 1)] {
            (0..times).for_each(|_| usage.note(0, offer));
        }
        usage.note(1, Some(rare));
        let mut repertoire = EVERY_OFFER;
        usage.narrow_down(&mut repertoire);
        assert_eq!(repertoire[..3], [Set::only(common), EVERY_OFFER[1], EVERY_OFFER[2]]);
    }
}
