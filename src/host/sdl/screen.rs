use std::env;
use std::path::Path;

use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::render::{Texture, TextureCreator, WindowCanvas};
use sdl2::video::{FullscreenType, WindowContext};
use sdl2::{Sdl, VideoSubsystem, hint};

use crate::gfx::{Frame, Rect, SCREEN};
use crate::host::{HostError, system};

const WIDTH: u32 = SCREEN.width as u32;
const HEIGHT: u32 = SCREEN.height as u32;

pub(super) struct Screen {
    canvas: WindowCanvas,
    is_fullscreen: bool,
}

/// With no display SDL quietly picks a driver that shows nothing, and the game would seem to hang.
pub(super) fn start_video(sdl: &Sdl) -> Result<VideoSubsystem, HostError> {
    let video = sdl.video().map_err(HostError::NoDisplay)?;
    let driver = video.current_video_driver();
    let asked_for = env::var("SDL_VIDEODRIVER").unwrap_or_default().to_lowercase();
    if matches!(driver, "offscreen" | "dummy" | "evdev") && !asked_for.contains(driver) {
        return Err(HostError::NoDisplay(format!("SDL found only its {driver} driver")));
    }
    Ok(video)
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
        let canvas = window.into_canvas();
        let canvas = if has_gpu { canvas.present_vsync() } else { canvas.software() };
        Ok(Self { canvas: canvas.build().map_err(failed)?, is_fullscreen })
    }

    pub(super) fn texture_creator(&self) -> TextureCreator<WindowContext> {
        self.canvas.texture_creator()
    }

    pub(super) fn set_fullscreen(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_fullscreen, wanted) != wanted {
            let mode = if wanted { FullscreenType::Desktop } else { FullscreenType::Off };
            if let Err(cause) = self.canvas.window_mut().set_fullscreen(mode) {
                system::warn(format!("cannot switch between window and fullscreen: {cause}"));
            }
        }
    }

    /// From the window's units, which on a dense display are not pixels, to the nearest of the
    /// frame's pixels.
    pub(super) fn on_frame(&self, x: i32, y: i32) -> Option<(i32, i32)> {
        let ((width, height), units) =
            (self.canvas.output_size().ok()?, self.canvas.window().size().0);
        let picture = picture_area(width as i32, height as i32);
        let along = |place: i32, start: i32, most: i32| {
            let pixel = place * width as i32 / units.max(1) as i32;
            ((pixel - start) * SCREEN.width / picture.width).clamp(0, most - 1)
        };
        Some((along(x, picture.x, SCREEN.width), along(y, picture.y, SCREEN.height)))
    }

    pub(super) fn present(
        &mut self,
        frame: &Frame,
        texture: &mut Texture,
    ) -> Result<(), HostError> {
        let bytes = bytemuck::cast_slice(frame.pixels());
        texture.update(None, bytes, WIDTH as usize * size_of::<u32>()).map_err(failed)?;
        let (width, height) = self.canvas.output_size().map_err(failed)?;
        let Rect { x, y, width, height } = picture_area(width as i32, height as i32);
        self.canvas.set_draw_color(Color::BLACK);
        self.canvas.clear();
        let target = sdl2::rect::Rect::new(x, y, width as u32, height as u32);
        self.canvas.copy(texture, None, target).map_err(failed)?;
        self.canvas.present();
        Ok(())
    }
}

/// The largest whole multiple of the frame that fits, in the middle of the window.
fn picture_area(width: i32, height: i32) -> Rect {
    let scale = (width / SCREEN.width).min(height / SCREEN.height).max(1);
    Rect::new(0, 0, width, height).centred(SCREEN.width * scale, SCREEN.height * scale)
}

fn comfortable_scale(video: &VideoSubsystem) -> u32 {
    let fitting = |(width, height): (u32, u32)| (width / WIDTH).min(height * 9 / 10 / HEIGHT);
    video.display_usable_bounds(0).map_or(2, |desktop| fitting(desktop.size()).max(1))
}

fn has_gpu(video: &VideoSubsystem) -> bool {
    let has_device = ["/dev/dri", "/dev/nvidia0", "/dev/dxg"].iter().any(|d| Path::new(d).exists());
    match video.current_video_driver() {
        "dummy" | "offscreen" => false,
        "x11" if cfg!(target_os = "linux") => has_device,
        _ => true,
    }
}

fn failed(cause: impl ToString) -> HostError {
    HostError::Window(cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_a_whole_multiple_in_the_middle() {
        assert_eq!(picture_area(1920, 1080), Rect::new(0, 0, 1920, 1080));
        assert_eq!(picture_area(1366, 768), Rect::new(43, 24, 1280, 720));
        assert_eq!(picture_area(3440, 1440), Rect::new(440, 0, 2560, 1440));
        assert_eq!(picture_area(600, 300), Rect::new(-20, -30, 640, 360));
    }
}
