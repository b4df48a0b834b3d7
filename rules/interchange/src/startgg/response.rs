//! Parses one answer of start.gg's API to the query in `docs/importing.md`. Every field of that API
//! can be null, so only the fields that an import can't do without are required.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::import::export::{self, Id};
use crate::{Error, json};

const HOW_TO_GET: &str = "Fetch the event with the query in Podium's manual, under \"Importing\".";

/// An event with one page of its sets. A set is what start.gg calls a match.
pub struct Page {
    pub event: Event,
    pub info: PageInfo,
    pub sets: Vec<Set>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct NumericId(pub Id);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    id: NumericId,
    pub name: Option<String>,
    pub state: Option<String>,
    /// The announced start. All times are in seconds since 1970.
    pub start_at: Option<i64>,
    pub tournament: Option<Tournament>,
}

/// The gathering that an event is part of, such as one night of a weekly series.
#[derive(Deserialize)]
pub struct Tournament {
    pub name: Option<String>,
    pub timezone: Option<String>,
}

/// The sets stay unparsed until they have been counted against the limit.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Connection<'a> {
    page_info: PageInfo,
    #[serde(borrow)]
    nodes: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageInfo {
    /// How many sets the whole event has.
    pub total: usize,
    pub total_pages: Option<usize>,
    pub page: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Set {
    /// A number, or a text such as `preview_7_1_0` in a bracket that has not started.
    pub id: Value,
    /// Letters that count the sets of a bracket: `A` to `Z`, then `AA` and so on.
    pub identifier: Option<String>,
    pub round: i64,
    pub full_round_text: Option<String>,
    state: Option<i64>,
    pub winner_id: Option<NumericId>,
    pub started_at: Option<i64>,
    pub completed_at: Option<i64>,
    pub phase_group: PhaseGroup,
    pub slots: Vec<Slot>,
}

/// A pool, or the only bracket of its phase.
#[derive(Deserialize)]
pub struct PhaseGroup {
    pub id: NumericId,
    pub phase: Phase,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Phase {
    pub id: NumericId,
    pub name: Option<String>,
    pub phase_order: Option<i64>,
    pub bracket_type: String,
    pub is_exhibition: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Slot {
    /// Where the entrant comes from: `seed`, `set` or `bye`.
    pub prereq_type: Option<String>,
    pub prereq_id: Option<Value>,
    /// 1 for the winner of the earlier set, and 2 for its loser.
    pub prereq_placement: Option<i64>,
    pub entrant: Option<Entrant>,
    standing: Option<Standing>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub id: NumericId,
    /// A team's name, or a player's tag after their sponsor's, as in `OWL | Ada`.
    pub name: Option<String>,
    pub initial_seed_num: Option<u32>,
    pub is_disqualified: Option<bool>,
    standing: Option<Standing>,
    pub participants: Option<Vec<Option<Participant>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Participant {
    pub gamer_tag: Option<String>,
}

/// An entrant's result in the event, or in one set.
#[derive(Deserialize)]
struct Standing {
    placement: Option<u32>,
    stats: Option<Stats>,
}

#[derive(Deserialize)]
struct Stats {
    score: Option<Score>,
}

#[derive(Deserialize)]
struct Score {
    value: Option<f64>,
}

impl Page {
    pub fn parse(response: &RawValue) -> Result<Self, Error> {
        let event = field(response, "data").and_then(|it| field(it, "event")).ok_or_else(|| {
            Error::Unreadable("The file has no event. Check the slug that was asked for.".into())
        })?;
        let sets = field(event, "sets")
            .ok_or_else(|| Error::Unreadable(format!("The file has no sets. {HOW_TO_GET}")))?;
        let Connection { page_info, nodes } =
            json::parse_object(sets, "The list of sets", HOW_TO_GET)?;
        let nodes = nodes.unwrap_or_default();
        export::require_within_limits(0, nodes.len().max(page_info.total))?;
        let set = |(number, set)| {
            json::parse_object(set, &format!("Set number {number} of its page"), HOW_TO_GET)
        };
        Ok(Self {
            event: json::parse_object(event, "The event", HOW_TO_GET)?,
            info: page_info,
            sets: (1..).zip(nodes).map(set).collect::<Result<_, _>>()?,
        })
    }

    pub fn event(&self) -> Id {
        self.event.id.0
    }
}

fn field<'a>(object: &'a RawValue, name: &str) -> Option<&'a RawValue> {
    json::fields(object).remove(name).filter(|it| it.get() != "null")
}

impl TryFrom<Value> for NumericId {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        json::id(&value).map(Self).ok_or("an id is not a whole number")
    }
}

impl Set {
    pub fn is_complete(&self) -> bool {
        const COMPLETED: i64 = 3;
        self.state.map_or(self.winner_id.is_some(), |state| state == COMPLETED)
    }

    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.slots.iter().filter_map(|it| it.entrant.as_ref())
    }
}

impl Entrant {
    pub fn placement(&self) -> Option<u32> {
        self.standing.as_ref()?.placement
    }
}

impl Slot {
    pub fn comes_from(&self, kind: &str) -> bool {
        self.prereq_type.as_deref() == Some(kind)
    }

    pub fn score(&self) -> Option<f64> {
        self.standing.as_ref()?.stats.as_ref()?.score.as_ref()?.value
    }
}
