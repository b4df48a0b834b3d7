//! The fields that an operation could resolve, with its lists at their full size.

use async_graphql::parser::types::BaseType;
use async_graphql_value::Value;
use podium_service::MAX_PAGE_SIZE;

use super::plan::{Field, Selection};
use super::types;

/// A list that can be longer than this seldom comes near its limit.
const LONG: u64 = 1000;
/// So on a page, only one item in this many is counted with its long lists full. That lets a list of
/// tournaments show their matches, and the meter stops a page that really is so large.
const FULL_ONE_IN: u64 = 16;

#[derive(Clone, Copy, Default)]
struct Cost {
    plain: u64,
    in_long_lists: u64,
}

impl Cost {
    fn total(self) -> u64 {
        self.plain.saturating_add(self.in_long_lists)
    }

    fn times(self, plain: u64, long: u64) -> Self {
        Self {
            plain: self.plain.saturating_mul(plain),
            in_long_lists: self.in_long_lists.saturating_mul(long),
        }
    }
}

pub(super) fn of(fields: &[Field]) -> u64 {
    of_fields(fields, MAX_PAGE_SIZE as u64).total()
}

/// `page` is the size of the lists that have none of their own. Each 64 bytes of a key cost one more.
fn of_fields(fields: &[Field], page: u64) -> Cost {
    fields.iter().fold(Cost::default(), |sum, field| {
        let (below, weight) =
            (below(field, page), field.definition.as_ref().map_or(1, |it| it.weight));
        let plain = sum
            .plain
            .saturating_add(below.plain)
            .saturating_add(weight + field.key.len() as u64 / 64);
        Cost { plain, in_long_lists: sum.in_long_lists.saturating_add(below.in_long_lists) }
    })
}

fn below(field: &Field, page: u64) -> Cost {
    let Some(definition) = &field.definition else { return Cost::default() };
    let first = page_size(field, definition);
    let each = match &field.selection {
        Selection::Leaf | Selection::TypeName(_) => Cost::default(),
        Selection::Object(fields) => of_fields(fields, first),
        Selection::ByType(objects) => objects
            .iter()
            .map(|(_, fields)| of_fields(fields, first))
            .max_by_key(|cost| cost.total())
            .unwrap_or_default(),
    };
    let item = Cost { plain: each.plain.max(1), ..each };
    match (&definition.ty.base, definition.list_size) {
        (BaseType::Named(_), _) => each,
        (BaseType::List(_), None) => item.times(page, page.div_ceil(FULL_ONE_IN)),
        (BaseType::List(_), Some(size @ ..=LONG)) => item.times(size, size),
        (BaseType::List(_), Some(size)) => {
            Cost { plain: 0, in_long_lists: item.total().saturating_mul(size) }
        }
    }
}

fn page_size(field: &Field, definition: &types::Field) -> u64 {
    let default = || {
        Some(
            definition
                .arguments
                .iter()
                .find(|it| it.name == "first")?
                .default
                .clone()?
                .into_value(),
        )
    };
    match field.arguments.get("first").cloned().or_else(default) {
        Some(Value::Number(first)) => first.as_u64().unwrap_or(0).min(MAX_PAGE_SIZE as u64),
        _ => MAX_PAGE_SIZE as u64,
    }
}
