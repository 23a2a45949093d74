//! The system's clipboard.

use runner_app::{Errand, Game};
use runner_io::say;

const NO_CLIPBOARD: &str = "There is no clipboard, so copy this from the terminal";

/// On Linux, what was copied lasts only as long as this does, unless the desktop keeps it.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies whatever the player has asked for.
    pub fn serve(&mut self, game: &mut Game) {
        match game.take_errand() {
            Some(Errand::CopyResult) => {
                let Some(result) = game.daily_result() else { return };
                let news = if self.copy(&result) { "Copied" } else { NO_CLIPBOARD };
                game.notify(&format!("{news}: {result}"));
            }
            Some(Errand::CopyCode(code)) => {
                game.notify(if self.copy(&code) { "The code is copied. Paste it in a message." } else { NO_CLIPBOARD });
            }
            _ => {}
        }
    }

    /// It is printed too, for a system that has no clipboard. False if this one has none.
    fn copy(&mut self, text: &str) -> bool {
        say!("{text}");
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
