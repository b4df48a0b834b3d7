//! Writes H.264 frames that repeat the previous frame, without calling the codec.
//!
//! Most frames of a replay are identical to the one before, and the codec takes nearly as long on
//! such a frame as on one that has changed. A repeat frame leaves the decoder's reference picture
//! exactly as the codec expects it. Repeat frames and the codec's frames can therefore be mixed,
//! provided that the codec's frames are renumbered to count the repeats.
//!
//! This relies on the headers that OpenH264 writes: the baseline profile, one slice and one
//! reference for each frame, a 15-bit frame number, and frames that are shown in the order of their
//! numbers. See ITU-T H.264, sections 7.3.3 and 7.3.4.

use crate::{Error, Result};

/// A start code, followed by the header of a NAL unit that later frames may use as a reference.
const NAL_PREFIX: [u8; 5] = [0, 0, 0, 1, 0x61];

/// The first 19 bits of the slice header, aligned to the top of the word. Three bits say that the
/// slice starts at macroblock 0, is a P slice and uses parameter set 0. The next 15 are the frame
/// number, and the last says that the number of references follows.
const SLICE_HEADER: u32 = 0b111 << 29 | 1 << 13;
const FRAME_NUMBER_SHIFT: u32 = 14;
const FRAME_NUMBER_MASK: u32 = 0x7fff << FRAME_NUMBER_SHIFT;
const SLICE_HEADER_BITS: u32 = 19;

/// Builds a frame in which every macroblock is skipped. `number` counts frames from the last
/// keyframe, which is 0.
pub fn repeat(number: u8, width: usize, height: usize) -> Vec<u8> {
    let blocks = (width.div_ceil(16) * height.div_ceil(16)) as u32;
    let header =
        (SLICE_HEADER | u32::from(number) << FRAME_NUMBER_SHIFT) >> (32 - SLICE_HEADER_BITS);
    let fields = [
        (header, SLICE_HEADER_BITS),
        golomb(0),      // There is one reference.
        (0b00, 2),      // References are ordered and marked in the default way.
        golomb(0),      // The quantiser is unchanged.
        golomb(1),      // Deblocking is off.
        golomb(blocks), // All the macroblocks are skipped.
        (1, 1),         // The stop bit.
    ];
    let (bits, length) = fields.into_iter().fold((0u128, 0), |(bits, length), (value, width)| {
        (bits << width | u128::from(value), length + width)
    });
    // The data never has 16 zero bits in a row, so it needs no escaping to avoid looking like a
    // start code.
    let bytes = (bits << (128 - length)).to_be_bytes();
    [&NAL_PREFIX, &bytes[..length.div_ceil(8) as usize]].concat()
}

/// Changes the frame number of a P frame that the codec wrote.
pub fn renumber(frame: &mut [u8], number: u8) -> Result<()> {
    let unknown = || Error::encoding("the codec wrote a frame of an unknown form");
    let (prefix, slice) = frame.split_first_chunk_mut().ok_or_else(unknown)?;
    let header = slice.first_chunk_mut().ok_or_else(unknown)?;
    let rest = u32::from_be_bytes(*header) & !FRAME_NUMBER_MASK;
    if *prefix != NAL_PREFIX || rest & SLICE_HEADER != SLICE_HEADER {
        return Err(unknown());
    }
    *header = (rest | u32::from(number) << FRAME_NUMBER_SHIFT).to_be_bytes();
    Ok(())
}

/// Returns a number's exponential Golomb code, and the code's length in bits.
fn golomb(number: u32) -> (u32, u32) {
    (number + 1, 2 * (number + 1).ilog2() + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn renumbering_changes_the_number_and_nothing_else() {
        let mut frame = repeat(1, 1920, 1080);
        renumber(&mut frame, 119).unwrap();
        assert_eq!(frame, repeat(119, 1920, 1080));
    }

    #[test]
    fn a_frame_of_another_form_is_refused() {
        assert!(renumber(&mut [0, 0, 0, 1, 0x65, 0xe0, 0, 0x20, 0], 1).is_err());
        assert!(renumber(&mut [0, 0, 0, 1, 0x61, 0x88, 0, 0x20, 0], 1).is_err());
        assert!(renumber(&mut [], 1).is_err());
    }
}
