//! What the Griffons must do.

use super::figures::ProfileId;

#[derive(Clone, Debug)]
pub(crate) struct Mission {
    pub(crate) objectives: u8,
    /// The types of which at least one must be destroyed, and how many.
    pub(crate) destroy: Vec<(ProfileId, u8)>,
    pub(crate) escape: u8,
    pub(crate) survivors: u8,
    pub(crate) rounds: u8,
}

impl Mission {
    pub(crate) fn has_tasks(&self) -> bool {
        self.objectives > 0 || !self.destroy.is_empty() || self.escape > 0
    }
}
