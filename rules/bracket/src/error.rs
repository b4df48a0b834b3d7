use crate::{MAX_ADJUSTMENTS, MAX_GROUP_SIZE, MAX_MATCHES, MIN_TEAMS, MatchKey, Seed};

/// Why the rules refuse something. A refused action changes nothing. Stages count from 0.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("Stage {} takes {MIN_TEAMS} to {most} teams, and would have {teams}.", stage + 1)]
    TeamCount { stage: usize, teams: usize, most: usize },
    #[error(
        "Stage {} has too many groups: {groups} need at least {} teams, and it would have {teams}.",
        stage + 1, groups * MIN_TEAMS
    )]
    TooManyGroups { stage: usize, groups: usize, teams: usize },
    #[error(
        "Stage {} has too few groups: each takes {MAX_GROUP_SIZE} teams, so {teams} need at least {}.",
        stage + 1, teams.div_ceil(MAX_GROUP_SIZE)
    )]
    TooFewGroups { stage: usize, teams: usize },
    #[error("A tournament has at most {MAX_MATCHES} matches, and this one would have {0}.")]
    TooManyMatches(usize),

    #[error("This match needs a winner, so the scores must differ.")]
    Draw,
    #[error("In this stage a level score is a draw, so it can't have a winner.")]
    LevelIsDraw,
    #[error("This match is a best of {best_of}, and {problem}.")]
    Series { best_of: u32, problem: String },
    #[error("This match is still waiting for an opponent.")]
    Waiting,
    #[error("This match is never played: it is a bye, or a reset that is not needed.")]
    Skipped,
    #[error("This match has ended. Report it again to correct the result, or reopen it.")]
    Ended,
    #[error("This match has neither started nor ended, so there is nothing to reopen.")]
    NotBegun,
    #[error("A team in this match was disqualified or has withdrawn. Reinstate it first.")]
    Walkover,
    /// Holds the later matches that would lose their play, in order of play.
    #[error("This changes who plays in matches that have begun or ended.")]
    WouldReset(Vec<MatchKey>),
    /// The change would undo the start of `stage`. `begun` holds the matches that would lose their
    /// play.
    #[error("This changes who goes on to stage {}, which has started.", stage + 1)]
    WouldUndoStage { stage: usize, begun: Vec<MatchKey> },

    #[error("That team is not in stage {}.", .0 + 1)]
    NotInStage(usize),
    #[error("A team is named more than once.")]
    NamedTwice,
    #[error("That team has left the tournament already.")]
    Withdrawn,
    #[error("That team has not left the tournament.")]
    NotWithdrawn,
    #[error("Stage {} has started.", .0 + 1)]
    StageStarted(usize),
    #[error("Stage {} has not started.", .0 + 1)]
    StageNotStarted(usize),
    #[error("Stage {} is not complete.", .0 + 1)]
    StageIncomplete(usize),
    #[error("A match of stage {} has a result. Reset the stage first.", .0 + 1)]
    StageHasResults(usize),
    #[error("A ruling is not among the tie-breakers of stage {}.", .0 + 1)]
    NoRuling(usize),
    #[error("A match in a round whose length would change has a score. Reopen it first.")]
    RoundHasScores,

    #[error(
        "The bracket has no bye left that a latecomer could take. Let them replace a team that has \
         not played, or reset the stage and add them then."
    )]
    NoOpenBye,
    #[error("The last round has been paired, so there is none left for a latecomer to play.")]
    NoRoundLeft,
    #[error("Stage 1 has no group {0}.")]
    NoSuchGroup(u32),
    #[error("A group takes {MIN_TEAMS} to {MAX_GROUP_SIZE} teams, and this one would have {0}.")]
    GroupSize(usize),
    #[error(
        "Only a latecomer can be taken out after the start. Withdraw or replace any other team."
    )]
    NotLate,
    #[error("That team has played in this stage. Reopen its matches first, or withdraw it.")]
    HasPlayed(Seed),
    #[error("This changes who plays in a later match that has begun. Reopen that match first.")]
    PlayedOn,
    #[error("That team is not in the present round.")]
    NotInRound(Seed),
    #[error("Only a round robin or a Swiss stage has a table of points.")]
    NoTable,
    #[error("A stage has at most {MAX_ADJUSTMENTS} adjustments of points.")]
    TooManyAdjustments,
    #[error("Only a Swiss stage has rounds that a team can sit out.")]
    NotSwiss,
    #[error("Round {0} has begun, or is not one of this stage's rounds.")]
    RoundClosed(u32),
    #[error("That would leave fewer than two teams to play round {0}.")]
    NobodyLeft(u32),

    /// Stored or imported matches don't form a valid stage.
    #[error("{0}")]
    Inconsistent(&'static str),
}
