//! The numbers by which the parts of the rules refer to each other.

use crate::board::id;

id!(
    /// A figure type.
    ProfileId,
    /// A reaction table.
    TableId,
    /// A scripted Griffon policy.
    ScriptId,
    /// An event card, whatever its number of copies.
    CardId,
    /// A task, by its position in the mission.
    TaskId,
    /// A trigger, in the order written.
    TriggerId,
    /// A group of figures, in the order written.
    GroupId
);
