//! The options, the report and the file reading that all imports of a user's file share.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;

use podium_sheet::Sheet;
pub use podium_sheet::{Choices, Column, Field, MAX_COLUMNS, MAX_ROWS};

use crate::{App, Caller, Error, Result};

/// How many of the added rows a report shows.
pub const FIRST_ROWS: usize = 5;

/// How to import a spreadsheet.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// In a dry run nothing is written, and the report says what would have happened.
    pub is_dry_run: bool,
    pub choices: Choices,
    /// The line numbers of duplicates that are to be added anyway.
    pub keep_lines: HashSet<usize>,
    /// How many rows the user was told would be added.
    pub expected_count: Option<usize>,
}

impl Options {
    /// Fails if the rows can't be added, or aren't as many as the user agreed to.
    pub(crate) fn require_acceptable(&self, report: &Report) -> Result<()> {
        match (&report.refusal, self.expected_count) {
            (Some(refusal), _) => Err(refusal.clone()),
            (None, Some(expected)) if expected != report.added => Err(Error::conflict(format!(
                "The import would now add {}, and not the {expected} that were expected. Check it again.",
                report.added
            ))),
            _ => Ok(()),
        }
    }
}

/// How a spreadsheet was read, and what became of its rows.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub header_line: usize,
    pub columns: Vec<Column>,
    pub fields: &'static [Field],
    pub added: usize,
    pub first_rows: Vec<Row>,
    /// Rows that were left out as duplicates.
    pub duplicates: Vec<Remark>,
    /// Rows that were left out as invalid.
    pub errors: Vec<Remark>,
    /// Rows that were added although they nearly match another.
    pub near_matches: Vec<Remark>,
    /// Rows that were added, but not quite as the file has them.
    pub warnings: Vec<Remark>,
    /// Why nothing can be added. A dry run reports it, so that the user can choose other columns.
    pub refusal: Option<Error>,
}

impl Report {
    /// Counts a row as added, and keeps its values if it is one of the first.
    pub(crate) fn add<'a>(
        &mut self,
        line: usize,
        values: impl IntoIterator<Item = (Field, Option<&'a String>)>,
    ) {
        self.added += 1;
        if self.added <= FIRST_ROWS {
            let values =
                values.into_iter().filter_map(|(field, text)| Some((field, text?.clone())));
            self.first_rows.push(Row { line, values: values.collect() });
        }
    }
}

#[derive(Debug, Clone)]
pub struct Row {
    pub line: usize,
    pub values: Vec<(Field, String)>,
}

/// A message about one row.
#[derive(Debug, Clone)]
pub struct Remark {
    pub line: usize,
    pub message: String,
}

/// Reads a spreadsheet's rows, and starts its report.
pub(crate) async fn read_sheet<T: Send + 'static>(
    app: &App,
    caller: &Caller,
    file: File,
    options: &Options,
    parse: fn(&[u8], &Choices) -> Result<Sheet<T>, podium_sheet::Error>,
) -> Result<(Vec<T>, Report)> {
    let choices = options.choices.clone();
    let Sheet { header_line, columns, fields, rows } =
        read(app, caller, vec![file], move |files| parse(&files[0], &choices)).await?;
    let refusal = rows.as_ref().err().cloned().map(Error::from);
    let report = Report { header_line, columns, fields, refusal, ..Report::default() };
    Ok((rows.unwrap_or_default(), report))
}

/// Reads and parses files on a blocking thread. Only one import does this at a time.
pub(crate) async fn read<T: Send + 'static, E: Into<Error>>(
    app: &App,
    caller: &Caller,
    files: Vec<File>,
    parse: impl FnOnce(&[Vec<u8>]) -> Result<T, E> + Send + 'static,
) -> Result<T> {
    let parsed = app.file_turns.wait(caller.into()).await?.run(move || {
        let mut contents = vec![Vec::new(); files.len()];
        for (mut file, bytes) in files.into_iter().zip(&mut contents) {
            file.read_to_end(bytes).map_err(Error::internal)?;
        }
        parse(&contents).map_err(Into::into)
    });
    parsed.await?
}

pub(crate) fn unreadable(cause: &str) -> Error {
    Error::invalid("file", format!("can't be imported. {}", cause.trim_end_matches('.')))
}

impl From<podium_sheet::Error> for Error {
    fn from(refusal: podium_sheet::Error) -> Self {
        match refusal {
            podium_sheet::Error::Unreadable(cause) => unreadable(&cause),
            podium_sheet::Error::BadChoice(cause) => Self::invalid(
                "options.columns",
                format!("can't be used. {}", cause.trim_end_matches('.')),
            ),
            limit => Self::LimitExceeded(limit.to_string()),
        }
    }
}
