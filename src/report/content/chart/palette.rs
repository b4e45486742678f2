//! Paul Tol's "muted" colours, which stay apart for colour-blind readers, and a few greys.

use crate::board::Id;
use crate::game::Outcome;
use crate::study::Policy;

pub(crate) use plotters::style::RGBColor as Colour;

pub(crate) const INK: Colour = Colour(0x22, 0x24, 0x2a);
pub(crate) const MUTED: Colour = Colour(0x5f, 0x63, 0x6b);
pub(crate) const FAINT: Colour = Colour(0xbb, 0xbd, 0xc2);
pub(crate) const RULE: Colour = Colour(0xe4, 0xe5, 0xe8);
pub(crate) const PAPER: Colour = Colour(0xff, 0xff, 0xff);
pub(crate) const FAIR_BAND: Colour = Colour(0xdd, 0xee, 0xd6);

pub(crate) const ROSE: Colour = Colour(0xcc, 0x66, 0x77);
pub(crate) const OLIVE: Colour = Colour(0x99, 0x99, 0x33);
pub(crate) const CYAN: Colour = Colour(0x88, 0xcc, 0xee);
pub(crate) const INDIGO: Colour = Colour(0x33, 0x22, 0x88);
pub(crate) const PURPLE: Colour = Colour(0xaa, 0x44, 0x99);
pub(crate) const GREEN: Colour = Colour(0x11, 0x77, 0x33);
pub(crate) const SAND: Colour = Colour(0xdd, 0xcc, 0x77);
pub(crate) const TEAL: Colour = Colour(0x44, 0xaa, 0x99);
pub(crate) const WINE: Colour = Colour(0x88, 0x22, 0x55);
/// From his "vibrant" set, so that the trained player stands out.
const ORANGE: Colour = Colour(0xee, 0x77, 0x33);

/// Scripts take these from the front and all else from the back, so the two seldom meet.
const ALL: [Colour; 9] = [ROSE, OLIVE, CYAN, INDIGO, PURPLE, GREEN, SAND, TEAL, WINE];

/// It follows the script's place in the scenario, whichever policies are played.
pub(crate) fn of_policy(policy: Policy) -> Colour {
    match policy {
        Policy::Script(script) => ALL[script.index() % ALL.len()],
        Policy::Trained => ORANGE,
        Policy::Lookahead { playouts } => blend(MUTED, INK, f64::from(playouts.ilog2()) - 3.0),
    }
}

pub(crate) fn of_series(index: usize) -> Colour {
    ALL[ALL.len() - 1 - index % ALL.len()]
}

pub(crate) fn of_outcome(outcome: Outcome) -> Colour {
    match outcome {
        Outcome::Win => TEAL,
        Outcome::Casualties => WINE,
        Outcome::Time => SAND,
    }
}

/// The colour that lies a share of the way between two others.
pub(crate) fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    let mix = |from: u8, to: u8| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * share.clamp(0.0, 1.0)).round() as u8
    };
    Colour(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}

/// The colour in which text can be read on a background.
pub(crate) fn ink_on(Colour(red, green, blue): Colour) -> Colour {
    let lightness = 0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue);
    if lightness > 125.0 { INK } else { PAPER }
}
