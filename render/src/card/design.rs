//! The files that make up a card design: two templates, and any fonts that the operator supplies.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::Shape;
use super::text::FontFile;
use crate::{Error, Result};

/// Part of the fingerprint. Increase it when a change to the code alters how cards look, so that
/// cached cards are replaced.
const REVISION: u8 = 2;

/// An operator's templates and fonts. The default value has none, and is the built-in design.
#[derive(Debug, Default)]
pub struct Design {
    /// The custom templates, indexed by [`Shape`].
    templates: [Option<String>; 2],
    pub fonts: Vec<FontFile>,
}

impl Design {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut paths = fs::read_dir(folder)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>()
            })
            .map_err(|cause| design_error(folder, cause))?;
        paths.sort();

        let mut design = Self::default();
        for path in paths {
            if let Some(shape) = Shape::ALL.into_iter().find(|shape| path.ends_with(shape.file())) {
                let source =
                    fs::read_to_string(&path).map_err(|cause| design_error(&path, cause))?;
                design.templates[shape as usize] = Some(source);
            } else if is_font(&path) {
                let bytes = fs::read(&path).map_err(|cause| design_error(&path, cause))?;
                let font = FontFile::new(bytes);
                design
                    .fonts
                    .push(font.ok_or_else(|| design_error(&path, "not a TTF or OTF font"))?);
            }
        }
        if design.templates.iter().all(Option::is_none) {
            return Err(design_error(folder, "it has neither portrait.svg nor preview.svg"));
        }
        Ok(design)
    }

    pub fn replaces(&self, shape: Shape) -> bool {
        self.templates[shape as usize].is_some()
    }

    pub fn template(&self, shape: Shape) -> &str {
        let built_in = match shape {
            Shape::Portrait => include_str!("../../templates/portrait.svg"),
            Shape::Preview => include_str!("../../templates/preview.svg"),
        };
        let source = self.templates[shape as usize].as_deref().unwrap_or(built_in);
        source.trim_start_matches('\u{feff}')
    }

    pub fn fingerprint(&self) -> String {
        let mut hash = Sha256::new_with_prefix([REVISION]);
        let templates = Shape::ALL.map(|shape| self.template(shape).as_bytes());
        for file in templates.into_iter().chain(self.fonts.iter().map(FontFile::bytes)) {
            hash.update((file.len() as u64).to_le_bytes());
            hash.update(file);
        }
        hex::encode(&hash.finalize()[..6])
    }
}

/// Whether a file's name is that of a font. WOFF files are included so that they cause an error
/// instead of being silently ignored. Hidden files are excluded.
fn is_font(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let endings = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"];
    !name.starts_with('.') && endings.iter().any(|ending| name.ends_with(ending))
}

fn design_error(path: &Path, cause: impl Display) -> Error {
    Error::Design(format!("{}: {cause}", path.display()))
}
