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
    /// Everyone meets everyone in their group.
    RoundRobin,
    /// Teams with equal records meet, and each round is paired when the one before ends.
    Swiss,
}

/// How far a stage has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::StageStatus")]
pub(crate) enum StageStatus {
    /// The tournament has not started, or the stage before is not complete.
    Waiting,
    /// It has its `seeding`, and waits for `stageStart`.
    Ready,
    /// It has matches to play.
    Running,
    /// All of them are decided.
    Complete,
}

/// A way to separate teams that are level in a table.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::TieBreaker")]
pub(crate) enum TieBreaker {
    /// The points, or else the wins, from matches among the teams that are still level.
    HeadToHead,
    /// Score made less score conceded.
    ScoreDifference,
    /// Score made.
    ScoreMade,
    /// The sum of its opponents' points, or else wins.
    Buchholz,
    /// The same sum for the opponents that it beat, and half of it for those that it drew with.
    SonnebornBerger,
    /// The mean of its opponents' win percentages.
    OpponentsWinPercentage,
    /// Its position in the order given to `stageSetRuling`. Lower is better.
    Ruling,
    /// Its seed in the stage. Lower is better.
    Seed,
}

/// Who gave a match up.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::Forfeit")]
pub(crate) enum MatchForfeit {
    /// The home team, so the away team wins.
    Home,
    /// The away team, so the home team wins.
    Away,
    /// Both lose, and in elimination both are out.
    Both,
}

/// Why a team plays no more.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::Departure")]
pub(crate) enum TeamDeparture {
    /// It chose to leave.
    Withdrawn,
    /// An organiser put it out.
    Disqualified,
}

/// What happens when a station is free and has no queue.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::tournament::StationMode")]
pub(crate) enum StationMode {
    /// Nothing.
    Manual,
    /// It takes the first playable match.
    Assign,
    /// It does that, and the teams are called.
    AssignAndCall,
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
    /// Never played: a bye, a reset that is not needed, or one that a double forfeit left a team short.
    Skipped,
}

/// A part of the bracket.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_bracket::Section")]
pub(crate) enum MatchSection {
    /// Round robin and Swiss.
    Group,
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
