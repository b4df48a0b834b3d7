//! Which directory entries typed names stand for.

use async_graphql::{Context, Enum, ID, InputObject, List, Object, SimpleObject};
use podium_service::club::directory::{self, NameChoice};
use podium_service::tournament;

use crate::error::Result;
use crate::scalar::target;
use crate::scope::Scoped;

/// The most names that an answer lists.
const MAX_LISTED: usize = 1000;

/// Says who a name is. It answers a CONFLICT whose `extensions.unclearNames` lists the candidates.
#[derive(InputObject)]
pub(crate) struct NameChoiceInput {
    /// The name, as it is typed.
    name: String,
    /// One of the candidates, or anyone in the directory. Left out, it is someone new, who gets an entry.
    player_id: Option<ID>,
}

pub(crate) fn name_choices(inputs: Option<Vec<NameChoiceInput>>) -> Result<Vec<NameChoice>> {
    let choices = inputs.into_iter().flatten().map(|NameChoiceInput { name, player_id }| {
        Ok(NameChoice { name, player: player_id.map(|id| target(&id, "player")).transpose()? })
    });
    choices.collect()
}

/// How a name compares with the directory.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "directory::LinkKind")]
enum NameLinkKind {
    /// It is one entry's name, or an entry was chosen for it.
    Known,
    /// It is like no entry, so it gets one.
    New,
    /// It is nearly an entry's name, is a nickname, is the name of several, or is that of a player who
    /// registered themself.
    Unclear,
}

/// What a typed name stands for.
#[derive(SimpleObject)]
pub(crate) struct NameLink {
    /// The name.
    name: String,
    /// How many places on teams have it.
    place_count: usize,
    /// How it compares with the directory.
    kind: NameLinkKind,
    /// The entry of a known name, or up to 10 that an unclear one might be.
    candidates: List<NameCandidate>,
}

/// A directory entry that a name may stand for, or a player who has no entry but has played at the club.
#[derive(SimpleObject)]
struct NameCandidate {
    /// The entry's player.
    player_id: ID,
    /// The entry's name.
    name: String,
    /// The entry's nickname.
    nickname: Option<String>,
}

pub(crate) fn name_links(links: Vec<directory::NameLink>) -> List<NameLink> {
    let links = links.into_iter().take(MAX_LISTED).map(|link| {
        let candidates = link.candidates.into_iter().map(|it| NameCandidate {
            player_id: it.player.into(),
            name: it.name,
            nickname: it.nickname,
        });
        let (kind, candidates) = (link.kind.into(), candidates.collect());
        NameLink { name: link.name, place_count: link.count, kind, candidates }
    });
    links.collect()
}

/// The typed-in names of a club's tournaments, and how many of their places were linked.
#[derive(SimpleObject)]
struct NameLinkPayload {
    /// The names as they were before: at most 1,000, with the unclear ones first.
    names: List<NameLink>,
    /// How many places were linked, or in a dry run would be in all.
    linked_count: usize,
    /// One request links about 1,000 places. Send it again while this is above 0.
    remaining_count: usize,
}

#[derive(Default)]
pub(crate) struct NameMutation;

#[Object]
impl NameMutation {
    /// For admins. Gives the typed-in places in the club's tournaments to the directory's players of
    /// those names, and adds an entry for each unknown name. Their claim links stop working.
    async fn club_link_names(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "Who the unclear names are. Any other unclear name is left as it is.")]
        names: Option<Vec<NameChoiceInput>>,
        #[graphql(default, desc = "Changes nothing, and reports what would happen.")] dry_run: bool,
    ) -> Result<Option<NameLinkPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let (club, choices) = (target(&club_id, "club")?, name_choices(names)?);
        let done = tournament::link_names(ctx.app(), caller, club, &choices, dry_run).await?;
        Ok(Some(NameLinkPayload {
            names: name_links(done.names),
            linked_count: done.linked,
            remaining_count: done.remaining,
        }))
    }
}
