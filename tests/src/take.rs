//! A run on the real step, kept with its keys, for another engine to follow or for `fit` to find again.

use runner_core::{Controls, DVec2, Key, Level, Script, Setup, Tuning, World};

pub struct Take {
    world: World,
    pub start: DVec2,
    /// Each tick's keys, and where the player is after it.
    pub ticks: Vec<(Controls, DVec2)>,
}

impl Take {
    /// `parts` is a level file without its start.
    pub fn new(tuning: &Tuning, start: DVec2, parts: &str) -> Self {
        let level = Level::parse("level", &format!("start = [{}, {}]\n{parts}", start.x, start.y)).unwrap();
        Self { world: World::new(Setup::in_level(tuning.clone(), level)).unwrap(), start, ticks: Vec::new() }
    }

    /// `steps` are the lines of a script, with `;` between them, and count sixtieths of a second.
    #[must_use]
    pub fn play(mut self, steps: &str) -> Self {
        let script = Script::parse("steps", &steps.replace(';', "\n")).unwrap();
        for controls in script.retimed(self.world.setup().tuning()[Key::TickRate] / 60.0).controls() {
            self.step(controls);
        }
        self
    }

    /// Holds `keys` until `is_time`.
    #[must_use]
    pub fn until(mut self, keys: &str, is_time: impl Fn(&World) -> bool) -> Self {
        let controls = Script::parse("keys", &format!("1 {keys}")).unwrap().controls().next().unwrap();
        while !is_time(&self.world) {
            assert!(self.world.seconds() < 60.0, "holding {keys} never gets there");
            self.step(controls);
        }
        self
    }

    fn step(&mut self, controls: Controls) {
        self.world.step_with(controls);
        self.ticks.push((controls, self.world.player().position));
    }
}
