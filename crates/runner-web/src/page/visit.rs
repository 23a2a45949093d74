//! One visit to the page: the game that is running, and what starts another in its place.

use runner_app::{Device, Document, Game, LAST_RUN, Launch, LevelId, Start};
use runner_core::{Problem, Problems, Replay};

use super::host::Tab;
use super::library::{Library, OWN_TUNING, TuningFile};
use super::storage::Locker;
use super::{browser, level_tunings};
use crate::backup::StoredTexts;
use crate::bundle::Bundle;
use crate::link::Link;
use crate::map_files::MapFiles;

const NOT_STORED: &str =
    "This browser refuses to store anything, so scores and settings last only until the page closes.";

pub struct Visit {
    pub game: Game,
    pub tab: Tab,
    device: Device,
    /// What a link with no tuning of its own is played with: a saved page's, or else the visitor's.
    usual_tuning: TuningFile,
    /// What it opens on with no link.
    usual_start: Start,
    /// The name of the level that was opened last.
    opened_level: Option<String>,
    pub map_files: MapFiles,
}

impl Visit {
    /// It always starts. What stood in the way of starting as asked is added to `faults`.
    pub fn new(fragment: &str, packed_bundle: &str, device: Device, faults: &mut Vec<Problems>) -> Self {
        let bundle = match Bundle::unpack(packed_bundle) {
            Ok(bundle) => bundle,
            Err(problems) => {
                faults.push(problems);
                Bundle::default()
            }
        };
        let guest = |name: &str, text: String| TuningFile::Guest(Document { name: name.to_owned(), text });
        let usual_tuning = bundle.tuning.map_or(TuningFile::Own, |text| guest("this page's tuning", text));
        let tab = Tab::new(Library::new(Locker::open(), bundle.levels, bundle.level_tunings));

        let start = |link: Link, tuning: &TuningFile| start(&tab, link, tuning, device);
        let usual_start = match bundle.homework {
            Some(text) => Start::Homework(Document { name: "this page's homework".to_owned(), text }),
            None if bundle.opens_quiz => Start::Ninja(None),
            None => Start::Unsaid,
        };
        let mut started = link_or(&usual_start, fragment).and_then(|link| start(link, &usual_tuning));
        for fallback in [&usual_tuning, &guest("the defaults", String::new())] {
            let Err(problems) = &started else { break };
            if !faults.contains(problems) {
                faults.push(problems.clone());
            }
            started = start(Link::default(), fallback);
        }
        let mut game = started.expect("the defaults can always be played");
        if !tab.library.borrow().locker().is_lasting() {
            game.warn(NOT_STORED);
        }
        Self { game, tab, device, usual_tuning, usual_start, opened_level: None, map_files: MapFiles::default() }
    }

    fn locker(&self) -> Locker {
        self.tab.library.borrow().locker().clone()
    }

    /// Starts another game, or says why it cannot and leaves this one running.
    fn restart(&mut self, link: Link, tuning: &TuningFile) -> Result<(), Problems> {
        self.game.save();
        self.game = start(&self.tab, link, tuning, self.device)?;
        Ok(())
    }

    pub fn follow(&mut self, fragment: &str) -> Result<(), Problems> {
        self.restart(link_or(&self.usual_start, fragment)?, &self.usual_tuning.clone())
    }

    /// Plays what is on screen from its start, with another tuning.
    pub fn use_tuning(&mut self, tuning: TuningFile) -> Result<(), Problems> {
        if matches!(tuning, TuningFile::Own) {
            self.game.forget_feel();
        }
        let showing = self.game.showing();
        // A replay has a tuning of its own, and a menu is not a run.
        let start = match showing.start {
            Start::Replay(_) | Start::Ninja(None) => Start::Unsaid,
            start => start,
        };
        // As a link's, a guest replaces the level's `config`.
        let named = if let TuningFile::Guest(guest) = &tuning { Some(guest.clone()) } else { None };
        self.restart(Link { start, tuning: named, opens_lab: showing.opens_lab, ..Link::default() }, &tuning)
    }

    /// Stores the tuning in play as the visitor's own.
    pub fn keep_tuning(&mut self) -> Result<(), Problems> {
        self.tab.library.borrow().store_own_tuning(&self.game.tuning_text()?)?;
        self.use_tuning(TuningFile::Own)
    }

    /// Puts `text` in play as the tuning file's. Only a text that can be played is stored.
    pub fn edit_tuning(&mut self, text: &str) -> Result<(), Problems> {
        self.tab.library.borrow_mut().tuning_change = Some(Ok(text.to_owned()));
        self.game.update(0.0);
        match self.game.tuning_problems() {
            Some(problems) => Err(problems.clone()),
            None => self.tab.library.borrow_mut().write_tuning(text),
        }
    }

    /// Another tab has written `name`.
    pub fn notice_stored(&mut self, name: &str) {
        let mut library = self.tab.library.borrow_mut();
        if name == OWN_TUNING && matches!(library.tuning, TuningFile::Own) {
            library.tuning_change = Some(library.own_tuning());
        }
    }

    pub fn lacks_its_tuning(&self, level_text: &str) -> bool {
        let library = self.tab.library.borrow();
        level_tunings::named_by(level_text).is_some_and(|name| library.level_tunings.text(&name).is_none())
    }

    /// Whether the level that was opened last still waits for the tuning file that it names.
    pub fn is_level_waiting(&self) -> bool {
        let text = self.opened_level.as_ref().and_then(|name| self.tab.library.borrow().added_level(name));
        text.is_some_and(|text| self.lacks_its_tuning(&text))
    }

    /// Plays a level and stores it. One whose tuning file has yet to be opened is stored too, to wait for that.
    pub fn open_level(&mut self, level: &Document) -> Result<(), Problems> {
        let played = self.game.play(&Start::Level(LevelId::File(level.name.as_str().into()), level.clone()));
        if played.is_ok() || self.lacks_its_tuning(&level.text) {
            self.opened_level = Some(level.name.clone());
            let kept = self.tab.library.borrow_mut().keep_level(level);
            if let Err(problems) = kept {
                self.game.warn(&format!("This level lasts only until the page closes.\n{problems}"));
            }
        }
        played
    }

    /// Plays a tuning: in a level that names its file, if there is one, and otherwise as a guest.
    pub fn open_tuning(&mut self, tuning: Document) -> Result<(), Problems> {
        self.tab.library.borrow_mut().level_tunings.add_guest(&tuning);
        let levels = self.tab.library.borrow().levels_naming(&tuning.name);
        let last_opened = levels.iter().find(|level| Some(&level.name) == self.opened_level.as_ref());
        match last_opened.or(levels.first()) {
            Some(level) => self.open_level(level),
            None => self.use_tuning(TuningFile::Guest(tuning)),
        }
    }

    pub fn restore(&mut self, files: &StoredTexts) -> Result<(), Problems> {
        // Saving afterwards would write this game's run over the restored one.
        self.game.save();
        self.locker().write_all(files)?;
        self.game = start(&self.tab, Link::default(), &TuningFile::Own, self.device)?;
        Ok(())
    }

    /// The run on screen, or else the last that was played.
    pub fn last_run(&self) -> Result<String, Problems> {
        let on_screen = self.game.run().filter(|run| run.world().tick() > 0);
        let text = on_screen.map(|run| Replay::of(run).to_string()).or_else(|| self.locker().text(LAST_RUN));
        text.ok_or_else(|| Problem::new("", "there is no run to download yet", "play one first").into())
    }

    pub fn everything_stored(&mut self) -> StoredTexts {
        self.game.save();
        self.locker().all()
    }

    /// The tuning on screen and every added level.
    pub fn bundle(&self) -> Result<Bundle, Problems> {
        let showing = self.game.showing();
        Ok(Bundle {
            tuning: Some(self.game.text_of(&showing.tuning)?),
            opens_quiz: matches!(showing.start, Start::Ninja(_)),
            homework: None,
            levels: self.tab.library.borrow().added_levels(),
            level_tunings: self.tab.library.borrow().tunings_of_added_levels(),
        })
    }
}

fn link_or(usual_start: &Start, fragment: &str) -> Result<Link, Problems> {
    match fragment.trim_start_matches('#') {
        "" => Ok(Link { start: usual_start.clone(), ..Link::default() }),
        _ => Link::parse(fragment),
    }
}

/// Starts what `link` asks, with `tuning` unless it has its own.
fn start(tab: &Tab, link: Link, tuning: &TuningFile, device: Device) -> Result<Game, Problems> {
    let replaces_config = link.tuning.is_some();
    let file = link.tuning.map_or_else(|| tuning.clone(), TuningFile::Guest);
    let document = tab.library.borrow().document(&file);
    let name = document.name.clone();
    let launch = Launch {
        tuning: document,
        draft_name: matches!(file, TuningFile::Own).then(|| OWN_TUNING.to_owned()),
        is_tuning_named: matches!(file, TuningFile::Guest(_)),
        replaces_config,
        settings: link.settings,
        start: link.start.clone(),
        driver: link.driver,
        rival: link.rival,
        opens_lab: link.opens_lab,
        device,
        last_tick: link.last_tick,
    };
    let locker = tab.library.borrow().locker().clone();
    let game =
        Game::new(launch, Box::new(tab.clone()), Some(Box::new(locker))).map_err(|problems| problems.within(&name))?;
    browser::log(&format!("tuning: {}", game.tuning_name()));

    let mut library = tab.library.borrow_mut();
    library.tuning = file;
    library.tuning_change = None;
    if let Start::Level(_, level) = &link.start {
        library.add_guest_level(level);
    }
    Ok(game)
}
