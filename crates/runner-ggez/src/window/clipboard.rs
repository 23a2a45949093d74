//! The system's clipboard.

use runner_app::Game;
use runner_io::say;

/// On Linux, what was copied lasts only as long as this does, unless the desktop keeps it.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// It is printed too, for a system that has no clipboard.
    pub fn copy_result(&mut self, game: &mut Game) {
        let Some(result) = game.daily_result() else { return };
        say!("{result}");
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        let is_copied = self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(&result).is_ok());
        let news = if is_copied { "Copied" } else { "There is no clipboard, so copy this from the terminal" };
        game.notify(&format!("{news}: {result}"));
    }
}
