//! Converts a card's SVG to a PNG.

use png::{BitDepth, ColorType, Compression, Encoder};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};
use tiny_skia::{Color, Pixmap, Transform};

use super::Shape;
use super::text::Fonts;
use crate::{Error, Result};

pub fn png(svg: &str, shape: Shape, fonts: &Fonts) -> Result<Vec<u8>> {
    // By default the parser would open any local file that an `<image>` refers to.
    let image_href =
        ImageHrefResolver { resolve_string: Box::new(|_, _, _| None), ..Default::default() };
    let resolvers = Resolvers { image_href, font: fonts };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).map_err(Error::drawing)?;

    let (width, height) = shape.size();
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| Error::drawing("it has no size"))?;
    pixmap.fill(Color::WHITE);
    let scale = (width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale.0, scale.1), &mut pixmap.as_mut());
    encode(&pixmap).map_err(Error::drawing)
}

/// Encodes a PNG without an alpha channel, because a card is opaque.
fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let pixels = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgb);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Balanced);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.collect::<Vec<_>>().as_flattened())?;
    writer.finish()?;
    Ok(file)
}
