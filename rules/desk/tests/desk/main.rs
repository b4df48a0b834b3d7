//! Tests of the desk's rules through its public API. Players are numbered in the order in which
//! they bought in.

#![allow(clippy::unwrap_used)]

mod amendments;
mod bounties;
mod clock;
mod deals;
mod money;
mod payments;
mod plans;
mod rankings;
mod seats;
mod sequences;
mod storage;
mod terms;
mod undo;

use chrono::{DateTime, TimeDelta, Utc};
use podium_desk::*;
use rand::{SeedableRng, rngs::StdRng};

const BUY_IN: Charge = Charge { cost: Money(11_000), rake: Money(1_000), chips: Chips(20_000) };
const NEWCOMER: Command = Command::BuyIn { entrant: EntrantId::NEW, seat: None };

fn config() -> Config {
    Config { payout_shares: Some(vec![5_000, 3_000, 2_000]), ..Config::new(BUY_IN) }
}

fn offer(limit: u32) -> Option<Offer> {
    Some(Offer { charge: BUY_IN, limit: Some(limit), window: None })
}

fn out(player: u32, hitmen: &[u32]) -> Bust {
    let hitmen = hitmen.iter().copied().map(EntrantId).collect();
    Bust { target: Target::Entrant(EntrantId(player)), hitmen, stack: None }
}

fn bust(player: u32, hitmen: &[u32]) -> Command {
    Command::Bust { busts: vec![out(player, hitmen)] }
}

fn rebuy(player: u32) -> Command {
    Command::Rebuy { entrant: EntrantId(player) }
}

fn reenter(player: u32) -> Command {
    Command::Reenter { entrant: EntrantId(player), seat: None }
}

fn pay(player: u32) -> Command {
    Command::MarkPaid { entrant: EntrantId(player), amount: None, if_owed: None }
}

fn hand_over(player: u32, amount: i64) -> Command {
    Command::MarkPaid { entrant: EntrantId(player), amount: Some(Money(amount)), if_owed: None }
}

fn amend(bust: ActionNumber, hitmen: Option<&[u32]>, position: Option<u32>) -> Command {
    let hitmen = hitmen.map(|all| all.iter().copied().map(EntrantId).collect());
    Command::AmendBust { bust, victim: None, hitmen, position }
}

fn set_terms(terms: Config, corrects_sales: bool) -> Command {
    Command::SetTerms { terms: Box::new(terms), currency: None, corrects_sales }
}

fn propose(method: DealMethod) -> Command {
    Command::ProposeDeal { terms: DealTerms::new(method) }
}

fn undo(action: ActionNumber) -> Command {
    Command::Undo { action }
}

fn accept(advised: Move) -> Command {
    Command::AcceptMove { entrant: advised.entrant, to: advised.to }
}

fn confirm(proposal: ActionNumber) -> Command {
    Command::ConfirmDeal { proposal, positions: None }
}

fn count(stacks: &[i64]) -> Command {
    let counts = (1..).zip(stacks).map(|(n, &chips)| (EntrantId(n), Chips(chips)));
    Command::CountChips { counts: counts.collect() }
}

/// A desk under test, with a clock that the test advances and a seeded random generator.
#[derive(Clone)]
struct Night {
    desk: Desk,
    now: DateTime<Utc>,
    seed: u64,
}

impl Night {
    fn new(config: Config) -> Self {
        Self { desk: Desk::new(config).unwrap(), now: DateTime::UNIX_EPOCH, seed: 0 }
    }

    fn running(players: u32, config: Config) -> Self {
        let mut night = Self::new(config);
        for _ in 0..players {
            night.run(NEWCOMER);
        }
        night.run(Command::Start);
        night
    }

    fn attempt(&mut self, command: Command) -> Result<ActionNumber, Error> {
        self.seed += 1;
        let action = self.desk.decide(command, self.now, &mut StdRng::seed_from_u64(self.seed))?;
        Ok(self.desk.apply(&action, self.now).unwrap())
    }

    #[track_caller]
    fn run(&mut self, command: Command) -> ActionNumber {
        self.attempt(command).unwrap()
    }

    /// Expects the command to be refused with a conflict, and returns the blocking action.
    #[track_caller]
    fn conflict(&mut self, command: Command) -> Option<ActionNumber> {
        match self.attempt(command) {
            Err(Error::Blocked { by, .. }) => Some(by),
            Err(Error::Conflict(_)) => None,
            other => panic!("expected a conflict, got {other:?}"),
        }
    }

    /// Expects the command to be refused as invalid, and returns the field that is wrong.
    #[track_caller]
    fn invalid(&mut self, command: Command) -> String {
        match self.attempt(command) {
            Err(Error::Invalid { field, .. } | Error::MoneyOutOfRange { field, .. }) => field,
            other => panic!("expected invalid input, got {other:?}"),
        }
    }

    fn wait(&mut self, minutes: i64) {
        self.now += TimeDelta::minutes(minutes);
    }

    fn status(&self) -> Status {
        self.desk.status(self.now)
    }

    fn player(&self, player: u32) -> Standing {
        self.desk.standings(self.now).of(EntrantId(player)).unwrap()
    }

    fn rankings(&self) -> Vec<Standing> {
        self.desk.rankings(self.now, |entrant| entrant)
    }

    /// One figure for each player, in order of entrant number.
    fn column<T>(&self, figure: impl Fn(&Standing) -> T) -> Vec<T> {
        let mut rows = self.rankings();
        rows.sort_by_key(|row| row.entrant);
        rows.iter().map(figure).collect()
    }

    fn terms(&self) -> Config {
        self.desk.config().clone()
    }

    fn payouts(&self) -> Vec<i64> {
        self.desk.payouts(self.now).iter().map(|prize| prize.0).collect()
    }

    fn positions(&self) -> Vec<u32> {
        self.column(|row| row.position.unwrap())
    }
}
