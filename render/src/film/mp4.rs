//! H.264 in an MP4 file whose index comes first, so that it plays while it downloads.

use muxide::api::{Muxer, MuxerBuilder, VideoCodec};
use openh264::OpenH264API;
use openh264::encoder::{
    self, BitRate, Complexity, EncoderConfig, FrameRate, FrameType, IntraFramePeriod, QpRange,
    VuiConfig,
};
use openh264::formats::YUVSlices;

use super::{Encoder, KEYFRAME_INTERVAL, RATE, Yuv};
use crate::{Error, Result};

/// One quantiser throughout, so that still text doesn't shimmer. Lower is sharper and larger.
const QUANTISER: u8 = 22;

pub struct Mp4 {
    codec: encoder::Encoder,
    muxer: Muxer<Vec<u8>>,
    frames: u32,
}

impl Mp4 {
    pub fn start((width, height): (u32, u32)) -> Result<Self> {
        let config = EncoderConfig::new()
            .max_frame_rate(FrameRate::from_hz(RATE as f32))
            .skip_frames(false)
            .bitrate(BitRate::from_bps(4_000_000))
            .qp(QpRange::new(QUANTISER, QUANTISER))
            .intra_frame_period(IntraFramePeriod::from_num_frames(KEYFRAME_INTERVAL))
            .complexity(Complexity::Low)
            .scene_change_detect(false)
            .adaptive_quantization(false)
            .background_detection(false)
            .num_threads(1)
            .vui(VuiConfig::srgb().full_range(false));
        let codec = encoder::Encoder::with_api_config(OpenH264API::from_source(), config);
        let muxer = MuxerBuilder::new(Vec::new())
            .video(VideoCodec::H264, width, height, RATE.into())
            .with_fast_start(true)
            .build();
        Ok(Self {
            codec: codec.map_err(Error::encoding)?,
            muxer: muxer.map_err(Error::encoding)?,
            frames: 0,
        })
    }
}

impl Encoder for Mp4 {
    fn push(&mut self, &Yuv { width, height, planes: [ref y, ref u, ref v] }: &Yuv) -> Result<()> {
        let source = YUVSlices::new((y, u, v), (width, height), (width, width / 2, width / 2));
        let coded = self.codec.encode(&source).map_err(Error::encoding)?;
        let time = f64::from(self.frames) / f64::from(RATE);
        self.frames += 1;
        let is_keyframe = coded.frame_type() == FrameType::IDR;
        self.muxer.write_video(time, &coded.to_vec(), is_keyframe).map_err(Error::encoding)
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.muxer.finish_in_place().map_err(Error::encoding)?;
        Ok(self.muxer.into_writer())
    }
}
