//! A picture as codecs take it: brightness for each pixel, and colour for each two by two.
//!
//! The matrix is BT.709's, in limited range, and the values stay sRGB's. Both encoders say so in
//! their files, or players would guess and shift the colours.

use crate::paint::Canvas;

/// The weights of red, green and blue, in 65,536ths.
const LUMA: [i32; 3] = [11_966, 40_254, 4_064];
const BLUENESS: [i32; 3] = [-6_596, -22_188, 28_784];
const REDNESS: [i32; 3] = [28_784, -26_145, -2_639];

pub struct Yuv {
    pub width: usize,
    pub height: usize,
    /// Y, U and V.
    pub planes: [Vec<u8>; 3],
}

impl Yuv {
    pub fn new(whole: &Canvas) -> Self {
        let (width, height) = (whole.area().width as usize, whole.area().height as usize);
        let planes = [1, 4, 4].map(|shared_by| vec![0; width * height / shared_by]);
        let mut picture = Self { width, height, planes };
        picture.update(whole);
        picture
    }

    /// Takes over a part whose edges are on even pixels.
    pub fn update(&mut self, part: &Canvas) {
        let area = part.area();
        let (left, top, width) = (area.x as usize, area.y as usize, area.width as usize);
        let [luma, blueness, redness] = &mut self.planes;
        for (row, pixels) in (top..).zip(part.pixels().chunks_exact(width)) {
            for (value, pixel) in luma[row * self.width + left..].iter_mut().zip(pixels) {
                *value = weigh(LUMA, [pixel[0], pixel[1], pixel[2]].map(i32::from), 1, 16);
            }
        }
        for (row, pixels) in (top / 2..).zip(part.pixels().chunks_exact(width * 2)) {
            let (upper, lower) = pixels.split_at(width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            for (index, ([a, b], [c, d])) in ((row * self.width + left) / 2..).zip(squares) {
                let sum =
                    |channel: usize| [a, b, c, d].iter().map(|it| i32::from(it[channel])).sum();
                let sums = [sum(0), sum(1), sum(2)];
                blueness[index] = weigh(BLUENESS, sums, 4, 128);
                redness[index] = weigh(REDNESS, sums, 4, 128);
            }
        }
    }
}

/// One value from the channels of `pixels` pixels added together.
fn weigh(weights: [i32; 3], [red, green, blue]: [i32; 3], pixels: i32, zero: i32) -> u8 {
    let sum = (weights[0] * red + weights[1] * green + weights[2] * blue) / pixels;
    (zero + ((sum + (1 << 15)) >> 16)) as u8
}
