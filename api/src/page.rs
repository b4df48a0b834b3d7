//! Relay connections.

use std::str::FromStr;

use async_graphql::SimpleObject;
use podium_service::PageRequest;

/// Reads a connection's arguments. A null `first` gives the usual default of 20 items.
pub(crate) fn page_request<Key: FromStr>(
    first: Option<i32>,
    after: Option<String>,
) -> podium_service::Result<PageRequest<Key>> {
    PageRequest::new(first.unwrap_or(20), after.as_deref())
}

/// Where a page is in its list.
#[derive(SimpleObject)]
pub(crate) struct PageInfo {
    /// Whether more items follow.
    pub has_next_page: bool,
    /// Whether this page was asked for with `after`.
    pub has_previous_page: bool,
    /// The first item's cursor.
    pub start_cursor: Option<String>,
    /// The last item's cursor. Pass it as `after` to get the next page.
    pub end_cursor: Option<String>,
}

/// Defines a connection and its edge. The closure turns an item of a service's page into its cursor
/// and its node.
macro_rules! connection {
    ($connection:ident, $edge:ident, $node:ty, |$item:ident: $source:ty| $cursor_and_node:expr) => {
        pub(crate) struct $connection(podium_service::Page<$source>);

        impl From<podium_service::Page<$source>> for $connection {
            fn from(page: podium_service::Page<$source>) -> Self {
                Self(page)
            }
        }

        impl $connection {
            fn edge($item: $source) -> $edge {
                let (cursor, node) = $cursor_and_node;
                $edge { cursor: cursor.to_string(), node }
            }
        }

        /// One page of a list.
        #[async_graphql::Object]
        impl $connection {
            /// The items.
            async fn nodes(&self) -> async_graphql::List<$node> {
                self.0.items.iter().map(|item| Self::edge(item.clone()).node).collect()
            }

            /// The items with their cursors.
            async fn edges(&self) -> async_graphql::List<$edge> {
                self.0.items.iter().cloned().map(Self::edge).collect()
            }

            /// Where this page is in the list.
            async fn page_info(&self) -> $crate::page::PageInfo {
                let cursor =
                    |item: Option<&$source>| item.cloned().map(|item| Self::edge(item).cursor);
                $crate::page::PageInfo {
                    has_next_page: self.0.has_next,
                    has_previous_page: self.0.has_previous,
                    start_cursor: cursor(self.0.items.first()),
                    end_cursor: cursor(self.0.items.last()),
                }
            }
        }

        /// An item of a list.
        #[derive(async_graphql::SimpleObject)]
        struct $edge {
            /// Pass it as `after` to get those that follow.
            cursor: String,
            /// The item.
            node: $node,
        }
    };
}

pub(crate) use connection;
