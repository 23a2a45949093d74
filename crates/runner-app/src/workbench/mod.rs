//! Which tuning is in play, with its file, edits, undo and save.
//!
//! From the bottom, it is the defaults, the file or a preset, Math Ninja's picks, `--set`, and the lab's unsaved
//! changes. A change is first offered to the run, and if the run refuses it, everything stays as it was.

mod benches;
mod edit;
mod followed;
mod history;
pub mod words;
mod written;

pub use benches::{Benches, Source};
pub use edit::Edit;
pub use followed::FollowedFile;
pub use history::{History, Travel};
use runner_core::{Group, Key, Layers, Problem, Problems, Tuning};

use crate::host::{Document, Host, Reading, TuningId};

/// Puts a tuning in play, or says why it cannot be played.
pub type Apply<'a> = &'a mut dyn FnMut(&Tuning) -> Result<(), Problems>;

/// What lies under the lab's changes.
#[derive(Debug, Clone)]
pub enum Basis {
    File,
    /// In place of the file, which keeps its say only in what Math Ninja asks.
    Preset(Document),
    /// The file or a preset, and over it the picks of Math Ninja's menu.
    Picked {
        preset: Option<Document>,
        /// As `--set` would take them.
        picks: Vec<String>,
        /// The file's quiz when they were made. Once that changes, the file wins.
        over: Option<String>,
    },
    /// A tuning that came with what is being played, such as a replay. The file has no say.
    Borrowed {
        name: String,
        tuning: Box<Tuning>,
    },
}

impl Basis {
    fn preset(&self) -> Option<&Document> {
        match self {
            Self::Preset(preset) => Some(preset),
            Self::Picked { preset, .. } => preset.as_ref(),
            Self::File | Self::Borrowed { .. } => None,
        }
    }
}

/// What a save did.
pub struct Saved {
    /// Those that had unsaved changes.
    pub keys: Vec<Key>,
    /// Those whose lines changed. A file may give a value by other keys, such as `fullJumpHeight`.
    pub written: Vec<Key>,
    /// The file had changed some of the same keys, and its values are now in comments.
    pub has_clashes: bool,
}

#[derive(Clone)]
pub struct Workbench {
    id: TuningId,
    file: FollowedFile,
    basis: Basis,
    /// From `--set`.
    flags: Vec<String>,
    /// Everything but the lab's unsaved changes.
    base: Tuning,
    tuning: Tuning,
    history: History,
    /// Keys that changed in the file while they had unsaved changes here.
    clashes: Vec<Key>,
}

fn changed_keys(old: &Tuning, new: &Tuning) -> Vec<Key> {
    // The lab asks each frame, and usually there is none.
    if old == new {
        return Vec::new();
    }
    old.changes(new).iter().map(|change| change.key).collect()
}

/// What the tuning file's `text` changes in those keys of the quiz that `counts`, as `--set` would take it.
fn quiz_settings(text: &str, counts: impl Fn(Key) -> bool) -> Vec<String> {
    let file = Tuning::parse("", text).unwrap_or_default();
    let mut keys = changed_keys(&Tuning::default(), &file);
    keys.retain(|&key| key.group() == Group::Quiz && counts(key));
    file.settings(&keys)
}

/// The file's quiz without `quizRunSpeed`, which a feel sets to suit its jump.
fn questions_of(text: &str) -> Vec<String> {
    quiz_settings(text, |key| key != Key::QuizRunSpeed)
}

/// The same for any two texts that set the same quiz.
fn quiz_of(text: &str) -> String {
    quiz_settings(text, |_| true).join("; ")
}

impl Workbench {
    fn open(id: TuningId, file: Document, flags: Vec<String>, basis: Basis) -> Result<Self, Problems> {
        let mut workbench = Self {
            id,
            file: FollowedFile::new(file),
            basis,
            flags,
            base: Tuning::default(),
            tuning: Tuning::default(),
            history: History::default(),
            clashes: Vec::new(),
        };
        // A preset hides the file only until the player picks their own tuning.
        if workbench.basis.preset().is_some() {
            workbench.file_tuning()?;
        }
        workbench.base = workbench.layers(workbench.file.text(), &workbench.basis).finish()?;
        workbench.tuning = workbench.base.clone();
        Ok(workbench)
    }

    /// Of its file.
    pub fn id(&self) -> &TuningId {
        &self.id
    }

    /// Whether it is a level's preset that has no file to save to.
    pub fn is_built_in(&self) -> bool {
        matches!(self.id, TuningId::BuiltIn(_))
    }

    /// The one in play.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// Where it comes from.
    pub fn name(&self) -> &str {
        match &self.basis {
            Basis::Borrowed { name, .. } => name,
            _ => self.preset_name().unwrap_or(self.file.name()),
        }
    }

    /// The preset that plays in place of the file, if one does.
    pub fn preset_name(&self) -> Option<&str> {
        self.basis.preset().map(|preset| preset.name.as_str())
    }

    pub fn file(&self) -> &FollowedFile {
        &self.file
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The keys that the lab has changed and not saved.
    pub fn unsaved(&self) -> Vec<Key> {
        changed_keys(&self.base, &self.tuning)
    }

    /// What `--set` changes in the file without naming it.
    pub fn notes(&self) -> Vec<String> {
        self.layers(self.file.text(), &self.basis).notes().to_vec()
    }

    /// A line for each key that was given and has no effect.
    pub fn warnings(&self) -> Vec<String> {
        self.layers(self.file.text(), &self.basis).warnings()
    }

    /// What the file gives by itself.
    pub fn file_tuning(&self) -> Result<Tuning, Problems> {
        Tuning::parse(self.file.name(), self.file.text())
    }

    /// What the file says of the quiz, for [`Basis::Picked`].
    pub fn file_quiz(&self) -> String {
        quiz_of(self.file.text())
    }

    /// The tuning that would be in play over another basis.
    pub fn tuning_over(&self, basis: &Basis) -> Result<Tuning, Problems> {
        self.with_unsaved(&self.layers(self.file.text(), basis).finish()?)
    }

    /// A copy on another basis, with the unsaved changes taken along.
    fn rebased(&self, basis: Basis) -> Result<Self, Problems> {
        let base = self.layers(self.file.text(), &basis).finish()?;
        let mut rebased = Self { tuning: self.with_unsaved(&base)?, base, basis, ..self.clone() };
        if rebased.base != self.base {
            // Otherwise one undo would bring back the whole of the old basis, as changes to save.
            let carry = |step: &Tuning| rebased.base.with_keys_of(step, &changed_keys(&self.base, step)).ok();
            rebased.history = self.history.carried(carry);
        }
        Ok(rebased)
    }

    fn under_flags(&self, text: &str, basis: &Basis) -> Layers {
        let file_or_preset = || match basis.preset() {
            Some(preset) => Layers::default().file(&preset.name, &preset.text).settings(&questions_of(text)),
            None => Layers::default().file(self.file.name(), text),
        };
        match basis {
            Basis::File | Basis::Preset(_) => file_or_preset(),
            Basis::Picked { over: Some(over), .. } if *over != quiz_of(text) => file_or_preset(),
            Basis::Picked { picks, .. } => file_or_preset().settings(picks),
            Basis::Borrowed { tuning, .. } => Layers::over((**tuning).clone()),
        }
    }

    fn layers(&self, text: &str, basis: &Basis) -> Layers {
        let layers = self.under_flags(text, basis);
        if matches!(basis, Basis::Borrowed { .. }) { layers } else { layers.settings(&self.flags) }
    }

    fn with_unsaved(&self, base: &Tuning) -> Result<Tuning, Problems> {
        base.with_keys_of(&self.tuning, &self.unsaved())
    }

    /// Returns the tuning that `new` replaces.
    fn put_in_play(&mut self, new: Tuning, apply: Apply) -> Result<Tuning, Problems> {
        if new != self.tuning {
            apply(&new)?;
        }
        Ok(std::mem::replace(&mut self.tuning, new))
    }

    /// Puts `new` in play as a step that can be undone.
    fn step_to(&mut self, new: Tuning, apply: Apply) -> Result<(), Problems> {
        let old = self.put_in_play(new, apply)?;
        if old != self.tuning {
            self.history.changed(old);
        }
        Ok(())
    }

    pub fn edit(&mut self, edit: &Edit, apply: Apply) -> Result<(), Problems> {
        self.step_to(edit.applied_to(&self.tuning)?, apply)
    }

    /// Until [`Self::end_drag`], all edits are one step to undo.
    pub fn begin_drag(&mut self) {
        self.history.begin_drag();
    }

    pub fn end_drag(&mut self) {
        self.history.end_drag();
    }

    pub fn travel(&mut self, travel: Travel, apply: Apply) -> Result<(), Problems> {
        if let Some(target) = self.history.next(travel).cloned() {
            let old = self.put_in_play(target, apply)?;
            self.history.travelled(travel, old);
        }
        Ok(())
    }

    /// Changes places with the tuning before the last change.
    pub fn swap(&mut self, apply: Apply) -> Result<(), Problems> {
        if let Some(other) = self.history.other().cloned() {
            let old = self.put_in_play(other, apply)?;
            self.history.swapped(old);
        }
        Ok(())
    }

    /// The text of a file that gives `tuning`: the file's or the preset's own, with every other change written in.
    pub fn text_of(&self, tuning: &Tuning) -> Result<String, Problems> {
        let (name, text) = match self.basis.preset() {
            Some(Document { name, text }) => (name.as_str(), text.as_str()),
            None => (self.file.name(), self.file.text()),
        };
        tuning.written_into(name, text, &changed_keys(&Tuning::parse(name, text)?, tuning), &[])
    }

    /// The unsaved changes, as `--set` would take them.
    pub fn draft(&self) -> Vec<String> {
        self.tuning.settings(&self.unsaved())
    }

    /// Makes the changes of an earlier [`Self::draft`] again.
    pub fn restore(&mut self, draft: &[String], apply: Apply) -> Result<(), Problems> {
        self.step_to(self.tuning.with(draft)?, apply)
    }

    /// Takes in a save of the file, and says what it did; `None` if it is nothing new.
    pub fn reload(&mut self, reading: Reading, apply: Apply) -> Option<Result<String, Problems>> {
        if !self.file.is_new(&reading) {
            return None;
        }
        let outcome = reading.clone().and_then(|text| self.try_text(&text, apply));
        Some(self.file.settle(reading, outcome))
    }

    fn try_text(&mut self, text: &str, apply: Apply) -> Result<String, Problems> {
        if let Basis::Borrowed { name, .. } = &self.basis {
            self.layers(text, &Basis::File).finish()?;
            return Ok(format!("{name} keeps its own tuning"));
        }
        if self.basis.preset().is_some() {
            Tuning::parse(self.file.name(), text)?;
        }
        let base = self.layers(text, &self.basis).finish()?;
        // A look back at the older tuning is not a change to keep over the file.
        if self.history.is_swapped() {
            self.swap(apply)?;
        }
        let old = self.tuning.clone();
        let unsaved = self.unsaved();
        self.step_to(self.with_unsaved(&base)?, apply)?;
        self.clashes.extend(changed_keys(&self.base, &base).into_iter().filter(|key| unsaved.contains(key)));
        self.base = base;

        if let Some(name) = self.preset_name() {
            return Ok(format!("{name} is played in its place. The main menu's Feel has your own tuning"));
        }
        let by_flags = self.under_flags(text, &self.basis).finish().map(|below| below.changes(&self.base));
        Ok(words::reloaded(&old, &self.tuning, &by_flags.unwrap_or_default(), &self.base.changes(&self.tuning)))
    }

    /// Writes the unsaved values into `text`, which the file holds now and [`Self::reload`] has been offered.
    pub fn save(&mut self, text: &str, host: &mut dyn Host, apply: Apply) -> Result<Saved, Problems> {
        if let Basis::Borrowed { name, .. } = &self.basis {
            let cure = "leave it by the main menu, and your changes come along to your own tuning";
            return Err(Problem::new(name, "its tuning is its own, and there is no file to save to", cure).into());
        }
        if let Some(name) = self.preset_name() {
            let cure = "in the main menu, set Feel to your tuning, and your changes come along; \
                        to start a file from this preset, load it in the lab there";
            return Err(Problem::new(name, "it is a preset, and is never saved over your tuning file", cure).into());
        }
        let keys = self.unsaved();
        if keys.is_empty() {
            return Ok(Saved { keys, written: Vec::new(), has_clashes: false });
        }
        let new_text = self.tuning.written_into(self.file.name(), text, &keys, &self.clashes)?;
        host.write_tuning(&self.id, &new_text)?;
        let mut written = written::keys(text, &new_text);
        // A change may only have taken a value from `--set` back to the file's own.
        if written.is_empty() {
            written.clone_from(&keys);
        }
        // The lab's own save is no reason to drop the picks that it was made over.
        if let Basis::Picked { over, .. } = &mut self.basis
            && *over == Some(quiz_of(text))
        {
            *over = Some(quiz_of(&new_text));
        }
        self.file.settle(Ok(new_text), Ok(()))?;
        self.history.saved();
        let has_clashes = !std::mem::take(&mut self.clashes).is_empty();
        self.yield_to_file(&keys)?;
        self.put_in_play(self.base.clone(), apply)?;
        Ok(Saved { keys, written, has_clashes })
    }

    /// From now on the file has the say in `keys`, not a flag or a menu.
    fn yield_to_file(&mut self, keys: &[Key]) -> Result<(), Problems> {
        if let Basis::Picked { picks, .. } = &mut self.basis {
            picks.retain(|pick| !keys.iter().any(|key| pick.starts_with(&format!("{key}="))));
        }
        let below = self.under_flags(self.file.text(), &self.basis).finish()?;
        if !self.flags.is_empty() {
            let mut still_set = changed_keys(&below, &self.base);
            still_set.retain(|key| !keys.contains(key));
            self.flags = self.base.settings(&still_set);
        }
        self.base = below.with(&self.flags)?;
        Ok(())
    }
}
