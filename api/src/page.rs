//! What all connections share.

use async_graphql::SimpleObject;
use podium_service::Page;

/// Where a page is in its list.
#[derive(SimpleObject)]
pub(crate) struct PageInfo {
    /// Whether more items follow.
    has_next_page: bool,
    /// Whether this page was asked for with `after`.
    has_previous_page: bool,
    /// The first item's cursor.
    start_cursor: Option<String>,
    /// The last item's cursor. Pass it as `after` to get the next page.
    end_cursor: Option<String>,
}

impl PageInfo {
    pub fn of<T>(page: &Page<T>, cursor: impl Fn(&T) -> String) -> Self {
        Self {
            has_next_page: page.has_next,
            has_previous_page: page.has_previous,
            start_cursor: page.items.first().map(&cursor),
            end_cursor: page.items.last().map(&cursor),
        }
    }
}
