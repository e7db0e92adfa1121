//! The configuration of `--record`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail};
use ratatui::layout::Size;

use crate::app::{Key, validation};
use crate::cli::args::RecordingArgs;
use crate::frontend::record::{
    ImageOptions, MAX_DURATION, MAX_SCREEN_SIZE, RecordingFormat, Script,
};
use crate::i18n::Lang;
use crate::text::SanitizedExcerpt;
use crate::ui::MIN_SCREEN_SIZE;

/// The output file of a recording and its script.
pub struct RecordingConfig {
    pub path: PathBuf,
    /// The screen size in cells.
    pub size: Size,
    pub format: RecordingFormat,
    /// The script of `--keys`, or an empty one for a still image. If it is `None`, the command
    /// supplies one that plays to the end.
    pub script: Option<Script>,
    /// The value of `--duration`.
    pub duration_seconds: Option<f64>,
}

impl RecordingConfig {
    pub(super) fn from_args(
        args: &RecordingArgs,
        path: &Path,
        duration_seconds: Option<f64>,
        lang: Lang,
    ) -> Result<Self> {
        let size = parse_size(&args.size, lang)?;
        let format = select_format(args, path, size, lang)?;
        let keys = args.keys.as_deref().or(format.is_still().then_some(""));
        let script = keys.map(|keys| parse_key_script(keys, lang)).transpose()?;
        Ok(Self { path: path.into(), size, format, script, duration_seconds })
    }
}

/// Parses the `value` of `--keys`. Fails if the script exceeds the maximum recording duration.
pub fn parse_key_script(value: &str, lang: Lang) -> Result<Script> {
    let script = Script::parse(value).map_err(|word| {
        anyhow!(
            lang.unknown_script_word_error(word, Key::iter_names().collect::<Vec<_>>().join(" "))
        )
    })?;
    if script.duration_seconds() > MAX_DURATION.as_secs_f64() {
        bail!(lang.script_too_long_error(lang.format_duration(script.duration_seconds())));
    }
    Ok(script)
}

/// Parses the `value` of `--size`, such as `100x30`.
fn parse_size(value: &str, lang: Lang) -> Result<Size> {
    let is_in_range = |size: &Size| {
        (MIN_SCREEN_SIZE.width..=MAX_SCREEN_SIZE.width).contains(&size.width)
            && (MIN_SCREEN_SIZE.height..=MAX_SCREEN_SIZE.height).contains(&size.height)
    };
    value
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Size::new(width.parse().ok()?, height.parse().ok()?)))
        .filter(is_in_range)
        .with_context(|| {
            lang.invalid_size_error(SanitizedExcerpt::new(value), MIN_SCREEN_SIZE, MAX_SCREEN_SIZE)
        })
}

/// Returns the format for the extension of `path`. Fails if `--once` does not apply to it, or if
/// a raster image of `size` cells would have too many pixels.
fn select_format(
    args: &RecordingArgs,
    path: &Path,
    size: Size,
    lang: Lang,
) -> Result<RecordingFormat> {
    let font_size =
        validation::parse_integer_in_range(lang, "--font-size", &args.font_size, 6..=200)
            .map_err(Error::msg)?;
    let options = ImageOptions { font_size, background: args.background };
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("cast") => RecordingFormat::Cast,
        Some("gif") => RecordingFormat::Gif { options, is_looping: !args.once },
        Some("png") => RecordingFormat::Png(options),
        Some("svg") => RecordingFormat::Svg(options),
        _ => bail!(lang.recording_extension_error(path.display())),
    };
    if args.once && !matches!(format, RecordingFormat::Gif { .. }) {
        bail!(lang.once_requires_gif_error());
    }
    let pixel_size = options.compute_image_size(size);
    let is_raster = matches!(format, RecordingFormat::Gif { .. } | RecordingFormat::Png(_));
    if is_raster && pixel_size.area() > ImageOptions::MAX_MEGAPIXELS * 1_000_000 {
        bail!(lang.image_too_large_error(pixel_size, ImageOptions::MAX_MEGAPIXELS));
    }
    Ok(format)
}
