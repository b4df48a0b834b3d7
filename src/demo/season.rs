//! The demo's weekly series: a club with a season of several weeks, and next week's sign-ups.

use std::time::Duration;

use podium_bracket::{Downstream, Side};
use podium_service::id::{ClubId, SeasonId, TournamentId};
use podium_service::season::{self, AnyTournamentId, Basis, SeedingRequest};
use podium_service::tournament::{self, Format, NewStage, NewTeam, NewTournament, Settings, set};
use podium_service::{App, Caller, Random, Result, club};
use sea_orm::ConnectionTrait;
use sea_orm::sea_query::{Expr, ExprTrait, Query};

/// The regulars, with the strongest first.
const PLAYERS: [&str; 10] = [
    "Juniper", "Kestrel", "Moss", "Quill", "Saffron", "Tundra", "Vesper", "Wren", "Yarrow",
    "Zephyr",
];
const WEEKS_PLAYED: usize = 4;
const PLAYERS_PER_WEEK: usize = 8;

struct Series<'a> {
    app: &'a App,
    organiser: &'a Caller,
    club: ClubId,
    season: SeasonId,
    random: Random,
}

pub(super) async fn play(app: &App, organiser: &Caller) -> Result<SeasonId> {
    let club = club::create(app, organiser, "Sample Weekly").await?.id;
    let settings = season::Settings {
        name: Some("Sample Weekly: winter season".into()),
        points_by_place: Some(vec![10.0, 7.0, 5.0, 4.0, 2.0, 2.0]),
        best_results: Some(Some(3)),
        attendance_points: Some(1.0),
        min_events: Some(2),
        ..season::Settings::default()
    };
    let season = season::create(app, organiser, club, settings, None).await?.id;
    let series = Series { app, organiser, club, season, random: Random::seeded(3) };
    for week in 1..=WEEKS_PLAYED {
        let id = series.open(week).await?;
        series.play_out(id).await?;
        backdate(app, id, WEEKS_PLAYED + 1 - week).await?;
    }
    series.open(WEEKS_PLAYED + 1).await?;
    Ok(season)
}

/// Moves a tournament some weeks into the past, which no use case can do.
async fn backdate(app: &App, id: TournamentId, weeks: usize) -> Result<()> {
    let then = app.clock.now() - Duration::from_secs(weeks as u64 * 7 * 24 * 3600);
    let times = ["starts_at", "started_at", "ended_at", "first_completed_at"];
    let mut update = Query::update();
    update.table("tournaments").values(times.map(|column| (column, then.into())));
    update.value("revision", Expr::col("revision").add(1)).and_where(Expr::col("id").eq(id));
    Ok(app.db.writer.execute(&update).await.map(drop)?)
}

impl Series<'_> {
    /// Creates a week's tournament, and types in the names of those who have come.
    async fn open(&self, week: usize) -> Result<TournamentId> {
        let Self { app, organiser, .. } = *self;
        let settings = Settings {
            description: set(Some("Sample data, made up for the demo.".into())),
            max_team_size: set(1),
            ..Settings::default()
        };
        let stages = vec![NewStage { format: Format::DoubleElimination, ..NewStage::default() }];
        let name = format!("Sample Weekly {week}");
        let new = NewTournament { name, club: Some(self.club), stages, settings };
        let id = tournament::create(app, organiser, new).await?.id();
        season::add_tournament(app, organiser, self.season, AnyTournamentId::Bracket(id), None)
            .await?;
        let mut players = PLAYERS;
        self.random.shuffle(&mut players);
        let teams = players[..PLAYERS_PER_WEEK].iter().map(|&name| NewTeam {
            name: name.into(),
            avatar_url: None,
            player_names: None,
            players: Vec::new(),
        });
        tournament::add_teams(app, organiser, id, teams.collect(), None, &[]).await?;
        Ok(id)
    }

    /// Seeds a tournament from the season, and has the stronger player win three matches in four.
    async fn play_out(&self, id: TournamentId) -> Result<()> {
        let Self { app, organiser, .. } = *self;
        let request = SeedingRequest {
            season: Some(self.season),
            basis: Basis::Rating,
            avoid_rematches: true,
            keep_apart: Vec::new(),
        };
        season::seed(app, organiser, id, request).await?;
        let mut whole = tournament::start(app, organiser, id).await?;
        while let Some((draw, &key)) = whole.running().zip(whole.playable_matches().first())
            && let Some(teams) = draw[key].teams()
        {
            let [home, away] =
                teams.map(|it| PLAYERS.iter().position(|&name| name == whole.teams[it].name));
            let is_upset = self.random.bytes::<1>()[0] < 64;
            let winner = if (home < away) != is_upset { Side::Home } else { Side::Away };
            let id = draw.id(key).into();
            whole =
                tournament::report_winner(app, organiser, id, winner, Downstream::Protect).await?.0;
        }
        Ok(())
    }
}
