//! The numbers by which the parts of the rules refer to each other.

use crate::board::id;

id!(
    /// A figure type.
    ProfileId
);
id!(
    /// A reaction table.
    TableId
);
id!(
    /// A scripted Griffon policy.
    ScriptId
);
id!(
    /// An event card, whatever its number of copies.
    CardId
);
id!(
    /// A task, by its position in the mission.
    TaskId
);
id!(
    /// A trigger, in the order written.
    TriggerId
);
id!(
    /// A group of figures, in the order written.
    GroupId
);
