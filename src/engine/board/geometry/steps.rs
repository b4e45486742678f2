//! One step of a whole set of places.

use super::window::Window;

/// The steps that a base can take, given what lies on the flanks of its diagonal steps.
pub(crate) struct Steps<W> {
    /// The places that cover nothing solid.
    open: W,
    /// For each diagonal, the places on the flank below or above its start where both flanks are
    /// clear.
    south_east: W,
    south_west: W,
    north_east: W,
    north_west: W,
}

impl<W: Window> Steps<W> {
    /// `clear` are the `open` places that cover no other figure either.
    #[inline(always)]
    pub(crate) fn new(open: W, clear: W) -> Self {
        let (east_clear, west_clear) = (clear.west(), clear.east());
        let (south_east, south_west) = (clear & east_clear.south(), clear & west_clear.south());
        let (north_east, north_west) = (clear & east_clear.north(), clear & west_clear.north());
        Self { open, south_east, south_west, north_east, north_west }
    }

    /// The places one straight step away, or one diagonal step with both flanks clear.
    #[inline(always)]
    pub(crate) fn easy(&self, from: W) -> W {
        let (south, north) = (from.south(), from.north());
        let east = (from | south & self.south_east | north & self.north_east).east();
        let west = (from | south & self.south_west | north & self.north_west).west();
        east | west | south | north
    }

    /// The places one diagonal step away, with at least one flank open.
    #[inline(always)]
    pub(crate) fn squeezed(&self, from: W) -> W {
        let across = (from.east() | from.west()) & self.open;
        let along = (from.north() | from.south()) & self.open;
        across.north() | across.south() | along.east() | along.west()
    }
}
