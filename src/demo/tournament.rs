//! The demo's brackets: last week's groups and play-off, and tonight's, which plays itself out.

use std::time::Duration;

use podium_bracket::{Downstream, Score, Status};
use podium_service::id::TournamentId;
use podium_service::tournament::{
    self, CopyOptions, Format, NewScore, NewStage, NewTeam, NewTournament, Settings, StationMode,
    set,
};
use podium_service::{App, Caller, Random, Result};

use super::crowd::Crowd;

const TEAMS: [(&str, [&str; 2]); 8] = [
    ("Night Owls", ["Ada", "Bram"]),
    ("Rim Riders", ["Chiara", "Dev"]),
    ("Last Cup", ["Emeka", "Freja"]),
    ("Bounce House", ["Goran", "Hana"]),
    ("Table Manners", ["Inés", "Jonas"]),
    ("Splash Damage", ["Kofi", "Łucja"]),
    ("Air Balls", ["Mei", "Noor"]),
    ("Underdogs", ["Oskar", "Priya"]),
];
const CUPS_TO_WIN: u32 = 6;
const STEP_INTERVAL: Duration = Duration::from_millis(1500);
const PAUSE_BETWEEN_TOURNAMENTS: Duration = Duration::from_secs(30);

pub(super) struct Director<'a> {
    pub app: &'a App,
    pub organiser: &'a Caller,
    pub crowd: Crowd,
    pub random: Random,
}

impl Director<'_> {
    pub async fn finished(&self) -> Result<TournamentId> {
        let groups =
            NewStage { format: Format::RoundRobin, groups: Some(2), ..NewStage::default() };
        let play_off = NewStage { third_place_match: true, ..NewStage::default() };
        let id = self.started("Sample Cup: last week", vec![groups, play_off]).await?;
        while self.step(id).await? {}
        Ok(id)
    }

    pub async fn live(&self) -> Result<TournamentId> {
        let stage = NewStage { format: Format::DoubleElimination, ..NewStage::default() };
        self.started("Sample Cup: tonight", vec![stage]).await
    }

    /// Plays a tournament out, and then a copy of it, and so on, so that one is always live.
    pub async fn play_on(&self, mut id: TournamentId) {
        loop {
            tokio::time::sleep(STEP_INTERVAL).await;
            // A step can fail when someone with the printed token has just changed the same match.
            if self.step(id).await.unwrap_or(true) {
                continue;
            }
            tokio::time::sleep(PAUSE_BETWEEN_TOURNAMENTS).await;
            if let Ok(next) = self.again(id).await {
                tracing::info!(tournament = %next, "the demo has started another tournament");
                id = next;
            }
        }
    }

    async fn started(&self, name: &str, stages: Vec<NewStage>) -> Result<TournamentId> {
        let settings = Settings {
            description: set(Some("Sample data, made up for the demo.".into())),
            starts_at: set(Some(self.app.clock.now())),
            score_unit: set("cups".into()),
            station_mode: set(StationMode::Assign),
            ..Settings::default()
        };
        let new = NewTournament { name: name.into(), club: None, stages, settings };
        let id = tournament::create(self.app, self.organiser, new).await?.id();
        let teams = TEAMS.map(|(name, players)| NewTeam {
            name: name.into(),
            avatar_url: None,
            players: Vec::new(),
            player_names: Some(players.map(String::from).into()),
        });
        tournament::add_teams(self.app, self.organiser, id, teams.into(), None, &[]).await?;
        let tables = ["Table 1", "Table 2"].map(String::from);
        tournament::add_stations(self.app, self.organiser, id, &tables).await?;
        self.start(id).await
    }

    async fn again(&self, id: TournamentId) -> Result<TournamentId> {
        let options =
            CopyOptions { name: None, starts_at: Some(self.app.clock.now()), include_teams: true };
        let copy = tournament::copy(self.app, self.organiser, id, options).await?.id();
        tournament::shuffle_seeds(self.app, self.organiser, copy).await?;
        self.start(copy).await
    }

    async fn start(&self, id: TournamentId) -> Result<TournamentId> {
        let whole = tournament::start(self.app, self.organiser, id).await?;
        self.crowd.predict(self.app, &self.random, &whole, 0).await.map(|()| id)
    }

    /// Starts the next stage, or starts, scores or ends the next match. Returns false when there is
    /// nothing left to play.
    async fn step(&self, id: TournamentId) -> Result<bool> {
        let app = self.app;
        let organiser = self.organiser;
        let Some(whole) = tournament::find(app, organiser, id).await? else { return Ok(false) };
        if let Some(stage) = whole.awaited_stage() {
            let (whole, _) =
                tournament::start_stage(app, organiser, whole.stages[stage].id, None, None).await?;
            return self.crowd.predict(app, &self.random, &whole, stage).await.map(|()| true);
        }
        let Some(draw) = whole.running() else { return Ok(false) };
        let on_tables = whole.stations.iter().filter_map(|table| draw.key_of(table.current?));
        let next = on_tables.min().or_else(|| whole.playable_matches().first().copied());
        let Some((index, state)) = next.map(|key| (key, &draw[key])) else { return Ok(false) };

        if state.status() == Status::Ready {
            return tournament::start_match(app, organiser, draw.id(index).into())
                .await
                .map(|_| true);
        }
        let score = self.after_a_round(state.play.score().unwrap_or_default());
        let new = NewScore {
            home: score.home as i32,
            away: score.away as i32,
            overtimes: score.overtimes as i32,
        };
        if score.home.max(score.away) >= CUPS_TO_WIN && score.leader().is_some() {
            tournament::report(
                app,
                organiser,
                draw.id(index).into(),
                new.into(),
                Downstream::Protect,
            )
            .await?;
            self.crowd.cheer(app, &self.random, draw.id(index)).await?;
        } else {
            tournament::post_score(app, organiser, draw.id(index).into(), new.into()).await?;
        }
        Ok(true)
    }

    fn after_a_round(&self, score: Score) -> Score {
        let [home, away] = self.random.bytes::<2>().map(|byte| 1 + u32::from(byte % 3));
        let is_overtime = score.home >= CUPS_TO_WIN;
        let most = if is_overtime { u32::MAX } else { CUPS_TO_WIN };
        let home = (score.home + home).min(most);
        let away = (score.away + away).min(most);
        Score { home, away, overtimes: score.overtimes + u32::from(is_overtime) }
    }
}
