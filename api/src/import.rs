//! What the imports of spreadsheets share: their options, and the parts of their reports.

use async_graphql::{Enum, InputObject, List, SimpleObject};
use podium_service::platform::import::{Choices, Options, Remark, Report};

/// What a column of a file can hold. Several columns may hold the same.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "podium_service::platform::import::Field")]
enum ImportField {
    /// A person's whole name.
    Name,
    /// A person's first name.
    FirstName,
    /// A person's middle names.
    MiddleName,
    /// A person's last name. In a list of teams, it belongs to the nearest player or captain.
    LastName,
    /// What follows a name, such as "Jr.".
    Suffix,
    /// What else a person goes by.
    Nickname,
    /// Email addresses. All but the first go in the notes.
    Email,
    /// Phone numbers. All but the first go in the notes.
    Phone,
    /// Any text.
    Notes,
    /// A team's name.
    Team,
    /// One player's name.
    Player,
    /// A player who comes first, unless another column has them too.
    Captain,
    /// Several players' names in one cell.
    Roster,
    /// A number that orders the teams.
    Seed,
    /// The URL of a team's picture.
    Avatar,
}

/// How to import a file. A dry run shows what happens without these.
#[derive(InputObject, Default)]
pub(crate) struct ImportOptionsInput {
    /// The line that has the columns' titles, or 0 if there is none. Left out, it is searched for.
    header_line: Option<usize>,
    /// What some columns hold. These are preferred, and the others are still read by their titles.
    columns: Option<Vec<ImportColumnInput>>,
    /// The lines of duplicates to add anyway, as for a second person of the same name.
    keep_lines: Option<Vec<usize>>,
    /// The import is a CONFLICT unless it adds this many, so that it does what a dry run showed.
    expected_count: Option<usize>,
}

/// What one column holds.
#[derive(InputObject)]
struct ImportColumnInput {
    /// Counts from 1.
    number: usize,
    /// One of `ImportPreview.fields`, or null to ignore the column.
    field: Option<ImportField>,
}

pub(crate) fn options(is_dry_run: bool, input: Option<ImportOptionsInput>) -> Options {
    let ImportOptionsInput { header_line, columns, keep_lines, expected_count } =
        input.unwrap_or_default();
    let columns = columns.into_iter().flatten().map(|it| (it.number, it.field.map(Into::into)));
    Options {
        is_dry_run,
        choices: Choices { header_line, columns: columns.collect() },
        keep_lines: keep_lines.into_iter().flatten().collect(),
        expected_count,
    }
}

/// How a file was read.
#[derive(SimpleObject)]
pub(crate) struct ImportPreview {
    /// The line that has the columns' titles, or 0 if none was found.
    header_line: usize,
    /// The columns that have text below their titles.
    columns: List<ImportColumn>,
    /// What a column can hold in this import.
    fields: List<ImportField>,
    /// The first five rows that are added.
    first_rows: List<ImportedRow>,
    /// In a dry run, why the import would be refused: no column has names, or the teams are too many.
    refusal: Option<String>,
}

/// A column of a file.
#[derive(SimpleObject)]
struct ImportColumn {
    /// Counts from 1.
    number: usize,
    /// Null if it has none.
    title: Option<String>,
    /// The start of its first cell that has text.
    example: String,
    /// What it was read as. Null if it is ignored.
    field: Option<ImportField>,
}

/// What a row of a file comes to.
#[derive(SimpleObject)]
struct ImportedRow {
    /// Counts from 1 in the file, as an editor or spreadsheet shows it.
    line: usize,
    /// The person's or team's name, and then whatever else the row has.
    values: List<ImportedValue>,
}

/// One thing that a row says, as it is stored.
#[derive(SimpleObject)]
struct ImportedValue {
    /// What it is.
    field: ImportField,
    /// Its text.
    text: String,
}

impl From<&Report> for ImportPreview {
    fn from(report: &Report) -> Self {
        let columns = report.columns.iter().cloned().map(|it| ImportColumn {
            number: it.number,
            title: Some(it.title).filter(|title| !title.is_empty()),
            example: it.example,
            field: it.field.map(Into::into),
        });
        let first_rows = report.first_rows.iter().cloned().map(|row| {
            let values = row.values.into_iter();
            let values = values.map(|(field, text)| ImportedValue { field: field.into(), text });
            ImportedRow { line: row.line, values: values.collect() }
        });
        Self {
            header_line: report.header_line,
            columns: columns.collect(),
            fields: report.fields.iter().map(|&field| field.into()).collect(),
            first_rows: first_rows.collect(),
            refusal: report.refusal.as_ref().map(ToString::to_string),
        }
    }
}

/// A row of a file, and what there is to say about it.
#[derive(SimpleObject)]
pub(crate) struct ImportRow {
    /// Counts from 1 in the file, as an editor or spreadsheet shows it.
    line: usize,
    /// Ready to show.
    message: String,
}

pub(crate) fn rows(remarks: Vec<Remark>) -> List<ImportRow> {
    remarks.into_iter().map(|Remark { line, message }| ImportRow { line, message }).collect()
}
