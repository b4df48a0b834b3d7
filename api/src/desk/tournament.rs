use crate::page::page_request;
use async_graphql::{Context, ID, List, Object};
use podium_desk::Purchase;
use podium_service::platform::caller::Target;
use podium_service::platform::event::Guarded;
use podium_service::recap;
use podium_service::season::AnyTournamentId;

use super::PokerTournament;
use super::action::{PokerAction, PokerActionConnection};
use super::clock::{PokerClock, PokerLevel};
use super::deal::{PokerDeal, PokerDealAmountInput, PokerDealMethod, deal_terms};
use super::entry::PokerEntry;
use super::floor::{PokerAdvice, PokerSeat, PokerSeatInput, PokerTable};
use super::money::{PokerCashSheet, PokerRefund};
use super::terms::PokerTerms;
use crate::account::Player;
use crate::club::Club;
use crate::error::{Failure, Result};
use crate::scalar::{Amount, DateTime};
use crate::schema::{UNBATCHED, weight};
use crate::scope::Scoped;
use crate::season::Season;
use crate::webhook::Webhook;

use crate::tournament::{TournamentStatus, TournamentVisibility};

/// A live poker tournament. Its figures follow from its log of actions and the time.
#[Object]
impl PokerTournament {
    /// Whoever has it can read an unlisted tournament.
    pub async fn id(&self) -> ID {
        self.whole.id().into()
    }

    /// The name to show.
    async fn name(&self) -> &str {
        &self.whole.header.name
    }

    /// Plain text, perhaps of several lines.
    async fn description(&self) -> Option<&str> {
        self.whole.header.description.as_deref()
    }

    /// The club whose staff run it.
    async fn club(&self, ctx: &Context<'_>) -> Result<Club> {
        let club = Club::load(ctx, self.whole.header.club_id).await?;
        club.ok_or_else(|| Failure::internal("a poker tournament has no club"))
    }

    /// The seasons that it counts towards, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn seasons(&self, ctx: &Context<'_>) -> Result<List<Season>> {
        Season::of_tournament(ctx, AnyTournamentId::Poker(self.whole.id())).await
    }

    /// Who can see it.
    async fn visibility(&self) -> TournamentVisibility {
        self.whole.header.visibility.into()
    }

    /// It is complete when one player is left and nobody can re-enter, or after a deal.
    async fn status(&self) -> TournamentStatus {
        self.whole.status(self.now).into()
    }

    /// Whether `tournamentRecap` has one for it, which is once it is complete.
    async fn has_recap(&self) -> bool {
        recap::has_poker_recap(&self.whole, self.now)
    }

    /// Whether `playerRecap` has one for the caller.
    async fn viewer_has_recap(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(ctx
            .viewer()?
            .player()
            .is_some_and(|it| recap::has_poker_recap_of(&self.whole, it, self.now)))
    }

    /// The IANA name of the time zone in which it is played.
    async fn time_zone(&self) -> &str {
        &self.whole.header.time_zone
    }

    /// When it is planned to start.
    async fn starts_at(&self) -> Option<DateTime> {
        self.whole.header.starts_at.map(DateTime)
    }

    /// When it did start.
    async fn started_at(&self) -> Option<DateTime> {
        self.desk().started_at().map(DateTime)
    }

    /// When it ended: at the last bust, the close of re-entry, the deal or the cancellation.
    async fn ended_at(&self) -> Option<DateTime> {
        self.desk().ended_at(self.now).map(DateTime)
    }

    /// The number of its latest event.
    async fn sequence(&self) -> i32 {
        self.whole.header.sequence
    }

    /// Whether the caller is staff of its club.
    async fn viewer_can_manage(&self, ctx: &Context<'_>) -> Result<bool> {
        Ok(self.whole.is_staff(self.audience(ctx)?))
    }

    /// An ISO 4217 code.
    async fn currency(&self) -> &str {
        &self.whole.header.currency
    }

    /// Money is in units of 10^−decimals of the currency: 2 for EUR, 0 for JPY.
    async fn currency_decimals(&self) -> i32 {
        self.whole.header.currency_decimals
    }

    /// What it costs and what is on sale.
    async fn terms(&self) -> PokerTerms {
        PokerTerms::new(self.desk().config(), |purchase| self.desk().is_on_sale(purchase, self.now))
    }

    /// Whether the time for registering and buying in lasts, full or not.
    async fn is_registration_open(&self) -> bool {
        self.desk().is_on_sale(Purchase::BuyIn, self.now)
    }

    /// Players who have registered and not yet bought in.
    async fn registered_count(&self) -> u32 {
        self.desk().registered_count()
    }

    /// Distinct players who have bought in. A re-entry adds none.
    async fn entrant_count(&self) -> u32 {
        self.desk().entrant_count()
    }

    /// Players who are still in.
    async fn active_count(&self) -> u32 {
        self.desk().active_count()
    }

    /// Everything paid less rake and bounties, or the guarantee if that is more.
    async fn prize_pool(&self) -> Amount {
        self.desk().pool().total.into()
    }

    /// What the house adds to meet the guarantee.
    async fn overlay(&self) -> Amount {
        self.desk().pool().overlay.into()
    }

    /// Best place first. After a deal, its places have the agreed amounts, and first place also has
    /// whatever is left to play for.
    async fn payouts(&self) -> List<Amount> {
        self.desk().payouts(self.now).into_iter().map(Into::into).collect()
    }

    /// In hundredths of a percent, best place first. Null while the default table is used.
    async fn payout_shares(&self) -> Option<List<u32>> {
        self.desk().config().payout_shares.clone().map(List::from)
    }

    /// Prizes are rounded down to this, and the remainder goes to first place.
    async fn payout_unit(&self) -> Amount {
        self.desk().config().payout_unit.into()
    }

    /// Best first: active players by chips and then name, those who are out, and those only registered.
    async fn rankings(&self) -> List<PokerEntry> {
        let rows = self.whole.rankings(self.now).into_iter();
        rows.map(|row| PokerEntry { of: self.clone(), row }).collect()
    }

    /// One player's row. Null if they are not in the tournament.
    async fn entry(&self, #[graphql(desc = "The player.")] player_id: ID) -> Option<PokerEntry> {
        self.entry_of(self.whole.entrant(player_id.parse().ok()?))
    }

    /// The row of whoever is in a seat.
    async fn entry_at(
        &self,
        #[graphql(desc = "The seat.")] seat: PokerSeatInput,
    ) -> Option<PokerEntry> {
        self.entry_of(self.desk().occupant(seat.into())?)
    }

    /// The caller's own row.
    async fn viewer_entry(&self, ctx: &Context<'_>) -> Result<Option<PokerEntry>> {
        Ok(ctx.viewer()?.player().and_then(|player| self.entry_of(self.whole.entrant(player))))
    }

    /// The tables at which someone sits, by number.
    async fn tables(&self) -> List<PokerTable> {
        self.desk().tables().map(|&table| PokerTable { of: self.clone(), table }).collect()
    }

    /// Staff only. A fresh draw for the next player, which holds nothing: pass it to the buy-in.
    async fn suggested_seat(&self, ctx: &Context<'_>) -> Result<Option<PokerSeat>> {
        Ok(self.whole.suggested_seat(ctx.app(), self.audience(ctx)?).map(Into::into))
    }

    /// What staff could do about the tables. Null when they are as they should be.
    async fn advice(&self) -> Option<PokerAdvice> {
        PokerAdvice::of(self)
    }

    /// The clock as it stands. Before the start it shows all of level 1.
    async fn clock(&self) -> PokerClock {
        PokerClock::of(self)
    }

    /// The blind structure, breaks included.
    async fn levels(&self) -> List<PokerLevel> {
        PokerLevel::numbered(self.desk().levels())
    }

    /// Whoever finished first, once it is complete. A deal can have several players share first place.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn winners(&self) -> List<Player> {
        self.players_of(&self.desk().winners(self.now))
    }

    /// The active players whose chips have not been counted since the last bust or sale.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn uncounted_players(&self) -> List<Player> {
        self.desk().uncounted().map(|entrant| self.player_of(entrant)).collect()
    }

    /// What has been agreed, with the positions as they stand. Once the winner has won what was left to
    /// play for, it is part of their share. Null if there has been no deal.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn deal(&self) -> Option<PokerDeal> {
        Some(PokerDeal::of(self, &self.desk().agreed_deal(self.now)?))
    }

    /// What `pokerDealPropose` would give, or its error. Nothing is recorded.
    #[graphql(directive = weight::apply(10 * UNBATCHED))]
    async fn deal_preview(
        &self,
        #[graphql(desc = "How to divide the prizes that are left.")] method: PokerDealMethod,
        #[graphql(desc = "For CUSTOM only: one for each player who is left.")] amounts: Option<
            Vec<PokerDealAmountInput>,
        >,
        #[graphql(default, desc = "What to keep out of the deal for the winner.")] play_for: Amount,
        #[graphql(default, desc = "Accepts a count that is out by up to 5%.")]
        accept_difference: bool,
    ) -> Result<Option<PokerDeal>> {
        let terms = deal_terms(method, amounts, play_for, accept_difference)?;
        let terms = terms.map(|player| self.whole.entrant(player));
        let deal =
            self.desk().preview_deal(&terms, self.now).map_err(|it| self.whole.refusal(it))?;
        Ok(Some(PokerDeal::of(self, &deal)))
    }

    /// The latest proposed deal, while `pokerDealConfirm` would accept it.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn deal_proposal(&self) -> Option<PokerAction> {
        self.action_at(self.desk().open_proposal(self.now)?.number)
    }

    /// The log, newest first.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn actions(
        &self,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<PokerActionConnection> {
        let page = page_request(first, after)?;
        Ok(self.actions_on(self.whole.log(None, page)))
    }

    /// Staff only. The actions that have a `receipt`, newest first, void ones included.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn sales(
        &self,
        ctx: &Context<'_>,
        #[graphql(default = 20, desc = "At most 100.")] first: Option<i32>,
        #[graphql(desc = "A cursor from this list.")] after: Option<String>,
    ) -> Result<Option<PokerActionConnection>> {
        let page = page_request(first, after)?;
        Ok(self.whole.sales(page, self.audience(ctx)?).map(|page| self.actions_on(page)))
    }

    /// Staff only. What was taken, paid and is owed.
    #[graphql(directive = weight::apply(10 * UNBATCHED))]
    async fn cash_sheet(&self, ctx: &Context<'_>) -> Result<Option<PokerCashSheet>> {
        Ok(self
            .whole
            .cash_sheet(self.now, self.audience(ctx)?)
            .map(|it| PokerCashSheet::of(self, it)))
    }

    /// Staff only. What cancelling would give back, or after it the refunds that are not marked paid.
    async fn refunds(&self, ctx: &Context<'_>) -> Result<Option<List<PokerRefund>>> {
        let refunds = self.whole.refunds(self.audience(ctx)?);
        Ok(refunds.map(|all| all.into_iter().map(|it| PokerRefund::of(self, it)).collect()))
    }

    /// The results as CSV; the URL is absolute and needs a staff token.
    async fn results_csv_url(&self, ctx: &Context<'_>) -> String {
        ctx.app().url(&format!("/poker/{}/results.csv", self.whole.id()))
    }

    /// Its own, without its club's. Null to all but staff.
    #[graphql(directive = weight::apply(UNBATCHED))]
    async fn webhooks(&self, ctx: &Context<'_>) -> Result<Option<List<Webhook>>> {
        Webhook::of(ctx, Target::Poker(self.whole.id())).await
    }
}
