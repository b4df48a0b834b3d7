//! A wrapper that stops async-graphql from compiling extra copies of an object's resolvers.

use std::borrow::Cow;
use std::ops::Deref;

use async_graphql::parser::types::Field;
use async_graphql::registry::Registry;
use async_graphql::{
    ContainerType, Context, ContextSelectionSet, ObjectType, OutputType, Positioned, ServerResult,
    Value,
};

use crate::object::resolve_counted;

/// Wraps an object that async-graphql's original code resolves: a root, or a variant of an
/// interface or a union. The wrapper boxes each field's future. Without it, the binary would hold
/// three more copies of every resolver.
#[derive(Debug, Default)]
pub struct Boxed<T>(pub T);

impl<T> Deref for Boxed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: ObjectType> OutputType for Boxed<T> {
    fn type_name() -> Cow<'static, str> {
        T::type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        T::create_type_info(registry)
    }

    async fn resolve(
        &self,
        ctx: &ContextSelectionSet<'_>,
        field: &Positioned<Field>,
    ) -> ServerResult<Value> {
        self.0.resolve(ctx, field).await
    }
}

impl<T: ObjectType> ContainerType for Boxed<T> {
    async fn resolve_field(&self, ctx: &Context<'_>) -> ServerResult<Option<Value>> {
        resolve_counted(&self.0, ctx).await
    }
}

impl<T: ObjectType> ObjectType for Boxed<T> {}
