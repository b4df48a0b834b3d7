use crate::{MAX_TEAMS, MIN_TEAMS, MatchIndex};

/// Why the rules refuse something. A refused action changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("A bracket takes {MIN_TEAMS} to {MAX_TEAMS} teams, and this one has {0}.")]
    TeamCount(usize),
    #[error("An elimination match needs a winner, so the scores must differ.")]
    Draw,
    #[error("This match is still waiting for an opponent.")]
    Waiting,
    #[error("This match is never played: it is a bye, or a reset that is not needed.")]
    Skipped,
    #[error("This match has ended. Report it again to correct the result.")]
    Ended,
    /// Holds the later matches that would lose their play, in order of play.
    #[error("This correction changes who plays in matches that have begun or ended.")]
    WouldReset(Vec<MatchIndex>),
}
