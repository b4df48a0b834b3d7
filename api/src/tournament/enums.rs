use async_graphql::Enum;

/// How far a tournament has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::Status")]
pub(crate) enum TournamentStatus {
    /// It has not started. Teams can be added and seeded, and poker players can enter.
    Registration,
    /// It has started, and is still to be decided.
    Running,
    /// Every place is decided. A correction or an undo can make it RUNNING again.
    Complete,
    /// An organiser ended it for good.
    Cancelled,
}

/// Who can see a tournament.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::Visibility")]
pub(crate) enum TournamentVisibility {
    /// Anyone, and it is listed.
    Public,
    /// Anyone who has its id.
    Unlisted,
    /// Its organisers, and the players who have entered it or claimed a place in it.
    Private,
}

/// Who a recap's `mvp` block names.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::MvpRule")]
pub(crate) enum MvpRule {
    /// The team with the best win percentage, and then the best score difference.
    BestRecord,
    /// The champion.
    Champion,
}

/// How a stage is played.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::Format")]
pub(crate) enum StageFormat {
    /// One loss and a team is out.
    SingleElimination,
    /// Two losses and a team is out, so the grand final may need a reset.
    DoubleElimination,
}

/// How far a match has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::Status")]
pub(crate) enum MatchStatus {
    /// An opponent is not known yet.
    Waiting,
    /// Both teams are known.
    Ready,
    /// It has started, and any score is a running score.
    Running,
    /// It has a result.
    Ended,
    /// Never played: a bye, or a bracket reset that is not needed.
    Skipped,
}

/// A part of the bracket.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::Section")]
pub(crate) enum MatchSection {
    /// The unbeaten teams. Single elimination is played here.
    Winners,
    /// The teams with one loss, in double elimination.
    Losers,
    /// Round 1 is the grand final, and round 2 its reset.
    GrandFinal,
    /// The match between the beaten semi-finalists.
    ThirdPlace,
}

/// One of a match's two sides.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::Side")]
pub(crate) enum MatchSide {
    /// Drawn on top.
    Home,
    /// Drawn below.
    Away,
}
