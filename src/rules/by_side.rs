//! One value for each side.

use std::ops::{Index, IndexMut};

use super::words::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub(crate) fn new(griffon: T, scorpion: T) -> Self {
        Self([griffon, scorpion])
    }

    pub(crate) fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    pub(crate) fn each_mut(&mut self) -> [&mut T; 2] {
        self.0.each_mut()
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
