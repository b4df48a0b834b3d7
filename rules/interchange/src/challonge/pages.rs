//! Works out which tournament each file from version 2.1 of Challonge's API belongs to.
//!
//! A participant names its tournament, but a match may name only its players. So a page of matches
//! is traced through the pages of participants.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::{Error, json_api};
use crate::import::export::Id;
use crate::json::{self, id};

/// A participant's id, and whether it is one of the separate ids that group stages use.
type Player = (Id, bool);

/// What one file says about where it belongs.
#[derive(Default)]
pub struct Page {
    tournament: Option<Id>,
    /// The participants that the file lists.
    listed: Vec<Player>,
    /// The players of the file's matches.
    playing: Vec<Player>,
    is_empty: bool,
}

impl Page {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let document: Value = json::parse(text)?;
        let data = &document["data"];
        let resources = data.as_array().map_or(std::slice::from_ref(data), Vec::as_slice);
        let mut page = Self { is_empty: resources.is_empty(), ..Self::default() };
        let mut tournaments = BTreeSet::new();
        for resource in resources {
            let attributes = &resource["attributes"];
            tournaments.extend(id(&attributes["tournament_id"]));
            match resource["type"].as_str().zip(id(&resource["id"])) {
                Some(("tournament", own)) => tournaments.extend([own]),
                Some(("participant", own)) => {
                    let in_groups = attributes["group_player_ids"].as_array().into_iter().flatten();
                    page.listed.extend(in_groups.filter_map(id).map(|it| (it, true)));
                    page.listed.push((own, false));
                }
                Some(("match", _)) => {
                    let in_group = json_api::group(resource).is_some();
                    let players = json_api::players(resource).into_iter().flatten();
                    page.playing.extend(players.map(|it| (it, in_group)));
                }
                _ => {
                    return Err(Error::Unreadable(
                        "Something in the file is not a tournament, a participant or a match from \
                         Challonge, or has no id."
                            .into(),
                    ));
                }
            }
        }
        if tournaments.len() > 1 {
            return Err(Error::several_events());
        }
        Ok(Self { tournament: tournaments.pop_first(), ..page })
    }
}

/// Returns the id of each page's tournament.
pub fn tournaments(pages: &[Page]) -> Vec<Result<Id, Error>> {
    let named: BTreeSet<Id> = pages.iter().filter_map(|it| it.tournament).collect();
    let first = named.first().copied();
    let only = first.filter(|_| named.len() == 1);
    // Participants that name no tournament can only be those of a lone tournament that has no
    // others.
    let has_listed = pages.iter().any(|it| it.tournament.is_some() && !it.listed.is_empty());
    let stated =
        |page: &Page| page.tournament.or(only.filter(|_| !has_listed && !page.listed.is_empty()));
    let mut homes = HashMap::new();
    for (page, tournament) in pages.iter().filter_map(|it| Some((it, stated(it)?))) {
        homes.extend(page.listed.iter().map(|&player| (player, tournament)));
    }
    let home = |&(id, in_group): &Player| {
        homes.get(&(id, in_group)).or(homes.get(&(id, !in_group))).copied()
    };
    let tournament = |page: &Page| {
        let names_nobody = page.listed.is_empty() && page.playing.is_empty();
        let found = stated(page).or_else(|| page.playing.iter().find_map(home));
        // An empty page, such as the one after the last, changes no tournament that it is given to.
        let found = found.or(only.filter(|_| names_nobody)).or(first.filter(|_| page.is_empty));
        found.ok_or_else(|| {
            Error::Unreadable(
                "The file is a page from Challonge that can't be traced to a tournament. Send it \
                 with its tournament and that tournament's participants, and no other event."
                    .into(),
            )
        })
    };
    pages.iter().map(tournament).collect()
}
