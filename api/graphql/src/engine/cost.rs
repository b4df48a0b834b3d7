//! The fields that an operation could resolve, with its lists at their full size.

use apollo_compiler::ast::FieldDefinition;
use async_graphql_value::Value;

use super::plan::{Field, Selection};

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

pub(super) fn of(fields: &[Field], max_page: u64) -> u64 {
    of_fields(fields, max_page, max_page).total()
}

/// `page` is the size of the lists that have none of their own. Each 64 bytes of a key cost one more.
fn of_fields(fields: &[Field], page: u64, max_page: u64) -> Cost {
    fields.iter().fold(Cost::default(), |sum, field| {
        let (below, weight) = (
            below(field, page, max_page),
            field.definition.as_ref().and_then(|it| number(it, "weight")).unwrap_or(1),
        );
        let plain = sum
            .plain
            .saturating_add(below.plain)
            .saturating_add(weight + field.key.len() as u64 / 64);
        Cost { plain, in_long_lists: sum.in_long_lists.saturating_add(below.in_long_lists) }
    })
}

fn below(field: &Field, page: u64, max_page: u64) -> Cost {
    let Some(definition) = &field.definition else { return Cost::default() };
    let first = page_size(field, definition).min(max_page);
    let each = match &field.selection {
        Selection::Leaf | Selection::TypeName(_) => Cost::default(),
        Selection::Object(fields) => of_fields(fields, first, max_page),
        Selection::ByType(objects) => objects
            .iter()
            .map(|(_, fields)| of_fields(fields, first, max_page))
            .max_by_key(|cost| cost.total())
            .unwrap_or_default(),
    };
    let item = Cost { plain: each.plain.max(1), ..each };
    if !definition.ty.is_list() {
        return each;
    }
    match list_size(definition) {
        None => item.times(page, page.div_ceil(FULL_ONE_IN)),
        Some(size @ ..=LONG) => item.times(size, size),
        Some(size) => Cost { plain: 0, in_long_lists: item.total().saturating_mul(size) },
    }
}

/// The argument of `@listSize` or `@weight`.
fn number(definition: &FieldDefinition, directive: &str) -> Option<u64> {
    definition.directives.get(directive)?.arguments.first()?.value.to_i32()?.try_into().ok()
}

/// A connection's lists have none, and take their size from its `first`. Those of introspection are
/// counted at a generous mean: their true sizes are small, and a cycle through them still multiplies.
fn list_size(definition: &FieldDefinition) -> Option<u64> {
    if !definition.ty.inner_named_type().starts_with("__") {
        return number(definition, "listSize");
    }
    Some(match definition.name.as_str() {
        "types" => 300,
        "fields" | "possibleTypes" => 16,
        "directives" | "inputFields" | "enumValues" => 8,
        "locations" => 4,
        "args" => 3,
        _ => 2,
    })
}

fn page_size(field: &Field, definition: &FieldDefinition) -> u64 {
    let first = match field.arguments.get("first") {
        Some(Value::Number(first)) => first.as_i64(),
        Some(_) => None,
        None => default_page_size(definition).map(i64::from),
    };
    first.map_or(u64::MAX, |first| first.max(0) as u64)
}

fn default_page_size(definition: &FieldDefinition) -> Option<i32> {
    definition.argument_by_name("first")?.default_value.as_ref()?.to_i32()
}
