//! A workbench for each tuning file that has been played, so that the lab's changes and its undo stay with their file.

use runner_core::Problems;

use super::{Basis, Workbench};
use crate::host::{Document, LevelTuning, TuningId};

/// Where the tuning of a run comes from.
#[derive(Debug, Clone)]
pub enum Source {
    /// The main tuning file's workbench.
    Main(Basis),
    /// What a level names as its `config`.
    Level(LevelTuning),
}

pub struct Benches {
    in_play: Workbench,
    waiting: Vec<Workbench>,
    /// From `--set`, which goes over every file.
    flags: Vec<String>,
}

impl Benches {
    pub fn open(main_file: Document, flags: Vec<String>, source: &Source) -> Result<Self, Problems> {
        let basis = match source {
            Source::Main(basis) => basis.clone(),
            // The flags need only fit the tuning that is to be played.
            Source::Level(own) => Basis::Preset(own.document.clone()),
        };
        let main = Workbench::open(TuningId::Main, main_file, flags.clone(), basis)?;
        let mut benches = Self { in_play: main, waiting: Vec::new(), flags };
        benches.put_in_play(benches.prepared(source)?);
        Ok(benches)
    }

    pub fn in_play(&self) -> &Workbench {
        &self.in_play
    }

    pub fn in_play_mut(&mut self) -> &mut Workbench {
        &mut self.in_play
    }

    pub fn all(&self) -> impl Iterator<Item = &Workbench> {
        [&self.in_play].into_iter().chain(&self.waiting)
    }

    pub fn get(&self, id: &TuningId) -> Option<&Workbench> {
        self.all().find(|bench| bench.id() == id)
    }

    pub fn main(&self) -> &Workbench {
        self.get(&TuningId::Main).expect("it is opened first, and none is ever dropped")
    }

    /// The one for `id`, unless that is in play.
    pub fn waiting_mut(&mut self, id: &TuningId) -> Option<&mut Workbench> {
        self.waiting.iter_mut().find(|bench| bench.id() == id)
    }

    /// The workbench as it would be for `source`. Nothing changes until [`Self::put_in_play`].
    pub fn prepared(&self, source: &Source) -> Result<Workbench, Problems> {
        let own = match source {
            Source::Main(basis) => return self.main().rebased(basis.clone()),
            Source::Level(own) if own.id == TuningId::Main => return self.main().rebased(Basis::File),
            Source::Level(own) => own,
        };
        let Some(mut bench) = self.get(&own.id).cloned() else {
            return Workbench::open(own.id.clone(), own.document.clone(), self.flags.clone(), Basis::File);
        };
        // Nobody has followed its file while it waited.
        bench.reload(Ok(own.document.text.clone()), &mut |_| Ok(())).transpose()?;
        Ok(bench)
    }

    pub fn put_in_play(&mut self, bench: Workbench) {
        let mut before = std::mem::replace(&mut self.in_play, bench);
        before.end_drag();
        self.waiting.push(before);
        self.waiting.retain(|other| other.id() != self.in_play.id());
    }
}
