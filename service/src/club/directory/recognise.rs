//! Works out which directory entries the names that staff type stand for.
//!
//! A name is an entry's if it equals that entry's name, apart from case, spacing and Unicode form,
//! and no other entry has it as its name or nickname. A name that is like no entry is someone new.
//! Anything else is unclear, and is never guessed: the staff must choose. That includes the name of a
//! player who has no entry but has registered for one of the club's tournaments.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use podium_entity::directory_entry::{Column, Entity};
use podium_entity::{claim, player, team_member, tournament};
use sea_orm::{
    ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QuerySelect, QueryTrait, Select,
};
use serde_json::json;

use super::similarity::variants;
use crate::account::{self, Player};
use crate::club::{self, Role};
use crate::id::{ClubId, PlayerId};
use crate::platform::text;
use crate::platform::write::Write;
use crate::{App, Caller, Error, Result};

/// The most entries that are offered for one unclear name.
const MAX_CANDIDATES: usize = 10;

/// The staff's answer to who a name is.
#[derive(Debug, Clone)]
pub struct NameChoice {
    pub name: String,
    /// `None` for someone new.
    pub player: Option<PlayerId>,
}

#[derive(Debug, Clone)]
pub struct NameLink {
    /// The name as it was first spelled.
    pub name: String,
    /// How many times the name was given.
    pub count: usize,
    pub kind: LinkKind,
    /// The one entry of a known name, or those that an unclear name might be.
    pub candidates: Vec<Candidate>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkKind {
    Unclear,
    New,
    Known,
}

#[derive(Debug, Clone)]
pub struct Candidate {
    pub player: PlayerId,
    pub name: String,
    pub nickname: Option<String>,
    has_entry: bool,
}

impl NameLink {
    /// Says who an unclear name might be.
    pub(crate) fn question(&self) -> String {
        let entries = self.candidates.iter().map(|it| format!("“{}”", it.name)).join(" or ");
        format!("“{}” could be the club's {entries}, or someone new.", self.name)
    }

    /// The right spelling of a known name, if it is neither its player's name nor their nickname.
    pub(crate) fn correction(&self) -> Option<&String> {
        let known = self.candidates.first().filter(|_| self.kind == LinkKind::Known)?;
        let mut own = [&known.name].into_iter().chain(&known.nickname);
        own.all(|it| text::caseless(it) != text::caseless(&self.name)).then_some(&known.name)
    }

    /// The player of a known name.
    pub(crate) fn player(&self) -> Option<PlayerId> {
        self.candidates.first().filter(|_| self.kind == LinkKind::Known).map(|it| it.player)
    }
}

/// Says what each of the names stands for, with the unclear ones first. It checks no permission.
pub(crate) async fn recognise(
    app: &App,
    club: ClubId,
    names: Vec<String>,
    choices: &[NameChoice],
) -> Result<Vec<NameLink>> {
    let rows = of_club(club).select_only().columns([Column::PlayerId, Column::Name]);
    let claimed = rows.clone().filter(Column::IsClaimed.eq(true)).inner_join(player::Entity);
    let mut entries: Vec<(PlayerId, String, Option<String>)> =
        rows.column(Column::Nickname).into_tuple().all(&app.db.reader).await?;
    // Whoever claims an entry plays under their own name, which is then like a second nickname.
    let claimed = claimed.column_as(player::Column::Name, "own_name").into_tuple();
    entries.extend(claimed.all(&app.db.reader).await?);
    let listed = entries.len();
    entries.extend(registered(app, club).await?.into_iter().map(|(id, name)| (id, name, None)));
    let entries = entries.into_iter().enumerate().map(move |(at, (player, name, nickname))| {
        Candidate { player, name, nickname, has_entry: at < listed }
    });
    let choices = choices.iter().map(|it| (text::caseless(&it.name), it.player)).collect();
    let compare = move || compare(&Vec::from_iter(entries), &names, &choices);
    tokio::task::spawn_blocking(compare).await.map_err(Error::internal)?
}

/// The players who have been on a team in a club's tournaments, but are neither in its directory nor
/// typed-in names.
async fn registered(app: &App, club: ClubId) -> Result<Vec<(PlayerId, String)>> {
    let own = tournament::Entity::find().select_only().column(tournament::Column::Id);
    let own = own.filter(tournament::Column::ClubId.eq(club)).into_query();
    let typed_in = claim::Entity::find().select_only().column(claim::Column::PlayerId);
    let typed_in = typed_in.filter(claim::Column::TournamentId.in_subquery(own.clone()));
    let placed = team_member::Entity::find().select_only().column(team_member::Column::PlayerId);
    let placed = placed.filter(team_member::Column::TournamentId.in_subquery(own));
    let id = player::Column::Id;
    let players = player::Entity::find()
        .select_only()
        .columns([id, player::Column::Name])
        .filter(id.in_subquery(placed.into_query()))
        .filter(id.not_in_subquery(typed_in.into_query()))
        .filter(
            id.not_in_subquery(of_club(club).select_only().column(Column::PlayerId).into_query()),
        );
    let mut players: Vec<(PlayerId, String)> = players.into_tuple().all(&app.db.reader).await?;
    players.retain(|(id, _)| !account::is_deleted(app, *id));
    Ok(players)
}

fn compare(
    entries: &[Candidate],
    names: &[String],
    choices: &HashMap<String, Option<PlayerId>>,
) -> Result<Vec<NameLink>> {
    let counts = names.iter().map(|name| text::caseless(name)).counts();
    let names = Vec::from_iter(names.iter().unique_by(|name| text::caseless(name)));
    // The directory can be far longer than the list of names, so it is the names that are indexed.
    let mut same: HashMap<_, Vec<&Candidate>> =
        counts.keys().map(|it| (it.clone(), vec![])).collect();
    let near = names.iter().flat_map(|name| variants(name));
    let mut near: HashMap<_, Vec<&Candidate>> = near.map(|it| (it, vec![])).collect();
    for entry in entries {
        let offer = |found: Option<&mut Vec<_>>| {
            found.filter(|it| it.len() < MAX_CANDIDATES).into_iter().for_each(|it| it.push(entry));
        };
        let own = || [&entry.name].into_iter().chain(&entry.nickname);
        own().map(|it| text::caseless(it)).dedup().for_each(|key| offer(same.get_mut(&key)));
        own().flat_map(|it| variants(it)).for_each(|variant| offer(near.get_mut(&variant)));
    }

    let by_player: HashMap<_, _> =
        entries.iter().rev().map(|entry| (entry.player, entry)).collect();
    let links = names.into_iter().map(|name| {
        let key = text::caseless(name);
        let same = Vec::from_iter(same[&key].iter().copied().unique_by(|it| it.player));
        let near = Vec::from_iter(variants(name).iter().flat_map(|it| near[it].clone()));
        let (kind, candidates) = match (choices.get(&key), &same[..]) {
            (Some(Some(player)), _) => {
                let chosen = by_player
                    .get(player)
                    .ok_or(Error::NotFound("player in the club's directory"))?;
                (LinkKind::Known, vec![*chosen])
            }
            (Some(None), _) => (LinkKind::New, Vec::new()),
            (None, [only]) if only.has_entry && text::caseless(&only.name) == key => {
                (LinkKind::Known, same)
            }
            (None, []) if near.is_empty() => (LinkKind::New, Vec::new()),
            (None, _) => (LinkKind::Unclear, [same, near].concat()),
        };
        let candidates = candidates.into_iter().unique_by(|it| it.player).take(MAX_CANDIDATES);
        let candidates = candidates.cloned().collect();
        Ok(NameLink { name: name.clone(), count: counts[&key], kind, candidates })
    });
    let mut links = links.collect::<Result<Vec<_>>>()?;
    links.sort_by_key(|link| link.kind);
    Ok(links)
}

/// Fails, with the candidates, if any of the names is unclear. `is_entered` says whether a candidate
/// has a place already, and so can't be chosen.
pub(crate) fn require_clear(
    links: &[NameLink],
    is_entered: impl Fn(PlayerId) -> bool,
) -> Result<()> {
    let unclear = Vec::from_iter(links.iter().filter(|link| link.kind == LinkKind::Unclear));
    let Some(first) = unclear.first() else { return Ok(()) };
    let more = match unclear.len() - 1 {
        0 => String::new(),
        1 => " One more name is unclear.".into(),
        more => format!(" {more} more names are unclear."),
    };
    let message = format!("{}{more} Say who is meant, in `names`.", first.question());
    let details = unclear.iter().map(|link| {
        let candidates = link.candidates.iter().map(|it| {
            let Candidate { player, name, nickname, .. } = it;
            let is_entered = is_entered(*player);
            json!({ "playerId": player.to_string(), "name": name, "nickname": nickname, "isEntered": is_entered })
        });
        json!({ "name": link.name, "candidates": Vec::from_iter(candidates) })
    });
    Err(Error::Blocked { message, details: vec![("unclearNames", details.collect())] })
}

/// Points the choices of someone new at those `players` who have since been added under that name.
pub(crate) fn note_new_entries<'a>(
    choices: &mut [NameChoice],
    players: impl Iterator<Item = &'a Player>,
) {
    let chosen: Vec<_> = choices.iter().filter_map(|choice| choice.player).sorted().collect();
    let new = players.filter(|player| chosen.binary_search(&player.id).is_err());
    let by_name: HashMap<_, _> = new.map(|it| (text::caseless(&it.name), it.id)).collect();
    for choice in choices.iter_mut().filter(|choice| choice.player.is_none()) {
        choice.player = by_name.get(&text::caseless(&choice.name)).copied();
    }
}

/// What some typed names stand for, which stays true until the write that came with it ends.
#[derive(Debug, Default)]
pub(crate) struct Regulars(HashMap<String, (NameLink, Option<Arc<Player>>)>);

impl Regulars {
    /// Recognises the names and begins a write. The write has locked the caller, the `others`, the
    /// players that the names stand for, and the club.
    ///
    /// Only a club's staff may use its directory, so for anyone else, or without a club, no name is
    /// recognised and nothing is locked.
    pub async fn begin<'a>(
        app: &'a App,
        caller: &Caller,
        club: Option<ClubId>,
        names: Vec<String>,
        choices: &[NameChoice],
        others: &[PlayerId],
    ) -> Result<(Write<'a>, Self)> {
        let session = caller.signed_in()?;
        let club = match club {
            Some(club) if club::role(app, caller, club).await? >= Some(Role::Staff) => club,
            _ => return Ok((Write::begin(app).await?, Self::default())),
        };
        // A large directory takes a while to read. So it is read before the write, and again if
        // it has gained or lost an entry meanwhile.
        loop {
            let size = of_club(club).count(&app.db.reader).await?;
            let links = recognise(app, club, names.clone(), choices).await?;
            let write = Write::begin(app).await?;
            let known = Vec::from_iter(links.iter().filter_map(NameLink::player));
            let players =
                account::lock_players_shared(&write, session, [&known, others].concat()).await?;
            club::lock(&write, caller, club, Role::Staff).await?;
            if known.iter().all(|it| players.contains_key(it))
                && of_club(club).count(&write.txn).await? == size
            {
                let by_name = links.into_iter().map(|link| {
                    let player = link.player().map(|id| players[&id].clone());
                    (text::caseless(&link.name), (link, player))
                });
                return Ok((write, Self(by_name.collect())));
            }
        }
    }

    /// Treats a player as if they were not in the directory.
    pub fn forget(&mut self, player: PlayerId) {
        for (link, known) in self.0.values_mut() {
            link.candidates.retain(|candidate| candidate.player != player);
            if link.candidates.is_empty() {
                (link.kind, *known) = (LinkKind::New, None);
            }
        }
    }

    /// What a name stands for, with its player if it is known.
    pub fn get(&self, name: &str) -> Option<&(NameLink, Option<Arc<Player>>)> {
        self.0.get(&text::caseless(name))
    }
}

fn of_club(club: ClubId) -> Select<Entity> {
    Entity::find().filter(Column::ClubId.eq(club))
}
