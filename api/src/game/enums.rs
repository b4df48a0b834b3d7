use async_graphql::Enum;

/// The rules that a game is played by.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_mancala::Variant")]
pub(crate) enum MancalaVariant {
    /// Sowing starts in the next pit, and at the end each side keeps its row.
    Kalah,
    /// The first stone stays, an opponent's pit that becomes even is taken, and the side whose row
    /// empties takes the other row.
    Mangala,
}

/// How far a game has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::game::Status")]
pub(crate) enum GameStatus {
    /// It has one player.
    Waiting,
    /// It is being played.
    Live,
    /// It has ended, and is kept for good.
    Finished,
    /// It never began. Only the event or payload that says so has this status; then it is gone.
    Cancelled,
}

/// Why a game ended.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::game::EndReason")]
pub(crate) enum GameEndReason {
    /// By the rules. The fuller store won, or it was a draw.
    Completed,
    /// The loser left.
    Left,
    /// The loser was offline on their turn for too long, or ran out of the limit for a move.
    Timeout,
    /// Both were offline for too long. Nobody won, and it is not a draw.
    Inactive,
}

/// How a game ended for one of its players.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::game::Outcome")]
pub(crate) enum GameResult {
    /// They won.
    Won,
    /// They lost.
    Lost,
    /// The stores were equal.
    Draw,
    /// The game was abandoned by both.
    NoResult,
}

/// How well the computer plays.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_mancala::Strength")]
pub(crate) enum ComputerStrength {
    /// It looks one move ahead.
    Easy,
    /// It looks four moves ahead.
    Medium,
    /// It looks ten moves ahead.
    Hard,
}
