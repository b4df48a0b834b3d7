//! Templates, which hold a poker tournament's terms for a club to use again.

use async_graphql::{Context, ID, List, Object, SimpleObject};
use podium_service::desk::template::{self, Template};

use super::clock::PokerLevel;
use super::terms::PokerTerms;
use crate::error::Result;
use crate::node::DeletePayload;
use crate::scalar::{Amount, target};
use crate::scope::Scoped;

pub(crate) struct PokerTemplate(pub Template);

/// A poker tournament's terms, levels and payouts, saved under a name. To use one, pass its values to
/// `pokerTournamentCreate`.
#[Object]
impl PokerTemplate {
    /// It stays the same when the template is saved again.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// Unique in its club, in any letter case.
    async fn name(&self) -> &str {
        &self.0.name
    }

    /// An ISO 4217 code.
    async fn currency(&self) -> &str {
        &self.0.currency
    }

    /// Money is in units of 10^−decimals of the currency.
    async fn currency_decimals(&self) -> i32 {
        self.0.currency_decimals
    }

    /// What it costs and what is on sale. No offer is open, and no deadline is a time.
    async fn terms(&self) -> PokerTerms {
        PokerTerms::new(&self.0.config, |_| false)
    }

    /// The blind structure, breaks included.
    async fn levels(&self) -> List<PokerLevel> {
        PokerLevel::numbered(&self.0.config.structure.levels())
    }

    /// In hundredths of a percent, best place first. Null is the default table.
    async fn payout_shares(&self) -> Option<List<u32>> {
        self.0.config.payout_shares.clone().map(List::from)
    }

    /// What prizes are rounded down to.
    async fn payout_unit(&self) -> Amount {
        self.0.config.payout_unit.into()
    }
}

/// A template after a change.
#[derive(SimpleObject)]
struct PokerTemplatePayload {
    /// The template.
    template: PokerTemplate,
}

#[derive(Default)]
pub(super) struct PokerTemplateMutation;

#[Object]
impl PokerTemplateMutation {
    /// For staff. Saves a tournament's terms, levels and payouts for its club, which can have 50
    /// templates. Deadlines that are times are left out.
    async fn poker_template_save(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The poker tournament.")] tournament_id: ID,
        #[graphql(desc = "A template that already has this name is replaced.")] name: String,
    ) -> Result<Option<PokerTemplatePayload>> {
        let caller = ctx.signed_in_viewer()?;
        let from = target(&tournament_id, "poker tournament")?;
        let saved = template::save(ctx.app(), caller, from, &name).await?;
        Ok(Some(PokerTemplatePayload { template: PokerTemplate(saved) }))
    }

    /// For staff. Tournaments that were set up from it are not affected.
    async fn poker_template_delete(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The template.")] template_id: ID,
    ) -> Result<Option<DeletePayload>> {
        template::delete(ctx.app(), ctx.signed_in_viewer()?, target(&template_id, "template")?)
            .await?;
        Ok(Some(DeletePayload { deleted_id: template_id }))
    }
}
