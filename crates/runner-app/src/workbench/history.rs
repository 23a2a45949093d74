//! The tunings that were in play before this one.

use runner_core::Tuning;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

/// All the changes of one drag are one step to undo.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Drag {
    #[default]
    None,
    Begun,
    Remembered,
}

#[derive(Debug, Clone, Default)]
pub struct History {
    undo: Vec<Tuning>,
    redo: Vec<Tuning>,
    /// The tuning before the last change.
    other: Option<Tuning>,
    /// The one in play is the older of the two.
    is_swapped: bool,
    drag: Drag,
}

impl History {
    /// Where a step this way leads.
    pub fn next(&self, travel: Travel) -> Option<&Tuning> {
        match travel {
            Travel::Undo => self.undo.last(),
            Travel::Redo => self.redo.last(),
        }
    }

    /// The tuning to compare the one in play with.
    pub fn other(&self) -> Option<&Tuning> {
        self.other.as_ref()
    }

    pub fn is_swapped(&self) -> bool {
        self.is_swapped
    }

    pub fn is_dragging(&self) -> bool {
        self.drag != Drag::None
    }

    pub(super) fn begin_drag(&mut self) {
        if self.drag == Drag::None {
            self.drag = Drag::Begun;
        }
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = Drag::None;
    }

    /// The tuning has changed from `old`.
    pub(super) fn changed(&mut self, old: Tuning) {
        match self.drag {
            Drag::Remembered => return,
            Drag::Begun => self.drag = Drag::Remembered,
            Drag::None => {}
        }
        self.undo.push(old.clone());
        self.redo.clear();
        self.compare_with(old);
    }

    /// A step was taken away from `old`.
    pub(super) fn travelled(&mut self, travel: Travel, old: Tuning) {
        match travel {
            Travel::Undo => {
                self.undo.pop();
                self.redo.push(old.clone());
            }
            Travel::Redo => {
                self.redo.pop();
                self.undo.push(old.clone());
            }
        }
        self.compare_with(old);
    }

    /// The other tuning has taken the place of `old`.
    pub(super) fn swapped(&mut self, old: Tuning) {
        self.other = Some(old);
        self.is_swapped = !self.is_swapped;
    }

    /// The same steps, with each tuning as `carry` makes it. One that it cannot carry is left out.
    pub(super) fn carried(&self, carry: impl Fn(&Tuning) -> Option<Tuning>) -> Self {
        let other = self.other.as_ref().and_then(&carry);
        Self {
            undo: self.undo.iter().filter_map(&carry).collect(),
            redo: self.redo.iter().filter_map(&carry).collect(),
            is_swapped: self.is_swapped && other.is_some(),
            other,
            drag: self.drag,
        }
    }

    /// The one in play is the one to keep, whichever is older.
    pub(super) fn saved(&mut self) {
        self.is_swapped = false;
    }

    fn compare_with(&mut self, old: Tuning) {
        self.other = Some(old);
        self.is_swapped = false;
    }
}
