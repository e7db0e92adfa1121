//! Writes an animated GIF, in which each frame contains only the cells that changed.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZero;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::image::{ImageOptions, IndexedImage, Rasteriser};
use crate::session::ansi::ScreenGrid;

pub(super) struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    rasteriser: Rasteriser,
    grid: ScreenGrid,
    /// The latest frame and its start time. It is written once its duration is known.
    pending_frame: Option<(gif::Frame<'static>, Duration)>,
    /// Compression dominates the run time, so up to `thread_count` frames are compressed in
    /// parallel.
    compression_threads: VecDeque<JoinHandle<gif::Frame<'static>>>,
    thread_count: usize,
}

impl<W: Write> GifWriter<W> {
    pub(super) fn new(
        writer: W,
        size: Size,
        options: ImageOptions,
        is_looping: bool,
    ) -> io::Result<Self> {
        let Size { width, height } = options.compute_image_size(size);
        // Each frame has a local palette, so the global one holds only the background.
        let background = options.background.default_colors().background;
        let mut encoder =
            gif::Encoder::new(writer, width, height, &background).map_err(to_io_error)?;
        if is_looping {
            encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io_error)?;
        }
        Ok(Self {
            encoder,
            rasteriser: Rasteriser::new(options),
            grid: ScreenGrid::new_blank(size),
            pending_frame: None,
            compression_threads: VecDeque::new(),
            thread_count: thread::available_parallelism().map_or(1, NonZero::get).min(8),
        })
    }

    /// Sets the pending frame to last until `end_time`, and starts to compress it.
    fn submit_pending_frame(&mut self, end_time: Duration) -> io::Result<()> {
        if let Some((mut frame, start_time)) = self.pending_frame.take() {
            frame.delay = (end_time.saturating_sub(start_time).as_millis() / 10) as u16;
            self.compression_threads.push_back(thread::Builder::new().spawn(move || {
                frame.make_lzw_pre_encoded();
                frame
            })?);
        }
        self.write_compressed_frames(self.thread_count)
    }

    /// Writes compressed frames in order, until at most `max_pending_count` are still in progress.
    fn write_compressed_frames(&mut self, max_pending_count: usize) -> io::Result<()> {
        for thread in self
            .compression_threads
            .drain(..self.compression_threads.len().saturating_sub(max_pending_count))
        {
            let frame = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(to_io_error)?;
        }
        Ok(())
    }

    pub(super) fn write_frame(&mut self, time: Duration, buffer: &Buffer) -> io::Result<()> {
        let changed_positions = self.grid.update_from_buffer(buffer);
        let (image, transparent) = if self.pending_frame.is_none() {
            (self.rasteriser.draw_full_image(&self.grid, &changed_positions), None)
        } else if let Some(image) =
            self.rasteriser.draw_bounding_box(&self.grid, &changed_positions)
        {
            (image, Some(IndexedImage::UNDRAWN_INDEX))
        } else {
            return Ok(());
        };
        self.submit_pending_frame(time)?;
        let frame = gif::Frame {
            left: image.area.x,
            top: image.area.y,
            width: image.area.width,
            height: image.area.height,
            palette: Some(image.palette.into_flattened()),
            buffer: image.pixels.into(),
            transparent,
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        };
        self.pending_frame = Some((frame, time));
        Ok(())
    }

    /// Extends the last frame until `time`, and completes the file.
    pub(super) fn finish(mut self, time: Duration) -> io::Result<()> {
        self.submit_pending_frame(time)?;
        self.write_compressed_frames(0)?;
        self.encoder.into_inner().map_err(to_io_error)?.flush()
    }
}

fn to_io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
