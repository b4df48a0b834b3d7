//! async-graphql's validation by itself, with its gaps mended.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use async_graphql::extensions::{Extension, ExtensionContext, ExtensionFactory, NextValidation};
use async_graphql::parser::types::{
    DocumentOperations, ExecutableDocument, InlineFragment, Selection, SelectionSet,
};
use async_graphql::{Positioned, ServerError, ValidationResult};
use futures_util::{FutureExt, StreamExt};

use super::{Engine, types};
use crate::error::Failure;

const MAX_ERRORS: usize = 20;

impl Engine {
    pub(super) fn validate(&self, mut document: ExecutableDocument) -> Result<(), Vec<Failure>> {
        let operations: Vec<_> = match &mut document.operations {
            DocumentOperations::Single(only) => vec![only],
            DocumentOperations::Multiple(named) => named.values_mut().collect(),
        };
        for operation in operations {
            // async-graphql panics on a default for a list of an unknown type.
            for variable in &operation.node.variable_definitions {
                let name = types::named(&variable.node.var_type.node);
                if !self.types.is_input(name) {
                    return Err(Failure::invalid(format!("Unknown input type \"{name}\"."))
                        .at(variable.pos)
                        .into());
                }
            }
            expose_typename_directives(&mut operation.node.selection_set.node);
        }
        document
            .fragments
            .values_mut()
            .for_each(|it| expose_typename_directives(&mut it.node.selection_set.node));

        let mut request = async_graphql::Request::new("");
        request.set_parsed_query(document);
        let response =
            catch_unwind(AssertUnwindSafe(|| (self.validator)(request).next().now_or_never()));
        let errors = response
            .ok()
            .flatten()
            .flatten()
            .ok_or_else(|| Failure::internal("validation failed to answer"))?
            .errors;
        if errors.is_empty() {
            Ok(())
        } else {
            Err(errors.into_iter().take(MAX_ERRORS).map(Into::into).collect())
        }
    }
}

/// Validation skips `__typename`, and would call a variable unused that only its directives use. So
/// they are moved to an inline fragment around it.
fn expose_typename_directives(set: &mut SelectionSet) {
    for selection in &mut set.items {
        match &mut selection.node {
            Selection::Field(field)
                if field.node.name.node == "__typename" && !field.node.directives.is_empty() =>
            {
                let directives = std::mem::take(&mut field.node.directives);
                let selection_set =
                    Positioned::new(SelectionSet { items: vec![selection.clone()] }, selection.pos);
                let fragment = InlineFragment { type_condition: None, directives, selection_set };
                selection.node =
                    Selection::InlineFragment(Positioned::new(fragment, selection.pos));
            }
            Selection::Field(field) => {
                expose_typename_directives(&mut field.node.selection_set.node)
            }
            Selection::InlineFragment(inline) => {
                expose_typename_directives(&mut inline.node.selection_set.node)
            }
            Selection::FragmentSpread(_) => {}
        }
    }
}

/// Stops a request after validation, which async-graphql offers in no other way. A valid document
/// is refused with no errors.
pub(super) struct DryRun;

impl ExtensionFactory for DryRun {
    fn create(&self) -> Arc<dyn Extension> {
        Arc::new(Self)
    }
}

#[async_graphql::async_trait::async_trait]
impl Extension for DryRun {
    async fn validation(
        &self,
        ctx: &ExtensionContext<'_>,
        next: NextValidation<'_>,
    ) -> Result<ValidationResult, Vec<ServerError>> {
        next.run(ctx).await?;
        Err(Vec::new())
    }
}
