//! Small typed indexes, and sets of them in one machine word.

use std::fmt::{self, Debug};
use std::marker::PhantomData;
use std::ops::Sub;

use derive_more::{BitAnd, BitOr, BitOrAssign};

/// An index below 64 into a list of one kind of thing.
pub trait Id: Copy {
    /// How many things of a kind there can be.
    const LIMIT: usize = 64;

    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// Declares some kinds of [`Id`].
macro_rules! id {
    ($($(#[$doc:meta])* $name:ident),+ $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(u8);

        impl $crate::board::Id for $name {
            fn new(index: usize) -> Self {
                debug_assert!(index < Self::LIMIT);
                Self(index as u8)
            }

            fn index(self) -> usize {
                // The remainder changes nothing, but lets the compiler drop bounds checks.
                usize::from(self.0) % Self::LIMIT
            }
        }
    )+};
}
pub(crate) use id;

/// A set of ids. It iterates in ascending order.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    BitAnd,
    BitOr,
    BitOrAssign,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Set<T>(
    u64,
    #[bitand(skip)]
    #[bitor(skip)]
    #[bitor_assign(skip)]
    PhantomData<T>,
);

impl<T: Id> Set<T> {
    pub const EMPTY: Self = Self(0, PhantomData);

    pub fn only(id: T) -> Self {
        Self(1 << id.index(), PhantomData)
    }

    /// The ids 0 to `count - 1`.
    pub const fn below(count: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(count as u32), PhantomData)
    }

    pub fn contains(self, id: T) -> bool {
        self.0 >> id.index() & 1 == 1
    }

    pub fn insert(&mut self, id: T) {
        self.0 |= 1 << id.index();
    }

    pub fn remove(&mut self, id: T) {
        self.0 &= !(1 << id.index());
    }

    pub(crate) fn toggle(&mut self, id: T) {
        self.0 ^= 1 << id.index();
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Those that are in `other` too or, if none is, all.
    pub(crate) fn preferring(self, other: Self) -> Self {
        if self.meets(other) { self & other } else { self }
    }

    /// The set in half the bits. Sets that meet have digests that do, and a set of ids below 32
    /// is its own digest.
    pub(crate) fn digest(self) -> u32 {
        (self.0 | self.0 >> 32) as u32
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<T> {
        (!self.is_empty()).then(|| T::new(self.0.trailing_zeros() as usize))
    }

    /// The ids that pass a test, with no branch on its answers.
    #[inline(always)]
    pub fn filter(self, mut passes: impl FnMut(T) -> bool) -> Self {
        Self(
            self.iter().fold(0, |bits, id| bits | u64::from(passes(id)) << id.index()),
            PhantomData,
        )
    }

    /// Keeps the ids whose bits are set in `mask(n)`, which is for the `n`th sixteen ids.
    #[inline(always)]
    pub(crate) fn sift(self, mask: impl Fn(usize) -> u16) -> Self {
        let later = || (1..4).fold(0, |bits, group| bits | u64::from(mask(group)) << (16 * group));
        let kept = u64::from(mask(0)) | if self.0 >> 16 == 0 { 0 } else { later() };
        Self(self.0 & kept, PhantomData)
    }

    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

/// The ids of a [`Set`], lowest first.
pub struct Members<T>(Set<T>);

impl<T: Id> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl<T: Id> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Id> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(ids: I) -> Self {
        ids.into_iter().fold(Self::EMPTY, |set, id| set | Self::only(id))
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<T: Id + Debug> Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
