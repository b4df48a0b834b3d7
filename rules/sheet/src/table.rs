//! The rows below a header, cut down to the columns that were asked for.

use std::mem;

use crate::header::{Header, SEARCHED_ROWS, Schema};
use crate::record::Record;
use crate::{Error, MAX_ROWS};

#[derive(Debug)]
pub struct Table {
    pub header: Header,
    /// Each has one cell for each column of the schema, in the schema's order.
    pub rows: Vec<Record>,
}

impl Table {
    /// `None` if there is no header. Stops reading as soon as there are too many rows.
    pub fn collect(
        mut records: impl Iterator<Item = Result<Record, Error>>,
        schema: &Schema,
    ) -> Result<Option<Self>, Error> {
        let top: Vec<_> = records.by_ref().take(SEARCHED_ROWS).collect::<Result<_, _>>()?;
        let Some(header) = Header::find(&top, schema) else { return Ok(None) };

        let mut below = top.into_iter().skip_while(|record| record.line != header.line);
        let titles = below.next().map(|record| record.cells).unwrap_or_default();
        let mut rows = Vec::new();
        for (count, record) in below.map(Ok).chain(records).enumerate() {
            let record = record?;
            if count == MAX_ROWS {
                return Err(Error::TooManyRows);
            }
            // Lists that were joined or printed in pages repeat their header.
            if record.cells != titles {
                rows.push(select(record, &header));
            }
        }
        Ok(Some(Self { header, rows }))
    }
}

fn select(mut record: Record, header: &Header) -> Record {
    let mut take = |position: Option<usize>| record.cells.get_mut(position?).map(mem::take);
    let cells = header.positions.iter().map(|&at| take(at).unwrap_or_default()).collect();
    Record { line: record.line, cells }
}
