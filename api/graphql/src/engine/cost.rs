//! Estimates an operation's cost: the number of fields that it would resolve if every list were at
//! its maximum size.

use apollo_compiler::ast::FieldDefinition;
use async_graphql_value::Value;

use super::plan::{Field, Selection};

/// A list whose maximum size is above this counts as long. Such lists are seldom anywhere near
/// full.
const LONG_LIST: u64 = 1000;
/// On a page of a connection, only one item in this many is assumed to have its long lists full.
/// This lets a list of tournaments include their matches. If a page really is that large, the
/// throttle stops the operation at the limit on response size.
const ITEMS_PER_FULL_ITEM: u64 = 16;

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

pub(super) fn estimate(fields: &[Field], max_page: u64) -> u64 {
    of_fields(fields, max_page, max_page).total()
}

/// `page` is the size assumed for lists that declare none. A field costs one more for every 64
/// bytes of its response key.
fn of_fields(fields: &[Field], page: u64, max_page: u64) -> Cost {
    fields.iter().fold(Cost::default(), |sum, field| {
        let of_children = of_children(field, page, max_page);
        let weight =
            field.definition.as_ref().and_then(|it| directive_argument(it, "weight")).unwrap_or(1);
        let plain = sum
            .plain
            .saturating_add(of_children.plain)
            .saturating_add(weight + field.key.len() as u64 / 64);
        Cost { plain, in_long_lists: sum.in_long_lists.saturating_add(of_children.in_long_lists) }
    })
}

fn of_children(field: &Field, page: u64, max_page: u64) -> Cost {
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
        None => item.times(page, page.div_ceil(ITEMS_PER_FULL_ITEM)),
        Some(size @ ..=LONG_LIST) => item.times(size, size),
        Some(size) => Cost { plain: 0, in_long_lists: item.total().saturating_mul(size) },
    }
}

/// Reads the numeric argument of a field's `@listSize` or `@weight` directive.
fn directive_argument(definition: &FieldDefinition, directive: &str) -> Option<u64> {
    definition.directives.get(directive)?.arguments.first()?.value.to_i32()?.try_into().ok()
}

/// Returns a list field's maximum size. It is `None` for a connection's lists, whose size is the
/// connection's `first` argument.
///
/// Introspection lists are given generous average sizes. Their true sizes are small, but a query
/// that cycles through them must still multiply its cost.
fn list_size(definition: &FieldDefinition) -> Option<u64> {
    if !definition.ty.inner_named_type().starts_with("__") {
        return directive_argument(definition, "listSize");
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
