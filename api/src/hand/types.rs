use std::sync::Arc;

use async_graphql::{Context, ID, List, Object};
use podium_holdem::{Next, text};
use podium_service::desk;
use podium_service::hand;
use podium_service::hand::video::{self, Part};

use super::cards;
use super::collection::HandCollection;
use super::enums::{HandStatus, Street};
use super::frame::{HandEquities, HandFrame};
use super::loads::{LikeOf, TagsOf, VideoOf};
use super::play::{Decision, HandAction, HandAward, HandPlayer, Pot};
use super::social::{HandCommentConnection, HandShare, HandVisibility};
use crate::account::{Player, PlayerConnection};
use crate::desk::{PokerAction, PokerTournament};
use crate::error::Result;
use crate::page::{connection, page_request};
use crate::scalar::{Amount, DateTime};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;

connection!(HandConnection, HandEdge, Hand, |it: Arc<hand::Hand>| (it.key, Hand(it)));

pub(crate) struct Hand(pub Arc<hand::Hand>);

impl Hand {
    fn play(&self) -> &podium_holdem::Hand {
        &self.0.play
    }

    async fn file_url(&self, ctx: &Context<'_>, part: Part) -> Result<Option<String>> {
        let video: Option<Arc<video::Video>> = ctx.batcher().load(VideoOf(self.0.handle())).await?;
        Ok(video.and_then(|video| video.url(ctx.app(), part)))
    }
}

/// A hand of No-Limit Hold'em. Seats count from 0, small blind first and button last (heads-up,
/// big blind first). Reached by its link, it lacks whatever its owner hides, in every field.
#[Object]
impl Hand {
    /// The owner's id works for them alone. Reached by its link, a hand has the link's code as its id.
    pub async fn id(&self) -> ID {
        self.0.key.into()
    }

    /// The owner's name for it.
    async fn title(&self) -> Option<&str> {
        self.0.title()
    }

    /// Who entered it. Null if names are hidden.
    async fn owner(&self, ctx: &Context<'_>) -> Result<Option<Player>> {
        let Some(owner) = self.0.owner() else { return Ok(None) };
        Ok(ctx.batcher().load(owner).await?.map(Player))
    }

    /// Whether the caller can change it and remove its comments and likes.
    async fn viewer_is_owner(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.0.is_owned_by(ctx.viewer()?))
    }

    /// When it was entered.
    async fn created_at(&self) -> DateTime {
        DateTime(self.0.created_at())
    }

    /// Amounts are in units of 10^−decimals.
    async fn decimals(&self) -> u8 {
        self.play().table().unit.decimals
    }

    /// Such as `$`. Null for chips.
    async fn currency_sign(&self) -> Option<String> {
        self.play().table().unit.sign.map(String::from)
    }

    /// The blinds as they are written, such as `$1/$2`.
    async fn stakes(&self) -> String {
        self.play().table().stakes()
    }

    /// Zero if nobody posts it.
    async fn small_blind(&self) -> Amount {
        Amount(self.play().table().small_blind())
    }

    /// The big blind.
    async fn big_blind(&self) -> Amount {
        Amount(self.play().table().big_blind())
    }

    /// The least bet, which is usually the big blind.
    async fn min_bet(&self) -> Amount {
        Amount(self.play().table().min_bet)
    }

    /// Whether a player who can't pay a whole ante can still win all of the others' antes.
    async fn has_dead_antes(&self) -> bool {
        self.play().table().dead_antes
    }

    /// Whether a raise of any size is allowed, as in a hand from a site with other rules for raising.
    async fn allows_any_raise(&self) -> bool {
        self.play().table().any_raise
    }

    /// By seat.
    async fn players(&self) -> List<HandPlayer<'_>> {
        (0..self.play().table().seats.len())
            .map(|seat| HandPlayer { hand: self.play(), seat })
            .collect()
    }

    /// The player whose hand it is.
    async fn hero(&self) -> Option<HandPlayer<'_>> {
        self.play().table().hero.map(|seat| HandPlayer { hand: self.play(), seat })
    }

    /// The cards so far. One that isn't known is null.
    async fn board(&self) -> List<Option<String>> {
        cards(self.play().board())
    }

    /// The later boards, if it was run more than once. Each has all five cards.
    async fn reruns(&self) -> List<List<Option<String>>> {
        self.play().settlement().reruns.iter().map(|it| cards(it)).collect()
    }

    /// The cards that were chosen to fit a text which didn't give them in full.
    async fn assumed_cards(&self) -> List<String> {
        self.play().assumed_cards().iter().map(ToString::to_string).collect()
    }

    /// The remarks in the text that it was read from. Empty when reached by its link.
    async fn notes(&self) -> List<&str> {
        self.play().notes().iter().map(String::as_str).collect()
    }

    /// The index in `actions` at which each step starts. `handTakeBack` takes back a whole step.
    async fn step_starts(&self) -> List<usize> {
        self.play().step_starts().collect()
    }

    /// In order, board cards included.
    async fn actions(&self) -> List<HandAction> {
        self.play().turns().iter().map(|turn| HandAction::new(self.play().table(), turn)).collect()
    }

    /// How many actions it has. Pass it as `afterActions`.
    async fn action_count(&self) -> usize {
        self.play().turns().len()
    }

    /// Identifies its betting so far. Pass it as `afterDigest`.
    async fn actions_digest(&self) -> String {
        hand::actions_digest(self.play(), usize::MAX)
    }

    /// One for each betting action: what its player could do just before it.
    async fn decisions(&self) -> List<Decision> {
        let decisions = self.play().turns().iter().filter_map(|turn| turn.decision);
        decisions.map(|it| Decision::new(self.play().table(), it)).collect()
    }

    /// What it is waiting for.
    async fn status(&self) -> HandStatus {
        match self.play().next() {
            Next::Act(_) => HandStatus::Betting,
            Next::Deal(_) => HandStatus::Dealing,
            Next::Showdown => HandStatus::Showdown,
            Next::Over => HandStatus::Complete,
        }
    }

    /// While BETTING: who is next, and what they may do.
    async fn next_decision(&self) -> Option<Decision> {
        let Next::Act(decision) = self.play().next() else { return None };
        Some(Decision::new(self.play().table(), decision))
    }

    /// While DEALING: the street whose cards are next.
    async fn next_street(&self) -> Option<Street> {
        let Next::Deal(street) = self.play().next() else { return None };
        Some(street.into())
    }

    /// The seats that may show or muck now.
    async fn seats_to_show(&self) -> List<usize> {
        self.play().may_show().into()
    }

    /// Main pot first, after uncalled chips are returned and before anyone mucks. A new pot starts only
    /// above the all-in of a player still in the hand. When all others fold there is one pot, which
    /// includes the called part of the last bet. The bets of a street that is still open aren't in them.
    async fn pots(&self) -> List<Pot> {
        self.play().pots().iter().map(Into::into).collect()
    }

    /// All the chips in the middle, an open street's bets too, before the rake.
    async fn total_pot(&self) -> Amount {
        Amount(self.play().total_pot())
    }

    /// The rake and any other fees, which leave the pot.
    async fn rake(&self) -> Amount {
        Amount(self.play().settlement().rake)
    }

    /// Who takes what from each pot. Null until the hand is complete.
    async fn awards(&self) -> Option<List<HandAward>> {
        let awards = self.play().awards()?;
        let shares = awards.iter().flat_map(|award| {
            award.shares.iter().map(move |&(seat, amount)| {
                let made = self.play().made_on(seat, award.board).filter(|_| award.contested);
                HandAward {
                    pot: award.pot,
                    board: award.board,
                    seat,
                    amount: Amount(amount),
                    made_hand: made.map(Into::into),
                }
            })
        });
        Some(shares.collect())
    }

    /// Null while the hand is unfinished, or a player at the showdown has unknown cards and has not mucked.
    async fn finishing_stacks(&self) -> Option<List<Amount>> {
        Some(self.play().finishing_stacks()?.into_iter().map(Amount).collect())
    }

    /// The replay: one frame for each step.
    async fn frames(&self) -> Result<List<HandFrame>> {
        Ok(self.0.replay()?.frames.into_iter().map(HandFrame).collect())
    }

    /// Exact equities at each street, while two or more known hands are in. They are worked out on request.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn equities(
        &self,
        ctx: &Context<'_>,
        #[graphql(default, desc = "Whether to list those of the side pots too.")] side_pots: bool,
    ) -> Result<List<HandEquities>> {
        let mut all = Vec::new();
        for spot in self.0.replay()?.spots().into_iter().filter(|it| side_pots || it.pot == 0) {
            let equities = hand::equities(ctx.app(), ctx.taker()?, spot.matchup).await?;
            all.push(HandEquities {
                street: spot.street.into(),
                pot: spot.pot,
                first_frame: spot.frames.start,
                last_frame: spot.frames.end - 1,
                seats: spot.seats.into(),
                equities: equities.iter().map(Into::into).collect(),
            });
        }
        Ok(all.into())
    }

    /// In the Poker Hand History format.
    async fn phh(&self) -> String {
        text::phh(self.play())
    }

    /// As PokerStars writes it, which solvers and trackers read.
    async fn poker_stars_text(&self) -> String {
        self.0.pokerstars()
    }

    /// In the Open Hand History format, which is JSON.
    async fn open_hand_history(&self) -> String {
        self.0.open_hand_history()
    }

    /// As a person would type it.
    async fn plain_text(&self) -> String {
        text::plain(self.play())
    }

    /// In lower case and in order. Empty when reached by its link.
    async fn tags(&self, ctx: &Context<'_>) -> Result<List<String>> {
        let Some(id) = self.0.own_id() else { return Ok(List::default()) };
        Ok(ctx.batcher().load(TagsOf(id)).await?.unwrap_or_default().into())
    }

    /// The collection that it is in. Null when reached by its link.
    async fn collection(&self, ctx: &Context<'_>) -> Result<Option<HandCollection>> {
        let Some(id) = self.0.collection() else { return Ok(None) };
        Ok(ctx.batcher().load(id).await?.map(HandCollection))
    }

    /// What its link and its videos show.
    async fn visibility(&self) -> HandVisibility {
        self.0.visibility.into()
    }

    /// Its link. Null while it is private.
    async fn share(&self, ctx: &Context<'_>) -> Option<HandShare> {
        Some(HandShare { code: self.0.link()?.into(), url: self.0.url(ctx.app())? })
    }

    /// The video that was last asked for of the hand as it is now, once that is done.
    async fn video_url(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        self.file_url(ctx, Part::Video).await
    }

    /// That video's poster.
    async fn poster_url(&self, ctx: &Context<'_>) -> Result<Option<String>> {
        self.file_url(ctx, Part::Poster).await
    }

    /// The bust at the poker desk that it is attached to, if the caller may see that and names aren't hidden.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn bust(&self, ctx: &Context<'_>) -> Result<Option<PokerAction>> {
        let Some(bust) = self.0.bust() else { return Ok(None) };
        let tournament = desk::find(ctx.app(), ctx.viewer()?, bust.tournament).await?;
        Ok(tournament.and_then(|it| PokerTournament::new(ctx.app(), it).action_at(bust.number)))
    }

    /// How many players like it.
    async fn like_count(&self) -> i32 {
        self.0.like_count()
    }

    /// Whether the caller is one of them.
    async fn viewer_has_liked(&self, ctx: &Context<'_>) -> Result<bool> {
        let Some(player) = ctx.viewer()?.player() else { return Ok(false) };
        Ok(ctx.batcher().load(LikeOf(player, self.0.handle())).await?.is_some())
    }

    /// Who likes it. Null when reached by its link.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn likes(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<PlayerConnection>> {
        let page = page_request(first, after)?;
        Ok(hand::likers(ctx.app(), &self.0, page).await?.map(Into::into))
    }

    /// How many comments it has.
    async fn comment_count(&self) -> i32 {
        self.0.comment_count()
    }

    /// Oldest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn comments(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<HandCommentConnection> {
        let page = page_request(first, after)?;
        Ok(HandCommentConnection::from(hand::comments(ctx.app(), &self.0, page).await?))
    }
}
