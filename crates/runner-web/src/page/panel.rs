//! Files and links, for `page/panel.js` and `page/opener.js`.

use std::cmp::Reverse;

use runner_app::{Document, Start, Storage};
use runner_core::Drawing;
use wasm_bindgen::prelude::*;

use super::library::{OWN_TUNING, TuningFile};
use super::storage::Locker;
use super::{Page, in_words};
use crate::map_files::OpenedMaps;
use crate::opened::Opened;
use crate::{backup, link};

/// What came of the maps in one drop, in words.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct MapNews {
    pub news: Vec<String>,
    pub errors: Vec<String>,
    /// The error of a level that waits for its tuning file, which may be in the same drop.
    pub wait: Option<String>,
}

impl Page {
    fn drawing(&self) -> Option<&Drawing> {
        self.visit.game.run()?.world().setup().level()?.drawing()
    }

    /// Plays the first of `levels`, and stores those that are not refused.
    fn open_levels(&mut self, levels: &[Document]) -> MapNews {
        let mut opened = MapNews::default();
        let Some((first, others)) = levels.split_first() else { return opened };
        for level in others {
            opened.errors.extend(in_words(self.visit.tab.library.borrow_mut().keep_level(level)).err());
        }
        let mut kept = levels;
        let mut caveat = None;
        match in_words(self.visit.open_level(first).map_err(|problems| problems.within(&first.name))) {
            Ok(()) => caveat = self.drawing().and_then(Drawing::caveat),
            Err(error) if self.visit.lacks_its_tuning(&first.text) => opened.wait = Some(error),
            Err(error) => {
                opened.errors.push(error);
                kept = others;
            }
        }
        match kept {
            [] => {}
            [level] => opened.news.push(format!("{} is now under Levels.", level.name)),
            _ => opened.news.push(format!("{} levels are now under Levels.", kept.len())),
        }
        if let Some(caveat) = caveat {
            opened.news.push(format!("Some of the map was {caveat}: Files and links says what."));
        }
        opened
    }
}

#[wasm_bindgen]
impl Page {
    /// What follows the `#` of a link to what is on screen.
    pub fn link(&self) -> Result<String, String> {
        in_words(link::to(&self.visit.game.showing()))
    }

    #[wasm_bindgen(js_name = dailyResult)]
    pub fn daily_result(&self) -> Option<String> {
        self.visit.game.daily_result()
    }

    pub fn follow(&mut self, fragment: &str) -> Result<(), String> {
        in_words(self.visit.follow(fragment))
    }

    /// Plays a tuning, level or replay, and says so. A backup is restored if `may_restore`, and otherwise gives nothing.
    pub fn open(&mut self, name: &str, bytes: Vec<u8>, may_restore: bool) -> Result<Option<String>, String> {
        let visit = &mut self.visit;
        let (done, news) = match in_words(Opened::read(name, bytes))? {
            Opened::Tuning(tuning) => (visit.open_tuning(tuning), "is the tuning in play"),
            Opened::Level(level) => (visit.open_level(&level), "is now under Levels"),
            Opened::Replay(replay) => (visit.game.play(&Start::Replay(replay)), "is playing"),
            Opened::Backup(files) if may_restore => (visit.restore(&files), "is restored"),
            Opened::Backup(_) => return Ok(None),
        };
        in_words(done.map_err(|problems| problems.within(name)))?;
        Ok(Some(format!("{} {news}.", runner_core::printable(name))))
    }

    /// Keeps a file for [`Page::open_maps`] if it is a map, wraps one or belongs to one. False if it is anything else.
    #[wasm_bindgen(js_name = holdMapFile)]
    pub fn hold_map_file(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        self.visit.map_files.hold(name, bytes)
    }

    /// Opens the maps that the files held since the last call are part of.
    #[wasm_bindgen(js_name = openMaps)]
    pub fn open_maps(&mut self) -> MapNews {
        let OpenedMaps { levels, problems, waiting } = self.visit.map_files.open_fresh();
        let mut opened = self.open_levels(&levels);
        opened.errors.extend(problems.iter().map(ToString::to_string));
        opened.news.extend(waiting.iter().map(|name| format!("{name} waits for a map that uses it.")));
        opened
    }

    #[wasm_bindgen(js_name = isLevelWaiting)]
    pub fn is_level_waiting(&self) -> bool {
        self.visit.is_level_waiting()
    }

    /// What was left out, approximated and guessed in the map on screen, one a line.
    #[wasm_bindgen(js_name = mapNotes)]
    pub fn map_notes(&self) -> String {
        let mut notes: Vec<_> = self.drawing().into_iter().flat_map(|drawing| &drawing.notes).collect();
        notes.sort_by_key(|note| Reverse(note.kind));
        let lines: Vec<_> = notes.iter().map(ToString::to_string).collect();
        lines.join("\n")
    }

    /// The name of the tuning file in use, unless it is the visitor's own.
    #[wasm_bindgen(js_name = guestTuningName)]
    pub fn guest_tuning_name(&self) -> Option<String> {
        match &self.visit.tab.library.borrow().tuning {
            TuningFile::Own => None,
            TuningFile::Guest(guest) => Some(guest.name.clone()),
        }
    }

    /// The text of the tuning file in use, without the lab's unsaved changes.
    #[wasm_bindgen(js_name = tuningFile)]
    pub fn tuning_file(&self) -> String {
        let library = self.visit.tab.library.borrow();
        library.document(&library.tuning).text
    }

    /// The same, with those changes written in.
    #[wasm_bindgen(js_name = tuningInPlay)]
    pub fn tuning_in_play(&self) -> Result<String, String> {
        in_words(self.visit.game.tuning_text())
    }

    #[wasm_bindgen(js_name = editTuning)]
    pub fn edit_tuning(&mut self, text: &str) -> Result<(), String> {
        in_words(self.visit.edit_tuning(text))
    }

    #[wasm_bindgen(js_name = keepTuning)]
    pub fn keep_tuning(&mut self) -> Result<(), String> {
        in_words(self.visit.keep_tuning())
    }

    #[wasm_bindgen(js_name = useOwnTuning)]
    pub fn use_own_tuning(&mut self) -> Result<(), String> {
        in_words(self.visit.use_tuning(TuningFile::Own))
    }

    /// Forgets the visitor's own tuning, and goes back to the one that the game ships with.
    #[wasm_bindgen(js_name = resetTuning)]
    pub fn reset_tuning(&mut self) -> Result<(), String> {
        in_words(self.visit.tab.library.borrow().locker().remove(OWN_TUNING))?;
        self.visit.notice_stored(OWN_TUNING);
        Ok(())
    }

    #[wasm_bindgen(js_name = ownLevels)]
    pub fn own_levels(&self) -> Vec<String> {
        self.visit.tab.library.borrow().own_level_names()
    }

    #[wasm_bindgen(js_name = removeLevel)]
    pub fn remove_level(&mut self, name: &str) -> Result<(), String> {
        in_words(self.visit.tab.library.borrow_mut().remove_level(name))
    }

    #[wasm_bindgen(js_name = lastRun)]
    pub fn last_run(&self) -> Result<String, String> {
        in_words(self.visit.last_run())
    }

    pub fn backup(&mut self) -> String {
        backup::write(self.visit.everything_stored())
    }

    #[wasm_bindgen(js_name = exportForGodot)]
    pub fn export_for_godot(&mut self) {
        self.visit.game.export(runner_export::Target::Godot);
    }

    #[wasm_bindgen(js_name = exportForCSharp)]
    pub fn export_for_csharp(&mut self) {
        self.visit.game.export(runner_export::Target::CSharp);
    }

    /// What a saved copy of the page should hold.
    pub fn bundle(&self) -> Result<String, String> {
        Ok(in_words(self.visit.bundle())?.packed())
    }

    /// Another tab has written this key of the browser's storage.
    #[wasm_bindgen(js_name = noticeStored)]
    pub fn notice_stored(&mut self, key: &str) {
        if let Some(name) = Locker::name_of(key) {
            self.visit.notice_stored(name);
        }
    }
}
