//! Seeding a club's tournament from ratings or from a season's points.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use podium_bracket::{Competition, Seed};
use podium_season::{Points, Rating, seeding};

use super::record::Record;
use super::{History, View};
use crate::id::{PlayerId, SeasonId, TournamentId};
use crate::tournament::{self, Status, Tournament};
use crate::{App, Caller, Error, Result, club};

/// A match is recent if it was in one of this many latest tournaments.
const RECENT_EVENTS: usize = 4;
/// How many rematches are as bad as one match of players who were to be kept apart.
const CLASH_COST: u32 = 200;
/// The most players that a request may name to keep apart.
const MAX_KEPT_APART: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    Rating,
    Points,
}

#[derive(Debug, Clone)]
pub struct SeedingRequest {
    /// `None` takes the ratings from all of the club's matches.
    pub season: Option<SeasonId>,
    pub basis: Basis,
    pub avoid_rematches: bool,
    /// Groups of players, no two of whom should meet in their first match.
    pub keep_apart: Vec<Vec<PlayerId>>,
}

#[derive(Debug)]
pub struct Proposal {
    /// The teams, by their present seeds, in the proposed order and each with its reason.
    pub seeds: Vec<(Seed, String)>,
    /// How many first matches repeat a recent one.
    pub rematches: usize,
    /// How many first matches are between players who were to be kept apart.
    pub clashes: usize,
}

/// Pairs of teams, each in both orders. A team is named by its index in the order of merit.
type Pairs = HashSet<(usize, usize)>;

struct Merit {
    seed: Seed,
    players: Vec<PlayerId>,
    /// `None` unless the seeding is by points and one of the players is in the table.
    points: Option<Points>,
    rating: Option<Rating>,
}

/// Reorders a tournament's seeds as [`propose_seeds`] proposes.
#[crate::boxed]
pub async fn seed(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    request: SeedingRequest,
) -> Result<Arc<Tournament>> {
    let found = tournament::find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    let proposal = propose_seeds(app, caller, found.clone(), request).await?;
    let order = Vec::from_iter(proposal.seeds.iter().map(|&(seed, _)| found.teams[seed].id));
    tournament::reorder_seeds(app, caller, id, &order).await.map_err(|error| match error {
        Error::InvalidInput { .. } => Error::conflict("The teams have just changed. Try again."),
        other => other,
    })
}

/// Proposes seeds, for an organiser. Newcomers go below the regulars, and keep their order.
#[crate::boxed]
pub async fn propose_seeds(
    app: &App,
    caller: &Caller,
    tournament: Arc<Tournament>,
    request: SeedingRequest,
) -> Result<Proposal> {
    caller.signed_in()?;
    tournament.require_organiser(caller, "tournament")?;
    if tournament.status() != Status::Registration {
        return Err(Error::conflict("Seeds can change only before the start."));
    }
    if request.keep_apart.iter().map(|it| it.len().max(1)).sum::<usize>() > MAX_KEPT_APART {
        let message = format!("At most {MAX_KEPT_APART} players can be kept apart.");
        return Err(Error::LimitExceeded(message));
    }
    let (history, points) = sources(app, caller, &tournament, &request).await?;
    let rated = history.ratings(app).await?;

    let merits = tournament.teams.iter().map(|(seed, team)| {
        let players = Vec::from_iter(team.members.iter().map(|member| member.player.id));
        let own = players.iter().filter_map(|it| points.get(it).copied());
        let points = own.reduce(|a, b| Points(a.0 + b.0));
        Merit { seed, points, rating: rated.value.of_team(&players), players }
    });
    let mut merits = Vec::from_iter(merits);
    merits.sort_by(|a, b| {
        let strength = |it: &Merit| it.rating.map_or(f64::MIN, Rating::cautious);
        b.points.cmp(&a.points).then(strength(b).total_cmp(&strength(a)))
    });
    let plans = tournament.stages.iter().map(|stage| stage.plan.clone()).collect();
    let now = app.clock.now();
    let work = move || {
        // A tournament that has too few teams to start has no first matches yet.
        let draw = Competition::start(plans, merits.len(), now).ok();
        let known = draw.iter().flat_map(Competition::matches).filter_map(|(_, it)| it.teams());
        let matches = Vec::from_iter(known.map(|teams| teams.map(Seed::index)));
        arrange(&tournament, &merits, &matches, &rated.records, &request)
    };
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)
}

/// The tournaments to rate from and, if the seeding is by points, each player's points.
async fn sources(
    app: &App,
    caller: &Caller,
    tournament: &Tournament,
    request: &SeedingRequest,
) -> Result<(History, HashMap<PlayerId, Points>)> {
    let no_club =
        || Error::conflict("Only a club's tournament has earlier ones to be seeded from.");
    let club = tournament.header.club_id.ok_or_else(no_club)?;
    let Some(season) = request.season else {
        if request.basis == Basis::Points {
            return Err(Error::invalid("seasonId", "is needed for seeding by points"));
        }
        let club = club::find_one(app, club).await?.ok_or_else(no_club)?;
        return Ok((History::for_caller(app, caller, &club).await?, HashMap::new()));
    };
    let view = View::find(app, caller, season).await?;
    if view.season.club != club {
        return Err(Error::NotFound("season in the tournament's club"));
    }
    let points = match request.basis {
        Basis::Points => {
            view.table(app).await?.value.iter().map(|it| (it.player, it.points)).collect()
        }
        Basis::Rating => HashMap::new(),
    };
    Ok((view.history, points))
}

fn arrange(
    tournament: &Tournament,
    merits: &[Merit],
    matches: &[[usize; 2]],
    records: &[Arc<Record>],
    request: &SeedingRequest,
) -> Proposal {
    let team_of: HashMap<PlayerId, usize> = (merits.iter().enumerate())
        .flat_map(|(team, merit)| merit.players.iter().map(move |&player| (player, team)))
        .collect();
    let pair_up = |pairs: &mut Pairs, [first, second]: [&[PlayerId]; 2]| {
        let teams = |side: &[PlayerId]| {
            Vec::from_iter(side.iter().filter_map(|it| team_of.get(it).copied()))
        };
        let all = teams(first).into_iter().cartesian_product(teams(second));
        pairs.extend(all.filter(|(a, b)| a != b).flat_map(|(a, b)| [(a, b), (b, a)]));
    };
    let (mut recent, mut apart) = (Pairs::new(), Pairs::new());
    for record in records.iter().rev().filter(|it| !it.meetings.is_empty()).take(RECENT_EVENTS) {
        record.meetings.iter().for_each(|meeting| pair_up(&mut recent, record.sides(meeting)));
    }
    request.keep_apart.iter().for_each(|group| pair_up(&mut apart, [group, group]));

    let cost = |a: usize, b: usize| {
        u32::from(request.avoid_rematches && recent.contains(&(a, b)))
            + CLASH_COST * u32::from(apart.contains(&(a, b)))
    };
    let regulars = merits.iter().filter(|it| it.points.is_some() || it.rating.is_some()).count();
    let order = seeding::arrange(merits.len(), regulars, matches, cost);

    let by_seed =
        matches.iter().flat_map(|&[home, away]| [(home, away), (away, home)]).into_group_map();
    let opponents = |seed: usize| by_seed.get(&seed).into_iter().flatten().copied();
    let reason = |(seed, &team): (usize, &usize)| {
        let mut reason = merits[team].reason();
        if seed != team {
            let avoided = opponents(team).find(|&it| cost(team, it) > 0);
            reason += &match avoided.map(|it| &tournament.teams[merits[it].seed].name) {
                Some(name) => format!(" Moved from seed {} to avoid {name}.", team + 1),
                None => format!(" Moved from seed {} to keep others apart.", team + 1),
            };
        }
        for opponent in opponents(seed).map(|it| order[it]) {
            let name = &tournament.teams[merits[opponent].seed].name;
            if apart.contains(&(team, opponent)) {
                reason += &format!(" Can't be kept apart from {name}.");
            } else if recent.contains(&(team, opponent)) && opponents(seed).count() == 1 {
                reason += &format!(" Meets {name} again.");
            }
        }
        (merits[team].seed, reason)
    };
    let count = |pairs: &Pairs| {
        matches.iter().filter(|&&[home, away]| pairs.contains(&(order[home], order[away]))).count()
    };
    let seeds = order.iter().enumerate().map(reason).collect();
    Proposal { seeds, rematches: count(&recent), clashes: count(&apart) }
}

impl Merit {
    fn reason(&self) -> String {
        let plural = |count: f64, one, many| if count == 1.0 { one } else { many };
        let points =
            self.points.map(|it| format!("{it} {}.", plural(it.as_f64(), "point", "points")));
        let rating = self.rating.map(|Rating { value, uncertainty, matches }| {
            let unit = plural(matches.into(), "match", "matches");
            format!("Rated {value:.0} ± {uncertainty:.0} from {matches} {unit}.")
        });
        let both = points.into_iter().chain(rating).reduce(|a, b| format!("{a} {b}"));
        both.unwrap_or_else(|| "Newcomer.".into())
    }
}
