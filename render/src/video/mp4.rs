//! Encodes H.264 in an MP4 file. The file's index comes first, so the video can play while it
//! downloads.

use muxide::api::{Muxer, MuxerBuilder, VideoCodec};
use openh264::OpenH264API;
use openh264::encoder::{
    self, BitRate, Complexity, EncoderConfig, FrameRate, QpRange, RateControlMode, VuiConfig,
};
use openh264::formats::YUVSlices;

use super::{Encoder, FRAME_RATE, KEYFRAME_INTERVAL, Yuv, h264};
use crate::{Error, Result};

/// Every frame uses this quantiser, so that still text doesn't shimmer. A lower value gives a
/// sharper picture and a larger file.
const QUANTISER: u8 = 23;

pub struct Mp4 {
    codec: encoder::Encoder,
    muxer: Muxer<Vec<u8>>,
    frames: u32,
}

impl Mp4 {
    pub fn start((width, height): (u32, u32)) -> Result<Self> {
        let config = EncoderConfig::new()
            .max_frame_rate(FrameRate::from_hz(FRAME_RATE as f32))
            .skip_frames(false)
            .bitrate(BitRate::from_bps(4_000_000))
            .qp(QpRange::new(QUANTISER, QUANTISER))
            // This mode respects the fixed quantiser. Unlike the default mode, it prints no
            // warning.
            .rate_control_mode(RateControlMode::Bufferbased)
            .complexity(Complexity::Low)
            .scene_change_detect(false)
            .adaptive_quantization(false)
            .background_detection(false)
            .num_threads(1)
            .vui(VuiConfig::srgb().full_range(false));
        let codec = encoder::Encoder::with_api_config(OpenH264API::from_source(), config);
        let muxer = MuxerBuilder::new(Vec::new())
            .video(VideoCodec::H264, width, height, FRAME_RATE.into())
            .with_fast_start(true)
            .build();
        Ok(Self {
            codec: codec.map_err(Error::encoding)?,
            muxer: muxer.map_err(Error::encoding)?,
            frames: 0,
        })
    }

    fn encode(&mut self, picture: &Yuv) -> Result<Vec<u8>> {
        let Yuv { width, height, planes: [ref y, ref u, ref v] } = *picture;
        let source = YUVSlices::new((y, u, v), (width, height), (width, width / 2, width / 2));
        Ok(self.codec.encode(&source).map_err(Error::encoding)?.to_vec())
    }
}

impl Encoder for Mp4 {
    fn push(&mut self, picture: &Yuv, has_changed: bool) -> Result<()> {
        let number = (self.frames % u32::from(KEYFRAME_INTERVAL)) as u8;
        let frame = match number {
            0 => {
                self.codec.force_intra_frame();
                self.encode(picture)?
            }
            _ if has_changed => {
                let mut frame = self.encode(picture)?;
                h264::renumber(&mut frame, number)?;
                frame
            }
            _ => h264::repeat(number, picture.width, picture.height),
        };
        let time = f64::from(self.frames) / f64::from(FRAME_RATE);
        self.frames += 1;
        self.muxer.write_video(time, &frame, number == 0).map_err(Error::encoding)
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.muxer.finish_in_place().map_err(Error::encoding)?;
        Ok(self.muxer.into_writer())
    }
}
