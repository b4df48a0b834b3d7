//! A picture in YUV 4:2:0, the format that the codecs take. It has a brightness for each pixel, and
//! a colour for each square of two by two pixels.
//!
//! The conversion uses the BT.709 matrix in limited range, and keeps sRGB's transfer function. Both
//! encoders record this in their files, because otherwise players would guess and shift the
//! colours.

use crate::paint::Canvas;

/// The weights of red, green and blue, in 65,536ths.
const LUMA: [i32; 3] = [11_966, 40_254, 4_064];
const BLUE_CHROMA: [i32; 3] = [-6_596, -22_188, 28_784];
const RED_CHROMA: [i32; 3] = [28_784, -26_145, -2_639];

pub struct Yuv {
    pub width: usize,
    pub height: usize,
    /// Y, U and V.
    pub planes: [Vec<u8>; 3],
}

impl Yuv {
    pub fn new(whole: &Canvas) -> Self {
        let width = whole.area().width as usize;
        let height = whole.area().height as usize;
        let planes = [1, 4, 4].map(|shared_by| vec![0; width * height / shared_by]);
        let mut picture = Self { width, height, planes };
        picture.update(whole);
        picture
    }

    /// Converts a part of the picture and copies it into place. The part's edges must be on even
    /// pixels.
    pub fn update(&mut self, part: &Canvas) {
        let area = part.area();
        let left = area.x as usize;
        let top = area.y as usize;
        let width = area.width as usize;
        let [luma, blue_chroma, red_chroma] = &mut self.planes;
        for (row, pixels) in (top..).zip(part.pixels().chunks_exact(width)) {
            for (value, pixel) in luma[row * self.width + left..].iter_mut().zip(pixels) {
                *value = weighted_sum(LUMA, [pixel[0], pixel[1], pixel[2]].map(i32::from), 1, 16);
            }
        }
        for (row, pixels) in (top / 2..).zip(part.pixels().chunks_exact(width * 2)) {
            let (upper, lower) = pixels.split_at(width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            for (index, ([a, b], [c, d])) in ((row * self.width + left) / 2..).zip(squares) {
                let sum =
                    |channel: usize| [a, b, c, d].iter().map(|it| i32::from(it[channel])).sum();
                let sums = [sum(0), sum(1), sum(2)];
                blue_chroma[index] = weighted_sum(BLUE_CHROMA, sums, 4, 128);
                red_chroma[index] = weighted_sum(RED_CHROMA, sums, 4, 128);
            }
        }
    }
}

/// Computes a Y, U or V value from red, green and blue values that are each summed over `pixels`
/// pixels.
fn weighted_sum(weights: [i32; 3], [red, green, blue]: [i32; 3], pixels: i32, zero: i32) -> u8 {
    let sum = (weights[0] * red + weights[1] * green + weights[2] * blue) / pixels;
    (zero + ((sum + (1 << 15)) >> 16)) as u8
}
