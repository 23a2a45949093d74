//! Opens the window, or says in a player's words why it cannot.

use std::panic;

use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::FontData;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};
use runner_app::{Font, VIEW_SIZE};
use runner_core::{Problem, Problems};

const NO_DISPLAY: &str = "start the game from a desktop, or under `xvfb-run`; `runner-headless` needs no window";
const NO_DRIVER: &str = "install a Vulkan, Metal or DirectX 12 driver; with no GPU, on Debian or Ubuntu: apt install mesa-vulkan-drivers libvulkan1";
const NO_LIBRARY: &str =
    "a system library may be missing; on Debian or Ubuntu: apt install libxkbcommon-x11-0 libxcursor1 libxi6";

pub fn open() -> Result<(Context, EventLoop<()>), Problems> {
    let mode = WindowMode {
        logical_size: Some(LogicalSize::new(VIEW_SIZE.x, VIEW_SIZE.y)),
        resizable: true,
        resize_on_scale_factor_change: true,
        ..WindowMode::default()
    };
    let builder = ContextBuilder::new("runner", "runner")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().title("Runner"))
        .window_mode(mode);

    // winit panics when a keyboard library is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| builder.build());
    panic::set_hook(hook);

    let refuse =
        |fault: String, cure: &str| Problems::from(Problem::new("", format!("cannot open a window: {fault}"), cure));
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let (mut context, event_loop) = match built {
        Ok(Ok(opened)) => opened,
        Ok(Err(GameError::EventLoopError(_))) if !has_display => {
            return Err(refuse("there is no display".into(), NO_DISPLAY));
        }
        Ok(Err(GameError::EventLoopError(_))) => {
            return Err(refuse("the display does not answer".into(), &format!("check DISPLAY; or {NO_LIBRARY}")));
        }
        Ok(Err(GameError::GraphicsInitializationError | GameError::RequestDeviceError(_))) => {
            return Err(refuse("no graphics driver works".into(), NO_DRIVER));
        }
        Ok(Err(error)) => return Err(refuse(error.to_string(), NO_DISPLAY)),
        Err(panic) => {
            return Err(refuse(
                panic.downcast_ref::<String>().and_then(|text| text.lines().next()).unwrap_or("start-up failed").into(),
                NO_LIBRARY,
            ));
        }
    };
    for font in Font::ALL {
        context.gfx.add_font(font.name(), FontData::from_slice(font.bytes()).expect("the font is built in"));
    }
    Ok((context, event_loop))
}
