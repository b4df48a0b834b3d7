//! The recaps of a poker tournament. The input types deliberately have no field for a sum of money
//! that is private to a player, because every reader gets the same recap.
//!
//! A [`Block`] refers to players by team, so each poker player is treated as a team of one. That
//! team's number is the player's position in [`Night::field`].

use std::time::Duration;

use crate::summary::first_max_by_key;
use crate::wording::{format_duration, pluralise, podium};
use crate::{Block, PlayerRef, TeamRef, ordinal};

#[derive(Debug, Clone)]
pub struct Night {
    /// Everyone who bought in, best first.
    pub field: Vec<Entrant>,
    pub pool: i64,
    pub duration: Duration,
    pub biggest_bounty: Option<Bounty>,
    pub currency: Currency,
}

#[derive(Debug, Clone)]
pub struct Entrant {
    pub name: String,
    pub place: u32,
    pub prize: i64,
    pub reentries: u32,
    pub knockouts: u32,
    /// The players who knocked this player out for the last time, as positions in the field.
    pub hitmen: Vec<usize>,
    pub time_played: Duration,
}

/// The whole bounty that was on a player when they were knocked out. Players are given as positions
/// in the field.
#[derive(Debug, Clone)]
pub struct Bounty {
    pub amount: i64,
    pub victim: usize,
    pub hitmen: Vec<usize>,
}

#[derive(Debug, Clone)]
pub struct Currency {
    pub code: String,
    /// The number of decimal places. All amounts are in the currency's minor unit, such as cents.
    pub decimals: u32,
}

impl Night {
    pub fn overall(&self) -> Vec<Block> {
        let field = || self.field.iter().enumerate();
        let podium = field().filter(|(_, it)| it.place <= 3).map(|(at, it)| {
            let (key, label) = podium(it.place, self.has_champion());
            Block {
                sublabel: self.winnings(it),
                ..self.player_block(at, key, label).number(it.place.into())
            }
        });
        let mut blocks: Vec<Block> = podium.collect();

        let paid = self.field.iter().filter(|it| it.prize > 0).count();
        if self.pool > 0 {
            let places = format!("{} paid", pluralise(paid as u64, "place"));
            blocks.push(self.money_block("prize_pool", "Prize pool", self.pool).sublabel(places));
        }
        let (players, reentries) =
            (self.field.len() as u64, self.field.iter().map(|it| u64::from(it.reentries)).sum());
        let sublabel = match reentries {
            0 => None,
            1 => Some(format!("{players} players, 1 re-entry")),
            _ => Some(format!("{players} players, {reentries} re-entries")),
        };
        blocks.push(Block { sublabel, ..Block::count("entries", "Entries", players + reentries) });
        blocks.push(duration_block("duration", "Duration", self.duration));

        let most_knockouts =
            first_max_by_key(field().filter(|(_, it)| it.knockouts > 0), |(_, it)| it.knockouts);
        blocks.extend(most_knockouts.map(|(at, it)| {
            let block = self
                .player_block(at, "most_knockouts", "Most knockouts")
                .number(it.knockouts.into());
            block.sublabel(pluralise(it.knockouts.into(), "knockout"))
        }));
        blocks.extend(self.biggest_bounty.as_ref().map(|Bounty { amount, victim, hitmen }| {
            let sublabel =
                format!("{}, for knocking out {}", self.names(hitmen), self.field[*victim].name);
            let block =
                self.money_block("biggest_bounty", "Biggest bounty", *amount).sublabel(sublabel);
            Block { player: hitmen.first().map(|&at| player(at)), ..block }
        }));
        let bubble =
            self.field.iter().rposition(|it| it.prize > 0).and_then(|last| field().nth(last + 1));
        blocks.extend(bubble.map(|(at, it)| {
            let sublabel = format!("{}, one place from the money", ordinal(it.place));
            self.player_block(at, "bubble", "On the bubble")
                .number(it.place.into())
                .sublabel(sublabel)
        }));
        blocks
    }

    /// The recap of the player at position `at` in the field.
    pub fn player(&self, at: usize) -> Vec<Block> {
        let own = &self.field[at];
        let finish = match own.place {
            ..=3 => podium(own.place, self.has_champion()).1.to_owned(),
            place => format!("{} place", ordinal(place)),
        };
        let prize = (own.prize > 0).then(|| format!(", for {}", self.currency.format(own.prize)));
        let sublabel =
            format!("Place {} of {}{}", own.place, self.field.len(), prize.unwrap_or_default());
        let mut blocks = vec![
            Block::new("placement", "Finish", finish).number(own.place.into()).sublabel(sublabel),
            duration_block("time_played", "Time played", own.time_played),
            Block::count("knockouts", "Knockouts", own.knockouts.into()),
        ];
        blocks.extend(own.hitmen.split_first().map(|(&first, others)| {
            let with = (!others.is_empty()).then(|| format!(", with {}", self.names(others)));
            self.player_block(first, "nemesis", "Nemesis")
                .sublabel(format!("Dealt the knockout{}", with.unwrap_or_default()))
        }));
        blocks
    }

    fn has_champion(&self) -> bool {
        self.field.get(1).is_none_or(|second| second.place > 1)
    }

    fn player_block(&self, at: usize, key: &'static str, label: &str) -> Block {
        Block { player: Some(player(at)), ..Block::new(key, label, &self.field[at].name) }
    }

    fn money_block(&self, key: &'static str, label: &str, amount: i64) -> Block {
        Block::new(key, label, self.currency.format(amount)).number(amount as f64)
    }

    fn winnings(&self, entrant: &Entrant) -> Option<String> {
        (entrant.prize > 0).then(|| format!("Won {}", self.currency.format(entrant.prize)))
    }

    fn names(&self, positions: &[usize]) -> String {
        positions.iter().map(|&at| self.field[at].name.as_str()).collect::<Vec<_>>().join(" and ")
    }
}

impl Block {
    /// The block for a poker hand that is attached to a bust.
    pub fn hand(title: Option<&str>, summary: &str) -> Self {
        Self::new("hand", "The hand", title.unwrap_or("No-Limit Hold'em"))
            .sublabel(summary.to_owned())
    }
}

impl Currency {
    /// Formats an amount as "1,250 EUR", or as "12.50 EUR" if it has a fraction.
    fn format(&self, amount: i64) -> String {
        let unit = 10_i64.pow(self.decimals);
        let width = self.decimals as usize;
        let mut whole = (amount / unit).to_string();
        for at in (1..whole.len()).rev().skip(2).step_by(3) {
            whole.insert(at, ',');
        }
        match amount % unit {
            0 => format!("{whole} {}", self.code),
            fraction => format!("{whole}.{fraction:0width$} {}", self.code),
        }
    }
}

fn player(at: usize) -> PlayerRef {
    PlayerRef(TeamRef(at), 0)
}

fn duration_block(key: &'static str, label: &str, duration: Duration) -> Block {
    Block::new(key, label, format_duration(duration)).number(duration.as_secs() as f64)
}
