//! The most fields that an operation could resolve, with every list at its full size.

use async_graphql::parser::types::BaseType;
use async_graphql_value::Value;
use podium_service::MAX_PAGE_SIZE;

use super::plan::{Field, Selection};

pub(super) fn of(fields: &[Field]) -> u64 {
    cost(fields, MAX_PAGE_SIZE as u64)
}

/// `page` is the size of the lists that have none of their own. Each 64 bytes of a key cost one more.
fn cost(fields: &[Field], page: u64) -> u64 {
    let of_field = |field: &Field| {
        let Some(definition) = &field.definition else { return 0 };
        let default = || {
            definition
                .arguments
                .iter()
                .find(|it| it.name == "first")?
                .default
                .clone()
                .map(|it| it.into_value())
        };
        let first = match field.arguments.get("first").cloned().or_else(default) {
            Some(Value::Number(first)) => first.as_u64().unwrap_or(0).min(MAX_PAGE_SIZE as u64),
            _ => MAX_PAGE_SIZE as u64,
        };
        let each = match &field.selection {
            Selection::Leaf => 0,
            Selection::Object(fields) => cost(fields, first),
            Selection::ByType(objects) => {
                objects.iter().map(|(_, fields)| cost(fields, first)).max().unwrap_or(0)
            }
        };
        match definition.ty.base {
            BaseType::List(_) => definition.list_size.unwrap_or(page).saturating_mul(each.max(1)),
            BaseType::Named(_) => each,
        }
    };
    fields
        .iter()
        .map(|field| of_field(field).saturating_add(1 + field.key.len() as u64 / 64))
        .fold(0, u64::saturating_add)
}
