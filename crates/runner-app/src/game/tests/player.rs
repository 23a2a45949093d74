//! Somebody at the game, who presses, waits and looks.

use glam::{Vec2, vec2};
use runner_core::{Key, World};

use crate::host::Host;
use crate::lab::{Handle, Request};
use crate::testing::{FakeHost, Memory};
use crate::workbench::Edit;
use crate::{
    Area, Code, Control, Device, Document, Driver, Frame, Game, Keystroke, Launch, LevelId, Mouse, Pad, Signal, Start,
    Window,
};

pub const FILE: &str = "# mine\r\n[jump]\r\njump_height = 100 # feel\r\nfuel = 0.2\r\n";
pub const CLICK: Control = Control::Mouse(Mouse::Left);
const FRAMES_A_SECOND: f64 = 64.0;

pub struct Player {
    pub game: Game,
    pub host: FakeHost,
    pub storage: Memory,
    pub window: Window,
}

/// What is asked of a game before it starts.
pub struct Plan(pub Launch, pub Memory);

impl Plan {
    pub fn new(start: Start) -> Self {
        let launch = Launch {
            tuning: Document { name: "t.toml".to_owned(), text: FILE.to_owned() },
            draft_name: Some("t.toml".to_owned()),
            is_tuning_named: false,
            replaces_config: false,
            settings: Vec::new(),
            start,
            driver: Driver::Person,
            rival: None,
            opens_lab: false,
            device: Device::Keyboard,
            last_tick: None,
        };
        Self(launch, Memory::default())
    }

    pub fn title() -> Self {
        Self::new(Start::Unsaid)
    }

    pub fn seed(seed: u32) -> Self {
        Self::new(Start::Runner(Some(seed)))
    }

    pub fn level(name: &'static str) -> Self {
        let id = LevelId::BuiltIn(name);
        let document = FakeHost::default().read_level(&id).unwrap();
        Self::new(Start::Level(id, document))
    }

    pub fn level_text(name: &str, text: &str) -> Self {
        Self::new(Start::Level(LevelId::File(name.into()), Document { name: name.to_owned(), text: text.to_owned() }))
    }

    /// A level in which walking right from x = 100 soon ends in a fall.
    pub fn ledge() -> Self {
        let text = "start = [100, 100]\nbox = [{ x = 0, y = 0, width = 400, height = 100 }]";
        Self::level_text("ledge.toml", text)
    }

    /// A long floor whose top is at y = 100, and the player at x = 100 on a one-way box 100 px above it.
    pub fn plank() -> Self {
        let text = "start = [100, 200]\nbox = [{ x = 0, y = 0, width = 9000, height = 100 }, \
                    { x = 0, y = 190, width = 9000, height = 10, oneWay = true }]";
        Self::level_text("plank.toml", text)
    }

    /// Homework that is typed, with `quiz` for what it asks.
    pub fn homework(quiz: &str) -> Self {
        let pace = "answerBy = 'typing'\npractice = true\nupdateFrequency = 0.25\ndisplayDelay = 1";
        Self::new(Start::Homework(Document { name: "h.toml".to_owned(), text: format!("{pace}\n{quiz}") }))
    }

    pub fn lab(mut self) -> Self {
        self.0.opens_lab = true;
        self
    }

    pub fn bot(mut self) -> Self {
        self.0.driver = Driver::Bot;
        self
    }

    pub fn set(mut self, setting: &str) -> Self {
        self.0.settings.push(setting.to_owned());
        self
    }

    pub fn file(mut self, text: &str) -> Self {
        self.0.tuning.text = text.to_owned();
        self
    }

    /// With what `earlier` has stored.
    pub fn after(self, earlier: &Player) -> Self {
        Self(self.0, earlier.storage.clone())
    }

    pub fn start(self) -> Player {
        self.start_on(FakeHost::default())
    }

    /// As a host has it before its first frame.
    pub fn game(self) -> Game {
        Game::new(self.0, Box::new(FakeHost::default()), None).unwrap()
    }

    pub fn start_on(self, host: FakeHost) -> Player {
        let Self(launch, storage) = self;
        host.outside().tuning_file = launch.tuning.text.clone();
        let game = Game::new(launch, Box::new(host.clone()), Some(Box::new(storage.clone()))).unwrap();
        let mut player =
            Player { game, host, storage, window: Window { size: vec2(1280.0, 720.0), pixels_per_point: 1.0 } };
        player.game.update(0.0);
        player.frame();
        player
    }
}

impl Player {
    pub fn frame(&mut self) -> Frame {
        self.game.frame(self.window)
    }

    pub fn finish_jobs(&mut self) {
        for job in std::mem::take(&mut self.host.outside().jobs) {
            while job.advance().is_pending() {}
        }
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.game.update(0.0);
        for _ in 0..(seconds * FRAMES_A_SECOND) as u32 {
            self.game.update(1.0 / FRAMES_A_SECOND);
        }
        self.finish_jobs();
        self
    }

    /// Long enough for the lab to take each of its looks at a level.
    pub fn think(&mut self) -> &mut Self {
        self.wait(0.3).wait(0.3).wait(0.1)
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.game.signal(signal);
        self
    }

    pub fn down(&mut self, key: Code) -> &mut Self {
        self.signal(Signal::Key(Keystroke::plain(key)))
    }

    pub fn hold(&mut self, control: Control, seconds: f64) -> &mut Self {
        self.signal(Signal::Down(control)).wait(seconds).signal(Signal::Up(control))
    }

    pub fn keys(&mut self, keys: &[Code]) -> &mut Self {
        for &key in keys {
            self.down(key).wait(0.0).signal(Signal::Up(Control::Key(key)));
        }
        self
    }

    /// As a keyboard sends each letter.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            let names = [format!("Key{}", letter.to_ascii_uppercase()), format!("Digit{letter}"), "Space".to_owned()];
            let code = names.iter().find_map(|name| name.parse().ok()).unwrap();
            self.signal(Signal::Key(Keystroke { character: Some(letter), ..Keystroke::plain(code) }));
            self.signal(Signal::Typed(letter)).signal(Signal::Up(Control::Key(code)));
        }
        self
    }

    /// Waits for a sum such as `7 × 8 = ?` on screen, and returns its two numbers.
    pub fn next_sum(&mut self) -> (i32, i32) {
        for _ in 0..100 {
            let terms = |text: &str| {
                let (left, right) = text.strip_suffix(" = ?")?.split_once(" × ")?;
                left.parse().ok().zip(right.parse().ok())
            };
            if let Some(terms) = self.texts().iter().find_map(|(text, _)| terms(text)) {
                return terms;
            }
            self.wait(0.125);
        }
        panic!("no sum came: {}", self.game.title());
    }

    /// Types answers to `count` sums, each after `seconds`, and wrongly those that are in `misses`. It returns the sums.
    pub fn answer(&mut self, count: usize, seconds: f64, misses: &[(i32, i32)]) -> Vec<(i32, i32)> {
        let mut sums = Vec::new();
        for _ in 0..count {
            let sum @ (left, right) = self.next_sum();
            let answer = left * right + i32::from(misses.contains(&sum));
            self.wait(seconds).write(&answer.to_string()).keys(&[Code::Enter]).wait(0.3);
            if misses.contains(&sum) {
                self.wait(1.0).click("Got it");
            }
            sums.push(sum);
        }
        sums
    }

    pub fn pad(&mut self, buttons: &[Pad]) -> &mut Self {
        for &button in buttons {
            self.hold(Control::Pad(button), 0.0);
        }
        self
    }

    /// Ctrl and a key.
    pub fn shortcut(&mut self, stroke: Keystroke) -> &mut Self {
        self.signal(Signal::Key(Keystroke { has_command: true, ..stroke }))
            .signal(Signal::Up(Control::Key(stroke.code)))
    }

    /// Every text in the window, and its place there.
    pub fn texts(&mut self) -> Vec<(String, Area)> {
        self.frame().texts()
    }

    pub fn sees(&mut self, part: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(part))
    }

    #[track_caller]
    pub fn place_of(&mut self, wanted: &str) -> Area {
        let texts = self.texts();
        match texts.iter().rfind(|(text, _)| text == wanted) {
            Some(&(_, area)) => area,
            None => panic!("no {wanted:?} in {:?}", texts.iter().map(|(text, _)| text).collect::<Vec<_>>()),
        }
    }

    pub fn click_at(&mut self, pixel: Vec2) -> &mut Self {
        for signal in [Signal::Pointer(pixel), Signal::Down(CLICK), Signal::Up(CLICK)] {
            self.signal(signal).wait(0.0).frame();
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.place_of(text);
        self.click_at(place.center())
    }

    /// Where the ring on the tap's apex is in the window.
    pub fn ring(&mut self) -> Vec2 {
        self.ring_of(Handle::TapApex)
    }

    pub fn ring_of(&mut self, wanted: Handle) -> Vec2 {
        let view = self.frame().layers[0].viewport;
        let director = &self.game.director;
        view.to_window(director.lab.rings(&director.play).find(|&(handle, _)| handle == wanted).unwrap().1)
    }

    pub fn ask(&mut self, request: Request) -> &mut Self {
        self.game.director.request(request);
        self.wait(0.0)
    }

    pub fn set(&mut self, key: Key, value: f64) -> &mut Self {
        self.ask(Request::Edit(Edit::Number(key, value)))
    }

    /// Ctrl+S, and what the file then holds.
    pub fn save(&mut self) -> String {
        self.shortcut(Keystroke::plain(Code::KeyS));
        self.host.outside().tuning_file.clone()
    }

    /// Saves the tuning file from an editor.
    pub fn edit_file(&mut self, text: &str) -> &mut Self {
        self.host.outside().tuning_file = text.to_owned();
        self.host.outside().tuning_save = Some(Ok(text.to_owned()));
        self.wait(0.0)
    }

    /// Saves the level from an editor.
    pub fn edit_level(&mut self, text: &str) -> &mut Self {
        self.host.outside().level_save = Some(Ok(text.to_owned()));
        self.wait(0.0)
    }

    pub fn level_name(&self) -> &str {
        self.world().setup().level().unwrap().name()
    }

    pub fn world(&self) -> &World {
        self.game.director.play.world()
    }

    pub fn x(&self) -> f64 {
        self.world().player().position.x
    }

    pub fn y(&self) -> f64 {
        self.world().player().position.y
    }

    pub fn in_play(&self, key: Key) -> f64 {
        self.world().setup().tuning()[key]
    }

    pub fn unsaved(&self) -> Vec<Key> {
        self.game.director.play.workbench().unsaved()
    }

    pub fn has_said(&self, part: &str) -> bool {
        self.host.outside().said.contains(part)
    }
}
