//! The inputs that describe a stage.

use async_graphql::InputObject;
use podium_service::tournament::{NewBestOf, NewRoundLength, NewStage};

use super::enums::{MatchSection, StageFormat, TieBreaker};

/// How a stage is to be played. An option of another format is INVALID_INPUT.
#[derive(InputObject)]
pub(super) struct StageInput {
    /// Its format.
    format: StageFormat,
    /// At most 100 characters. Left out, it is named after its format.
    name: Option<String>,
    /// Single elimination only.
    #[graphql(default)]
    third_place_match: bool,
    /// Double elimination: whether the unbeaten team has to lose twice. By default it does.
    grand_final_reset: Option<bool>,
    /// Round robin: how many snake-seeded groups, each of 2 to 64 teams. By default 1.
    groups: Option<i32>,
    /// Round robin: how often two teams meet, 1 or 2. By default 1.
    meetings: Option<i32>,
    /// Swiss: up to 32. By default enough to leave one team unbeaten, or to see all through or out.
    rounds: Option<i32>,
    /// Swiss: a team with this many wins is through, and plays no more.
    through_at_wins: Option<i32>,
    /// Swiss: a team with this many losses is out.
    out_at_losses: Option<i32>,
    /// Round robin and Swiss: whether a match may end level.
    #[graphql(default)]
    allows_draws: bool,
    /// Round robin and Swiss. Left out, teams rank by wins and then by draws.
    points: Option<StagePointsInput>,
    /// Round robin and Swiss, in the order in which they apply. Left out, the format's usual ones.
    tie_breakers: Option<Vec<TieBreaker>>,
    /// How many of each group go on to the next stage. By default 2, or with `throughAtWins` all who are through.
    advancing: Option<i32>,
    /// The most games in a match, up to 25. It is odd unless the stage allows draws. By default 1.
    best_of: Option<i32>,
    /// Up to 64 rounds that have another length. The last that names a round counts.
    round_best_of: Option<Vec<RoundBestOfInput>>,
}

/// What a result is worth: from 0 to 1,000, with at most two decimals.
#[derive(InputObject)]
struct StagePointsInput {
    /// For a win, a Swiss bye, or an opponent's forfeit.
    win: f64,
    /// For a draw.
    #[graphql(default)]
    draw: f64,
    /// For a loss. A forfeit earns nothing.
    #[graphql(default)]
    loss: f64,
}

/// The length of the matches in some rounds.
#[derive(InputObject)]
pub(super) struct RoundBestOfInput {
    /// Left out, WINNERS or GROUP, whichever the stage has.
    section: Option<MatchSection>,
    /// From 1, or back from −1, the section's last. Left out, all of the section's rounds.
    round: Option<i32>,
    /// The most games in each.
    best_of: i32,
}

pub(super) fn best_of(usual: Option<i32>, rounds: Option<Vec<RoundBestOfInput>>) -> NewBestOf {
    let length = |RoundBestOfInput { section, round, best_of }| NewRoundLength {
        section: section.map(Into::into),
        round,
        best_of,
    };
    NewBestOf { usual, rounds: rounds.into_iter().flatten().map(length).collect() }
}

impl From<StageInput> for NewStage {
    fn from(input: StageInput) -> Self {
        Self {
            format: input.format.into(),
            name: input.name,
            third_place_match: input.third_place_match,
            grand_final_reset: input.grand_final_reset,
            groups: input.groups,
            meetings: input.meetings,
            rounds: input.rounds,
            through_at_wins: input.through_at_wins,
            out_at_losses: input.out_at_losses,
            allows_draws: input.allows_draws,
            points: input.points.map(|it| [it.win, it.draw, it.loss]),
            tie_breakers: input.tie_breakers.map(|all| all.into_iter().map(Into::into).collect()),
            advancing: input.advancing,
            best_of: best_of(input.best_of, input.round_best_of),
        }
    }
}
