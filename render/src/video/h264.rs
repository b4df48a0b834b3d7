//! H.264 frames that say "the same again", written by hand.
//!
//! Most frames of a replay are still, and the codec works nearly as hard to find that out as it does
//! on one that moves. A repeat leaves the decoder's picture as the codec believes it to be, so the
//! two kinds can be mixed, if the codec's frames are renumbered to count the repeats too.
//!
//! This relies on the headers that OpenH264 writes: baseline profile, one slice and one reference a
//! frame, 15 bits of frame number, and frames shown in the order of their numbers.
//! See ITU-T H.264, 7.3.3 and 7.3.4.

use crate::{Error, Result};

/// A start code, and the header of a unit that later frames may refer to.
const UNIT: [u8; 5] = [0, 0, 0, 1, 0x61];

/// The slice's first 19 bits, from the top: it starts at block 0, is predicted and uses parameter
/// set 0; then the frame's number; then that it states how many references it has.
const OPENING: u32 = 0b111 << 29 | 1 << 13;
const NUMBER_SHIFT: u32 = 14;
const NUMBER: u32 = 0x7fff << NUMBER_SHIFT;
const OPENING_BITS: u32 = 19;

/// A frame in which every block is skipped. `number` counts from the last keyframe, which is 0.
pub fn repeat(number: u8, width: usize, height: usize) -> Vec<u8> {
    let blocks = (width.div_ceil(16) * height.div_ceil(16)) as u32;
    let opening = (OPENING | u32::from(number) << NUMBER_SHIFT) >> (32 - OPENING_BITS);
    let fields = [
        (opening, OPENING_BITS),
        golomb(0),      // One reference,
        (0b00, 2),      // which is found and dropped in the usual way.
        golomb(0),      // The same quantiser.
        golomb(1),      // No deblocking.
        golomb(blocks), // So many are skipped.
        (1, 1),         // The end.
    ];
    let (bits, length) = fields.into_iter().fold((0u128, 0), |(bits, length), (value, width)| {
        (bits << width | u128::from(value), length + width)
    });
    // No 16 bits in a row are zero, so nothing in it looks like a start code.
    let bytes = (bits << (128 - length)).to_be_bytes();
    [&UNIT, &bytes[..length.div_ceil(8) as usize]].concat()
}

/// Gives another number to a frame that the codec predicted from the one before.
pub fn renumber(frame: &mut [u8], number: u8) -> Result<()> {
    let unknown = || Error::encoding("the codec wrote a frame of an unknown form");
    let (unit, slice) = frame.split_first_chunk_mut().ok_or_else(unknown)?;
    let opening = slice.first_chunk_mut().ok_or_else(unknown)?;
    let rest = u32::from_be_bytes(*opening) & !NUMBER;
    if *unit != UNIT || rest & OPENING != OPENING {
        return Err(unknown());
    }
    *opening = (rest | u32::from(number) << NUMBER_SHIFT).to_be_bytes();
    Ok(())
}

/// A number in the exponential Golomb code, and its length in bits.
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
