use async_graphql::{Context, ID, InputObject, List, Object, SimpleObject, Upload};
use podium_service::hand::{self, Choices, Imported, Source};

use super::entering::{HandWarning, warnings};
use crate::error::{Failure, Result};
use crate::hand::Hand;
use crate::hand::input::{self, CardSwapInput};
use crate::scope::Scoped;

/// The hands of a text.
#[derive(SimpleObject)]
struct HandImportPayload {
    /// In the order of the text. There can be 1,000. For a duplicate, this is the hand that was there.
    hands: List<Hand>,
    /// How many of `hands` the player had already, by the site's number. They are not stored again.
    duplicate_count: usize,
    /// The hands that could not be read.
    left_out: List<HandLeftOut>,
    /// What was guessed, and what was stated but doesn't add up.
    warnings: List<HandWarning>,
}

/// A hand of a text that could not be read.
#[derive(SimpleObject)]
struct HandLeftOut {
    /// The line of the text that has the problem, from 1.
    line: usize,
    /// Why, in English.
    message: String,
}

/// What the importer knows that the text doesn't say.
#[derive(Default, InputObject)]
struct HandImportChoicesInput {
    /// The name of the player whose hands they are, for hands that have no hero.
    hero: Option<String>,
    /// Changes to assumed cards, which are made in order.
    swaps: Option<Vec<CardSwapInput>>,
}

async fn import(
    ctx: &Context<'_>,
    source: Source,
    tags: Option<Vec<String>>,
    collection: Option<ID>,
    choices: Option<HandImportChoicesInput>,
    is_dry_run: bool,
    key: Option<String>,
) -> Result<Option<HandImportPayload>> {
    let caller = ctx.signed_in_viewer()?;
    let filing = input::filing(tags, collection)?;
    let HandImportChoicesInput { hero, swaps } = choices.unwrap_or_default();
    let swaps = swaps.iter().flatten().map(CardSwapInput::cards).collect::<Result<_, _>>()?;
    let choices = Choices { hero, swaps };
    let Imported { hands, left_out } =
        hand::import(ctx.app(), caller, source, choices, filing, is_dry_run, key.as_deref())
            .await?;
    let left_out = left_out.into_iter().map(|error| HandLeftOut {
        line: error.line.unwrap_or(1),
        message: format!("{}.", error.problem),
    });
    Ok(Some(HandImportPayload {
        hands: hands.iter().map(|it| Hand(it.0.hand.clone())).collect(),
        duplicate_count: hands.iter().filter(|it| it.0.is_duplicate).count(),
        left_out: left_out.collect(),
        warnings: hands
            .into_iter()
            .enumerate()
            .flat_map(|(index, it)| warnings(index, it.1))
            .collect(),
    }))
}

#[derive(Default)]
pub(super) struct HandImportMutation;

#[Object]
#[allow(clippy::too_many_arguments, reason = "they are the arguments of the schema's fields")]
impl HandImportMutation {
    /// Stores the hands in the text that can be read. The format is recognised from the text: PHH,
    /// PokerStars, GGPoker, PokerNow, Open Hand History or plain typing. If no hand can be read, the
    /// refusal has `extensions.line`, and often `column` and `length`.
    async fn hand_import(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 1,000 hands.")] text: String,
        #[graphql(desc = "Tags for each hand.")] tags: Option<Vec<String>>,
        #[graphql(desc = "A collection to put them in.")] collection_id: Option<ID>,
        #[graphql(desc = "What the text doesn't say.")] choices: Option<HandImportChoicesInput>,
        #[graphql(default, desc = "Gives the hands and warnings, and stores nothing.")]
        dry_run: bool,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<HandImportPayload>> {
        import(ctx, Source::Text(text), tags, collection_id, choices, dry_run, idempotency_key)
            .await
    }

    /// `handImport` for a file, which may be larger than a request's body.
    async fn hand_import_file(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Up to 1,000 hands and 5 MiB, in UTF-8, UTF-16 or a Windows code page.")]
        file: Upload,
        #[graphql(desc = "Tags for each hand.")] tags: Option<Vec<String>>,
        #[graphql(desc = "A collection to put them in.")] collection_id: Option<ID>,
        #[graphql(desc = "What the text doesn't say.")] choices: Option<HandImportChoicesInput>,
        #[graphql(default, desc = "Gives the hands and warnings, and stores nothing.")]
        dry_run: bool,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
    ) -> Result<Option<HandImportPayload>> {
        let file = file.value(ctx).map_err(Failure::internal)?;
        import(
            ctx,
            Source::File(file.content),
            tags,
            collection_id,
            choices,
            dry_run,
            idempotency_key,
        )
        .await
    }
}
