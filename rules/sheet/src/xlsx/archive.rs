//! Limits the size of a workbook before it is passed to `calamine`, which has no limits of its own.
//!
//! Each part is measured by unpacking it, because the sizes that a zip file declares can be false.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::damaged;
use crate::Error;

const MAX_PARTS: usize = 1000;
const MAX_UNPACKED_BYTES: usize = 100 << 20;
/// The most XML tags in a workbook. Every tag takes time and memory to parse, however short it is,
/// and a cell has about four.
const MAX_TAGS: usize = 10_000_000;
/// The limits on styles and links are low, because `calamine` copies them for everything that
/// refers to them.
const MAX_STYLES_BYTES: usize = 32 << 10;
const MAX_LINKS_BYTES: usize = 32 << 10;
const MAX_SHEET_LIST_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Cells,
    Links,
    SheetList,
    Styles,
}

impl Part {
    /// Identifies a part by its path in the archive. Returns `None` for pictures and anything else
    /// that doesn't affect the cells.
    fn named(name: &str) -> Option<Self> {
        match name.to_lowercase().replace('\\', "/").trim_start_matches('/') {
            "_rels/.rels" | "xl/_rels/workbook.xml.rels" => Some(Self::Links),
            "xl/workbook.xml" => Some(Self::SheetList),
            "xl/sharedstrings.xml" => Some(Self::Cells),
            name if name.ends_with("styles.xml") => Some(Self::Styles),
            name if name.starts_with("xl/worksheets/") && name.ends_with(".xml") => {
                Some(Self::Cells)
            }
            _ => None,
        }
    }

    fn max_size(self) -> usize {
        match self {
            Self::Cells => MAX_UNPACKED_BYTES,
            Self::Links => MAX_LINKS_BYTES,
            Self::SheetList => MAX_SHEET_LIST_BYTES,
            Self::Styles => MAX_STYLES_BYTES,
        }
    }
}

/// Copies the parts that are needed into an uncompressed archive, and fails if they exceed a limit.
pub fn repack(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MAX_PARTS {
        return Err(too_large(format!("has more than {MAX_PARTS} parts")));
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut repacked = ZipWriter::new(Cursor::new(Vec::new()));
    let mut unpacked = 0;
    let mut tags = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        let Some(part) = Part::named(&name) else { continue };

        let mut xml = Vec::new();
        let limit = part.max_size().min(MAX_UNPACKED_BYTES - unpacked);
        file.take(limit as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
        unpacked += xml.len();
        if unpacked > MAX_UNPACKED_BYTES {
            return Err(too_large(format!(
                "unpacks to more than {} MiB",
                MAX_UNPACKED_BYTES >> 20
            )));
        }
        if xml.len() > limit {
            // Styles are needed only to tell dates from numbers, so skip them and keep the file.
            if part == Part::Styles {
                continue;
            }
            return Err(too_large(format!("has an index of more than {} KiB", limit >> 10)));
        }
        tags += xml.iter().filter(|&&byte| byte == b'<').count();
        if tags > MAX_TAGS {
            return Err(too_large(format!("has more than about {} cells", MAX_TAGS / 5)));
        }
        repacked.start_file(name, stored).map_err(damaged)?;
        repacked.write_all(&xml).map_err(damaged)?;
    }
    Ok(repacked.finish().map_err(damaged)?.into_inner())
}

fn too_large(cause: String) -> Error {
    Error::TooLarge(format!("The workbook {cause}. Save the list alone, or as CSV."))
}
