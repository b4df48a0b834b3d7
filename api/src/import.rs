//! What the reports of all imports share.

use async_graphql::SimpleObject;
use podium_service::Remark;

/// A row of a file, and what there is to say about it.
#[derive(SimpleObject)]
pub(crate) struct ImportRow {
    /// Counts from 1 in the file, as an editor or spreadsheet shows it.
    line: usize,
    /// Ready to show.
    message: String,
}

pub(crate) fn rows(remarks: Vec<Remark>) -> Vec<ImportRow> {
    remarks.into_iter().map(|Remark { line, message }| ImportRow { line, message }).collect()
}
