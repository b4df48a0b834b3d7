//! Reads xlsx workbooks. Cells are streamed, so a huge declared range or a distant cell costs
//! nothing.

mod archive;
mod value;

use std::io::Cursor;
use std::{iter, mem};

use calamine::{Cell, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use crate::header::{Header, SEARCHED_ROWS};
use crate::record::Record;
use crate::title::Title;
use crate::{Error, table};

/// How many sheets are searched for a header.
const MAX_SHEETS: usize = 8;

/// The most bytes of text in all cells together. This needs its own limit because any number of
/// cells can refer to one long shared string.
const MAX_TEXT_BYTES: usize = 64 << 20;

/// Reads the first visible sheet that has a header, or else the first that has any text.
pub fn read<T: Title>(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    let mut workbook = Xlsx::new(Cursor::new(archive::repack(bytes)?)).map_err(damaged)?;
    let names: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .take(MAX_SHEETS)
        .map(|sheet| sheet.name.clone())
        .collect();

    let mut rows = |name: &str, most: usize, budget: &mut usize| {
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let cells = iter::from_fn(|| reader.next_cell().transpose());
        table::collect_rows(records(cells, budget).take(most))
    };
    let mut chosen = None;
    let mut budget = MAX_TEXT_BYTES;
    for name in &names {
        let top = rows(name, SEARCHED_ROWS, &mut budget)?;
        if Header::find::<T>(&top).is_some() {
            chosen = Some(name);
            break;
        }
        chosen = chosen.or((!top.is_empty()).then_some(name));
    }
    budget = MAX_TEXT_BYTES;
    chosen.map_or(Ok(Vec::new()), |name| rows(name, usize::MAX, &mut budget))
}

/// Groups cells into rows, and skips blank rows. The length of each cell's text is taken off
/// `budget`.
fn records<'a>(
    cells: impl Iterator<Item = Result<Cell<DataRef<'a>>, XlsxError>>,
    budget: &mut usize,
) -> impl Iterator<Item = Result<Record, Error>> {
    let mut cells = cells.fuse();
    let mut current = Record::new(0);
    let mut next = move || {
        for cell in cells.by_ref() {
            let cell = cell.map_err(damaged)?;
            let text = value::text(cell.get_value());
            *budget = budget.checked_sub(text.len()).ok_or_else(too_much_text)?;

            let (row, column) = cell.get_position();
            let line = row as usize + 1;
            let finished = if line == current.line { None } else { start_row(&mut current, line) };
            current.set(column as usize, &text);
            if finished.is_some() {
                return Ok(finished);
            }
        }
        Ok(start_row(&mut current, 0))
    };
    iter::from_fn(move || next().transpose())
}

/// Starts a new row at `line`, and returns the previous row unless it is blank.
fn start_row(current: &mut Record, line: usize) -> Option<Record> {
    Some(mem::replace(current, Record::new(line))).filter(|record| !record.is_blank())
}

fn too_much_text() -> Error {
    Error::TooLarge(format!(
        "The workbook's cells hold more than {} MiB of text.",
        MAX_TEXT_BYTES >> 20
    ))
}

/// Replaces a library's error, because its message is about zip or XML and would mean nothing to
/// the person who sent the file.
fn damaged(_: impl std::error::Error) -> Error {
    Error::unreadable(
        "The file is damaged, cut short or not an xlsx workbook. Save it again as xlsx or CSV.",
    )
}
