//! The poker desk.

mod action;
mod clock;
mod deal;
mod entry;
mod event;
mod floor;
mod input;
mod league;
mod money;
mod mutation;
mod query;
mod summary;
mod template;
mod term_summary;
mod terms;
mod tournament;
mod view;

pub(crate) use self::action::PokerAction;
pub(crate) use self::event::DeskSubscription;
pub(crate) use self::league::{PokerLeagueConnection, PokerPointsFormula};
pub(crate) use self::mutation::DeskMutation;
pub(crate) use self::query::{DeskQuery, PokerTournamentConnection};
pub(crate) use self::template::PokerTemplate;
pub(crate) use self::view::PokerTournament;
