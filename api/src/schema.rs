//! The roots of the schema, merged from those of the features.

use async_graphql::{
    Boxed, MergedObject, MergedSubscription, SDLExportOptions, Schema, SchemaBuilder, TypeDirective,
};

use crate::account::{AccountMutation, AccountQuery};
use crate::badge::{BadgeMutation, BadgeQuery};
use crate::club::{ClubMutation, ClubQuery, DirectoryMutation, NameMutation};
use crate::desk::{DeskMutation, DeskQuery, DeskSubscription};
use crate::game::{GameMutation, GameQuery, GameSubscription};
use crate::hand::video::{ExportMutation, ExportQuery, ExportSubscription};
use crate::hand::{HandMutation, HandQuery};
use crate::node::NodeQuery;
use crate::notification::{NotificationMutation, NotificationQuery, NotificationSubscription};
use crate::prediction::PredictionMutation;
use crate::reaction::{ReactionMutation, ReactionSubscription};
use crate::recap::RecapQuery;
use crate::season::{EventImportMutation, SeasonMutation, SeasonQuery, SeasonSubscription};
use crate::tournament::lfg::{LfgMutation, LfgSubscription};
use crate::tournament::{TournamentMutations, TournamentQuery, TournamentSubscription};
use crate::webhook::WebhookMutation;

/// Reads. None of them needs a token unless it says so.
#[derive(Default, MergedObject)]
pub(crate) struct Query(
    NodeQuery,
    AccountQuery,
    TournamentQuery,
    RecapQuery,
    BadgeQuery,
    GameQuery,
    ClubQuery,
    SeasonQuery,
    DeskQuery,
    HandQuery,
    ExportQuery,
    NotificationQuery,
);

/// Writes. Each is one transaction, and each but signing in needs a token.
#[derive(Default, MergedObject)]
pub(crate) struct Mutation(
    AccountMutation,
    TournamentMutations,
    LfgMutation,
    PredictionMutation,
    ReactionMutation,
    BadgeMutation,
    GameMutation,
    ClubMutation,
    DirectoryMutation,
    NameMutation,
    SeasonMutation,
    EventImportMutation,
    DeskMutation,
    HandMutation,
    ExportMutation,
    NotificationMutation,
    WebhookMutation,
);

/// Live events, over WebSocket or server-sent events.
#[derive(Default, MergedSubscription)]
pub(crate) struct Subscription(
    TournamentSubscription,
    ReactionSubscription,
    GameSubscription,
    DeskSubscription,
    SeasonSubscription,
    ExportSubscription,
    LfgSubscription,
    NotificationSubscription,
);

/// What a field counts as in a query's cost, in place of 1.
#[TypeDirective(location = "FieldDefinition")]
pub(crate) fn weight(#[graphql(desc = "The cost.")] cost: usize) {}

/// The weight of a field that runs SQL statements of its own. It is high so that the cost limit
/// stops an operation after a few hundred of them.
pub(crate) const UNBATCHED: usize = 20_000;

pub(crate) fn builder() -> SchemaBuilder<Boxed<Query>, Boxed<Mutation>, Subscription> {
    Schema::build(Boxed::default(), Boxed::default(), Subscription::default())
}

/// Returns the schema as SDL, which is what `schema.graphql` holds.
pub fn sdl() -> String {
    builder().finish().sdl_with_options(
        SDLExportOptions::new()
            .use_space_ident()
            .indent_width(2)
            .prefer_single_line_descriptions()
            .include_specified_by(),
    )
}
