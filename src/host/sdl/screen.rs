//! The window. With a GPU the frame is a texture; without one it is enlarged straight into the
//! window's own pixels, which costs a fraction of what any of SDL's renderers does there.

use std::env;
use std::path::Path;
use std::time::{Duration, Instant};

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{FullscreenType, Window, WindowContext};
use sdl2::{EventPump, Sdl, VideoSubsystem, hint};

use super::raw;
use crate::gfx::{Frame, PALETTE, Rect, SCREEN};
use crate::host::upscale::{Target, Upscaler, dark_rows, picture_area};
use crate::host::{HostError, system};

const WIDTH: u32 = SCREEN.width as u32;
const HEIGHT: u32 = SCREEN.height as u32;

/// No display keeps a frame waiting this long, but a desktop does so for a covered window.
const STALL: Duration = Duration::from_millis(45);
const MOST_STALLS: u32 = 3;

pub(super) struct Screen {
    output: Output,
    is_fullscreen: bool,
    /// Whether frames wait for the display.
    has_vsync: bool,
    /// Frames in a row that have stalled.
    stalls: u32,
}

enum Output {
    Renderer(WindowCanvas),
    Surface(Window, Upscaler),
}

/// With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
pub(super) fn start_video(sdl: &Sdl) -> Result<VideoSubsystem, HostError> {
    declare_dpi_awareness();
    let video = sdl.video().map_err(HostError::NoDisplay)?;
    let driver = video.current_video_driver();
    let asked_for = env::var("SDL_VIDEODRIVER").unwrap_or_default().to_lowercase();
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for.contains(driver) {
        return Err(HostError::NoDisplay(format!("SDL found only its {driver} driver")));
    }
    // A desktop does not count a gamepad as activity, and a cabinet is idle for hours.
    video.disable_screen_saver();
    Ok(video)
}

/// Windows would otherwise stretch the window on a dense display, and blur it. The package's
/// manifest says the same, for a build that has one.
fn declare_dpi_awareness() {
    hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
}

pub(super) fn streaming_texture(
    textures: &TextureCreator<WindowContext>,
) -> Result<Texture<'_>, HostError> {
    textures.create_texture_streaming(PixelFormatEnum::RGB888, WIDTH, HEIGHT).map_err(failed)
}

impl Screen {
    pub(super) fn open(
        video: &VideoSubsystem,
        scale: Option<u32>,
        is_fullscreen: bool,
    ) -> Result<Self, HostError> {
        let has_gpu = has_gpu(video);
        hint::set("SDL_RENDER_SCALE_QUALITY", "nearest");
        if !has_gpu {
            // OpenGL emulated in software costs five times what plain copying does.
            hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let scale = scale.unwrap_or_else(|| comfortable_scale(video));
        let mut builder = video.window("Explo-Ducks", WIDTH * scale, HEIGHT * scale);
        builder.position_centered().resizable().allow_highdpi();
        if is_fullscreen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().map_err(failed)?;
        window.set_minimum_size(WIDTH, HEIGHT).map_err(failed)?;
        let is_our_format = matches!(
            window.window_pixel_format(),
            PixelFormatEnum::RGB888 | PixelFormatEnum::ARGB8888
        );
        let output = match (has_gpu, is_our_format) {
            (true, _) => {
                Output::Renderer(window.into_canvas().present_vsync().build().map_err(failed)?)
            }
            (false, false) => {
                Output::Renderer(window.into_canvas().software().build().map_err(failed)?)
            }
            (false, true) => Output::Surface(window, Upscaler::default()),
        };
        Ok(Self { output, is_fullscreen, has_vsync: has_gpu, stalls: 0 })
    }

    /// `None` where no texture is needed.
    pub(super) fn texture_creator(&self) -> Option<TextureCreator<WindowContext>> {
        match &self.output {
            Output::Renderer(canvas) => Some(canvas.texture_creator()),
            Output::Surface(..) => None,
        }
    }

    pub(super) fn set_fullscreen(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_fullscreen, wanted) != wanted {
            let window = match &mut self.output {
                Output::Renderer(canvas) => canvas.window_mut(),
                Output::Surface(window, _) => window,
            };
            if let Err(cause) = window.set_fullscreen(if wanted {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            }) {
                system::warn(format!("cannot switch between window and fullscreen: {cause}"));
            }
        }
    }

    /// From the window's units, which on a dense display are not pixels, to the nearest of the
    /// frame's pixels.
    pub(super) fn on_frame(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        let ((width, height), units) = match &self.output {
            Output::Renderer(canvas) => (canvas.output_size().ok()?, canvas.window().size().0),
            Output::Surface(window, _) => (window.size(), window.size().0),
        };
        let picture = picture_area(width as i32, height as i32);
        let along = |place: i32, start: i32, most: i32| {
            let pixel = place * width as i32 / units.max(1) as i32;
            ((pixel - start) * SCREEN.width / picture.width).clamp(0, most - 1)
        };
        Some((along(x, picture.x, SCREEN.width), along(y, picture.y, SCREEN.height)))
    }

    /// For when something has happened to the window: the next frame is presented whole, and waits
    /// for the display again.
    pub(super) fn forget_picture(&mut self) {
        match &mut self.output {
            Output::Surface(_, upscaler) => upscaler.forget(),
            Output::Renderer(canvas) if self.stalls >= MOST_STALLS => {
                raw::set_vsync(canvas, true);
                self.stalls = 0;
            }
            Output::Renderer(_) => {}
        }
    }

    /// In hertz, or 0 if it is not known.
    pub(super) fn refresh_rate(&self) -> u32 {
        let Output::Renderer(canvas) = &self.output else { return 0 };
        let window = canvas.window();
        let mode =
            window.display_index().and_then(|index| window.subsystem().current_display_mode(index));
        mode.map_or(0, |mode| mode.refresh_rate.unsigned_abs())
    }

    /// Returns how long the frame waited for the display, if it is one that frames wait for.
    pub(super) fn present(
        &mut self,
        frame: &Frame,
        scanlines: bool,
        texture: Option<&mut Texture>,
        pump: &EventPump,
    ) -> Result<Option<Duration>, HostError> {
        let (canvas, texture) = match (&mut self.output, texture) {
            (Output::Surface(window, upscaler), _) => {
                return copy(window, upscaler, frame, scanlines, pump)
                    .map(|()| None)
                    .map_err(failed);
            }
            (Output::Renderer(canvas), Some(texture)) => (canvas, texture),
            (Output::Renderer(_), None) => return Err(failed("the renderer has no texture")),
        };
        render(canvas, texture, frame, scanlines).map_err(failed)?;
        let ready = Instant::now();
        canvas.present();
        let waited = ready.elapsed();
        if !self.has_vsync || self.stalls >= MOST_STALLS {
            return Ok(None);
        }
        self.stalls = if waited > STALL { self.stalls + 1 } else { 0 };
        // Online, the others would have to wait as long.
        if self.stalls == MOST_STALLS {
            raw::set_vsync(canvas, false);
        }
        Ok(Some(waited))
    }
}

fn copy(
    window: &Window,
    upscaler: &mut Upscaler,
    frame: &Frame,
    scanlines: bool,
    pump: &EventPump,
) -> Result<(), String> {
    let mut surface = window.surface(pump)?;
    let (stride, size) = (
        surface.pitch() as usize / size_of::<u32>(),
        (surface.width() as i32, surface.height() as i32),
    );
    let changed = surface.with_lock_mut(|bytes| {
        bytemuck::try_cast_slice_mut(bytes)
            .map(|pixels| upscaler.update(frame, Target { pixels, stride, size }, scanlines))
    });
    let changed: Vec<_> =
        changed.map_err(|error| error.to_string())?.into_iter().map(sdl_rect).collect();
    if changed.is_empty() { Ok(()) } else { surface.update_window_rects(&changed) }
}

fn render(
    canvas: &mut WindowCanvas,
    texture: &mut Texture,
    frame: &Frame,
    scanlines: bool,
) -> Result<(), String> {
    texture.with_lock(None, |bytes, pitch| {
        for (row, pixels) in bytes.chunks_mut(pitch).zip(frame.pixels().chunks(WIDTH as usize)) {
            for (color, &pixel) in row.as_chunks_mut().0.iter_mut().zip(pixels) {
                *color = PALETTE[usize::from(pixel)].to_ne_bytes();
            }
        }
    })?;
    let (width, height) = canvas.output_size()?;
    let picture = picture_area(width as i32, height as i32);
    canvas.set_draw_color(Color::BLACK);
    canvas.clear();
    canvas.copy(texture, None, sdl_rect(picture))?;
    let scale = picture.width / SCREEN.width;
    let dark = dark_rows(scale as usize, scanlines) as i32;
    if dark > 0 {
        let lines: Vec<_> = (1..=SCREEN.height)
            .map(|row| sdl_rect(picture.row(row * scale - dark, dark)))
            .collect();
        canvas.set_blend_mode(BlendMode::Blend);
        canvas.set_draw_color(Color::RGBA(0, 0, 0, 96));
        canvas.fill_rects(&lines)?;
    }
    Ok(())
}

fn sdl_rect(Rect { x, y, width, height }: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(x, y, width as u32, height as u32)
}

fn comfortable_scale(video: &VideoSubsystem) -> u32 {
    let fitting = |(width, height): (u32, u32)| (width / WIDTH).min(height * 9 / 10 / HEIGHT);
    video.display_usable_bounds(0).map_or(2, |desktop| fitting(desktop.size()).max(1))
}

/// Whoever names one of SDL's renderers gets it.
fn has_gpu(video: &VideoSubsystem) -> bool {
    let has_device = ["/dev/dri", "/dev/nvidia0", "/dev/dxg"].iter().any(|d| Path::new(d).exists());
    match video.current_video_driver() {
        _ if env::var_os("SDL_RENDER_DRIVER").is_some() => true,
        "dummy" | "offscreen" => false,
        "x11" if cfg!(target_os = "linux") => has_device,
        _ => true,
    }
}

fn failed(cause: impl ToString) -> HostError {
    HostError::Window(cause.to_string())
}
