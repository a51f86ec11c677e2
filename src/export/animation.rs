//! A run of pictures as a GIF that is quick to make and small enough to post.

use std::io;
use std::ops::RangeInclusive;

use super::Options;
use super::canvas::Canvas;
use super::colours::ColourCounts;
use super::frame_plan::{FramePlan, Sampling};
use super::layout::USUAL_WIDTH;
use super::painter::{Extra, Painter};
use crate::timeline::{Seek, Timeline};
use crate::view::BoardKind;

/// What blogs and chat programs take, less a margin.
const MAX_BYTES: f64 = 4_800_000.0;
/// The pixels painted and cells read for all the frames together, which is what the time goes on.
const MAX_WORK: usize = 200_000_000;
const MAX_FRAMES: usize = 600;
/// The start, the first and last turns, and the answer.
const MIN_FRAMES: usize = 4;

/// What to show of a game.
#[derive(Clone, Debug)]
pub(crate) struct Animation {
    /// The first is at least 1, and is played unless the game has no turns.
    pub(crate) turns: RangeInclusive<u32>,
    /// Steps a second. Without it, each step gets the time that it needs.
    pub(crate) speed: Option<f64>,
    pub(crate) has_motion: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub(crate) done: usize,
    pub(crate) frames: usize,
}

/// The file's bytes, and how the game was sampled if it had to be.
pub(crate) fn gif(
    mut timeline: Timeline,
    options: Options,
    animation: &Animation,
    mut report: impl FnMut(Progress),
) -> io::Result<(Vec<u8>, Option<Sampling>)> {
    let size = |width| Painter::new(&timeline, Options { width, ..options }, Extra::Nothing).size();
    // A pixel for every cell of a large board is worth its cost in one picture, but not in a hundred.
    let usual = (timeline.game().geometry().kind == BoardKind::Regions && size(None).0 > 1000)
        .then_some(USUAL_WIDTH as u32);
    let options = Options {
        width: options.width.or(usual),
        ..options
    };
    // The budgets are for the usual size. Someone who asks for a larger picture still wants the same frames.
    let [usual_area, area] = [usual, options.width]
        .map(size)
        .map(|(width, height)| (width * height) as usize);
    let most_bytes = MAX_BYTES * (area as f64 / usual_area as f64).max(1.0);
    let mut most = (MAX_WORK / (usual_area + timeline.game().geometry().size.area()))
        .clamp(MIN_FRAMES, MAX_FRAMES);
    'attempt: loop {
        let FramePlan { frames, sampling } = FramePlan::new(timeline.game(), animation, most);
        let mut painter = Painter::new(
            &timeline,
            options,
            sampling.map_or(Extra::Nothing, |sampling| Extra::Footnote(sampling.words())),
        );
        let mut writer = GifWriter::new(painter.size())?;
        for (done, frame) in (1..).zip(&frames) {
            timeline.seek(Seek::ToStep(frame.step));
            writer.add(painter.paint(&timeline, frame.progress), frame.seconds)?;
            report(Progress {
                done,
                frames: frames.len(),
            });
            // A GIF that is plainly going to be too large is given up early. The first frames cost the most.
            let spent = writer.bytes() as f64 / most_bytes;
            if spent > (0.2 + 1.2 * done as f64 / frames.len() as f64).min(1.0) && most > MIN_FRAMES
            {
                // Frames that are further apart differ more, so fewer will fit than this rate says.
                most = ((0.8 * done as f64 / spent) as usize)
                    .min(most * 3 / 4)
                    .max(MIN_FRAMES);
                continue 'attempt;
            }
        }
        return Ok((writer.finish()?, sampling));
    }
}

pub(super) struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Option<Canvas>,
}

impl GifWriter {
    pub(super) fn new((width, height): (i32, i32)) -> io::Result<Self> {
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            shown: None,
        })
    }

    pub(super) fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    /// Whatever is as it was in the frame before is left transparent, which costs next to nothing.
    pub(super) fn add(&mut self, canvas: Canvas, seconds: f32) -> io::Result<()> {
        let (new, old) = (canvas.pixels(), self.shown.as_ref().map(Canvas::pixels));
        let mut counts = ColourCounts::default();
        let mut runs = Vec::new();
        let mut start = 0;
        for run in new.chunk_by(|a, b| a == b) {
            let changed = old.is_none_or(|old| old[start..][..run.len()] != *run);
            runs.push((run.len(), changed.then(|| counts.add(run[0], run.len()))));
            start += run.len();
        }
        let (palette, places) = counts.palette();
        let unchanged = palette.len() as u8;
        let mut buffer = Vec::with_capacity(new.len());
        for (length, number) in runs {
            buffer.extend(std::iter::repeat_n(
                number.map_or(unchanged, |number| places[number as usize]),
                length,
            ));
        }
        let frame = gif::Frame {
            // Browsers slow down any frame that is shorter than two hundredths of a second.
            delay: ((seconds * 100.0).round() as u16).max(2),
            width: canvas.width() as u16,
            height: canvas.height() as u16,
            dispose: gif::DisposalMethod::Keep,
            transparent: old.is_some().then_some(unchanged),
            palette: Some(
                palette
                    .iter()
                    .flat_map(|rgb| [rgb.0, rgb.1, rgb.2])
                    .chain([0; 3])
                    .collect(),
            ),
            buffer: buffer.into(),
            ..gif::Frame::default()
        };
        self.shown = Some(canvas);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}
