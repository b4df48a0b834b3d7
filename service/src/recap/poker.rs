//! Reading the recap of a poker tournament. Like its rankings, it is worked out on each read.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_desk::{EntrantId, Standing};
use podium_recap::poker::{Bounty, Currency, Entrant, Night};

use super::{Block, Recap, Whose, Wording};
use crate::desk::{self, PokerTournament};
use crate::hand::{self, Hand};
use crate::id::{DeskId, PlayerId};
use crate::platform::caller::Target;
use crate::platform::time_zone;
use crate::tournament::{Status, Visibility};
use crate::{App, Caller, Error, Result};

pub fn has_poker_recap(tournament: &PokerTournament, now: DateTime<Utc>) -> bool {
    tournament.status(now) == Status::Complete
}

/// Whether a player has a recap of their own, as everyone who bought in does.
pub fn has_poker_recap_of(
    tournament: &PokerTournament,
    player: PlayerId,
    now: DateTime<Utc>,
) -> bool {
    let row = || tournament.desk.standings(now).of(tournament.entrant(player));
    has_poker_recap(tournament, now) && row().is_some_and(|row| row.position.is_some())
}

pub(super) async fn read(app: &App, caller: &Caller, id: DeskId, whose: Whose) -> Result<Recap> {
    let tournament = desk::find(app, caller, id).await?;
    let now = app.clock.now();
    let tournament = tournament.ok_or(Error::NotFound("tournament"))?;
    if !has_poker_recap(&tournament, now) {
        return Err(Error::NotComplete);
    }
    let mut field = tournament.rankings(now);
    field.retain(|row| row.position.is_some());
    let night = night(&tournament, &field, now);
    let player_at = |at: usize| tournament.player(field[at].entrant).clone();
    let linked = |wording: Wording| Block {
        player: wording.player.map(|it| player_at(it.0.0)),
        ..wording.into()
    };

    let (at, blocks) = match whose {
        Whose::Overall => (None, night.overall().into_iter().map(linked).collect()),
        Whose::Player(player) => {
            let entrant = player.map(|player| tournament.entrant(player));
            let at = field.iter().position(|row| Some(row.entrant) == entrant);
            let at = at.ok_or(Error::NotFound("player in this tournament"))?;
            let mut blocks: Vec<_> = night.player(at).into_iter().map(linked).collect();
            if let Some(hand) = attached_hand(app, &tournament, field[at].entrant).await? {
                let wording = Wording::hand(hand.title(), &hand.replay()?.summary);
                blocks.push(Block { hand: Some(hand), ..wording.into() });
            }
            (Some(at), blocks)
        }
    };
    let title = tournament.header.name.clone();
    let date =
        tournament.desk.started_at().map(|at| time_zone::date_in(&tournament.header.time_zone, at));
    let player = at.map(player_at);
    let place = at.map(|at| [night.field[at].place, field.len() as u32]);
    let is_private = tournament.header.visibility == Visibility::Private;
    Ok(Recap {
        scope: Target::Poker(id),
        subject: player.as_ref().map_or(id.0, |player| player.id.0),
        counted: Vec::new(),
        title,
        date,
        is_private,
        place,
        player,
        team: None,
        blocks,
    })
}

fn night(tournament: &PokerTournament, field: &[Standing], now: DateTime<Utc>) -> Night {
    let desk = &tournament.desk;
    let header = &tournament.header;
    let positions: HashMap<EntrantId, usize> =
        field.iter().map(|row| row.entrant).zip(0..).collect();
    let all = |entrants: &[EntrantId]| {
        entrants.iter().filter_map(|it| positions.get(it).copied()).collect()
    };
    let entrant = |row: &Standing| Entrant {
        name: tournament.player(row.entrant).name.clone(),
        place: row.position.unwrap_or_default(),
        prize: row.prize.0,
        reentries: row.reentries,
        knockouts: row.bounties_collected,
        hitmen: row.busted_at.map_or(Vec::new(), |_| all(&row.hitmen)),
        time_played: row.playing_time.to_std().unwrap_or_default(),
    };
    let length = desk.ended_at(now).zip(desk.started_at()).map(|(end, start)| end - start);
    Night {
        field: field.iter().map(entrant).collect(),
        pool: desk.pool().total.0,
        duration: length.and_then(|it| it.to_std().ok()).unwrap_or_default(),
        biggest_bounty: desk.biggest_bounty().and_then(|it| {
            Some(Bounty {
                amount: it.bounty.0,
                victim: *positions.get(&it.victim)?,
                hitmen: all(&it.hitmen),
            })
        }),
        currency: Currency {
            code: header.currency.clone(),
            decimals: header.currency_decimals as u32,
        },
    }
}

/// The first hand attached to the entrant's latest bust that has one, whether they went out or were
/// a hitman. A recap is the same for every reader, so only shared hands count.
async fn attached_hand(
    app: &App,
    tournament: &PokerTournament,
    entrant: EntrantId,
) -> Result<Option<Arc<Hand>>> {
    let desk = &tournament.desk;
    // A hitman whom an amendment named has the amendment in their history, and not the bust.
    let named = desk.history(entrant).rev().map(|it| it.action.target().unwrap_or(it.number));
    let busts = named.filter(|&number| {
        desk.record(number).is_some_and(|record| record.undone_by.is_none())
            && desk.knockouts(number).into_iter().flatten().any(|out| out.involves(entrant))
    });
    let busts: Vec<_> = busts.map(|number| tournament.action_id(number)).collect();
    let mut hands = hand::attached(app, None, &busts).await?;
    Ok(busts.iter().find_map(|bust| hands.remove(bust)?.into_iter().next()))
}
