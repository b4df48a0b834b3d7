//! The demo's poker club: a directory, last week's tournament, and tonight's, which plays itself
//! out.

use std::time::Duration;

use podium_desk::{Bust, Charge, Chips, Command, Money, Preset, Structure, Target, TermChanges};
use podium_service::club::directory::{self, Record};
use podium_service::club::{self, ClubChanges};
use podium_service::desk::{self, NewTournament, PokerTournament, Settings};
use podium_service::id::{ClubId, DeskId, PlayerId};
use podium_service::tournament::{Status, Visibility};
use podium_service::{App, Caller, Random, Result};

const NAMES: [&str; 14] = [
    "Aoife O'Brien",
    "Bao Tran",
    "Carmen Núñez",
    "Dmitri Volkov",
    "Esi Mensah",
    "Farid Haddad",
    "Greta Lindqvist",
    "Hiro Tanaka",
    "Imani Okafor",
    "Jürgen Weiß",
    "Kavya Rao",
    "Łukasz Nowak",
    "Maëlle Roux",
    "Nico Bianchi",
];
const STEP_INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Club<'a> {
    app: &'a App,
    director: &'a Caller,
    random: Random,
    id: ClubId,
    players: Vec<PlayerId>,
}

impl<'a> Club<'a> {
    /// Creates the club and its directory, and plays last week's tournament to its end.
    pub async fn open(app: &'a App, director: &'a Caller) -> Result<Self> {
        let id = club::create(app, director, "Sample Poker Club").await?.id;
        let mut players = Vec::new();
        for name in NAMES {
            let record = Record { name: name.into(), ..Record::default() };
            players.push(directory::create(app, director, id, record).await?.player.id);
        }
        let club = Self { app, director, random: Random::seeded(7), id, players };
        let last_week = club.start("Sample Knockout: last week").await?;
        while club.step(last_week).await? {}
        Ok(club)
    }

    pub fn id(&self) -> ClubId {
        self.id
    }

    pub async fn tonight(&self) -> Result<DeskId> {
        self.start("Sample Knockout: tonight").await
    }

    /// Plays a tournament out, and then another, and so on, so that one is always live.
    pub async fn play_on(&self, mut id: DeskId) {
        loop {
            tokio::time::sleep(STEP_INTERVAL).await;
            // A step can fail when someone with the printed token has just acted too.
            if !self.step(id).await.unwrap_or(true) {
                id = self.tonight().await.unwrap_or(id);
            }
        }
    }

    /// Starts a tournament with every player in it, and makes it the club's current one.
    async fn start(&self, name: &str) -> Result<DeskId> {
        let terms = TermChanges {
            bounty: Some(Money(1_000)),
            progressive: Some(true),
            seats_per_table: Some(6),
            starting_tables: Some(3),
            payout_unit: Some(Money(100)),
            structure: Some(Structure::Preset(Preset::Turbo)),
            ..TermChanges::default()
        };
        let settings = Settings {
            name: Some(name.into()),
            description: Some(Some("Sample data, made up for the demo.".into())),
            visibility: Some(Visibility::Public),
            currency: Some("EUR".into()),
            terms,
            ..Settings::default()
        };
        let buy_in = Charge { cost: Money(5_500), rake: Money(500), chips: Chips(10_000) };
        let new = NewTournament { club: self.id, buy_in, settings };
        let id = desk::create(self.app, self.director, new).await?.id();
        let buy_ins = self.players.iter().map(|&entrant| Command::BuyIn { entrant, seat: None });
        for command in buy_ins.chain([Command::Start]) {
            desk::act(self.app, self.director, id, Vec::new(), command, None).await?;
        }
        let current = ClubChanges {
            current_tournament: Some(Some(id.to_string())),
            ..ClubChanges::default()
        };
        club::update(self.app, self.director, self.id, current).await?;
        Ok(id)
    }

    /// Performs the tournament's next action. Returns false when there is nothing left to play.
    async fn step(&self, id: DeskId) -> Result<bool> {
        let found = desk::find(self.app, self.director, id).await?;
        let running = found.filter(|it| it.status(self.app.clock.now()) == Status::Running);
        let Some(command) = running.and_then(|it| self.next_command(&it)) else { return Ok(false) };
        desk::act(self.app, self.director, id, Vec::new(), command, None).await.map(|_| true)
    }

    /// Follows the desk's advice if it has any, and otherwise busts a player at the fullest table.
    fn next_command(&self, tournament: &PokerTournament) -> Option<Command<PlayerId>> {
        let advice = tournament.desk.advice();
        let command = match (advice.break_table, advice.balance) {
            _ if advice.final_table => Command::Redraw,
            (Some(table), _) => Command::BreakTable { table },
            (None, Some(advised)) => {
                Command::AcceptMove { entrant: advised.entrant, to: advised.to }
            }
            (None, None) => {
                let table = tournament.desk.tables().max_by_key(|table| table.players())?;
                let mut players: Vec<_> = table.seats().iter().flatten().copied().collect();
                self.random.shuffle(&mut players);
                let target = Target::Entrant(players.pop()?);
                let hitmen = vec![players.pop()?];
                Command::Bust { busts: vec![Bust { target, hitmen, stack: None }] }
            }
        };
        Some(command.map(|entrant| tournament.player(entrant).id))
    }
}
