//! Random keys, clicks, touches, saves and window sizes, on every screen.

use std::collections::BTreeSet;

use glam::vec2;
use rand::Rng;
use rand_pcg::Pcg32;

use super::player::{Plan, Player};
use crate::{Code, Control, Keystroke, Mouse, Signal, Start, Touch, TouchPhase, Window};

const STEPS: u32 = 300;
const KEYS: &str = "Space Enter Escape Escape Tab ArrowUp ArrowDown ArrowDown ArrowDown ArrowLeft ArrowRight KeyD KeyR \
                    KeyC KeyG KeyP KeyN KeyB KeyV KeyT PageDown Minus Equal Backspace ShiftLeft KeyS";
const SIDES: [f32; 9] = [0.0, 1.0, 100.0, 360.0, 600.0, 720.0, 1280.0, 1920.0, 8192.0];
const SAVES: [&str; 5] =
    ["jumpHeight = 60", "jumpHieght = 1", "maxRunSpeed = 9000", "viewHeight = 180", "tickRate = 30\nfuel = 0"];

struct Monkey(Pcg32);

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn act(&mut self, player: &mut Player) {
        let key: Code = self.pick(&KEYS.split_whitespace().collect::<Vec<_>>()).parse().unwrap();
        let button = Control::Mouse(self.pick(&[Mouse::Left, Mouse::Left, Mouse::Right]));
        let anywhere = player.window.size * vec2(self.below(100) as f32, self.below(100) as f32) / 100.0;
        let phase = self.pick(&[TouchPhase::Landed, TouchPhase::Moved, TouchPhase::Lifted]);
        match self.below(24) {
            0..=6 => player.keys(&[key]),
            7 => player.down(key),
            8 => player.shortcut(Keystroke::plain(self.pick(&[Code::KeyS, Code::KeyZ, Code::KeyY]))),
            9..=12 => {
                let mut places: Vec<_> = player.texts().iter().map(|(_, area)| area.center()).collect();
                places.push(anywhere);
                player.click_at(self.pick(&places))
            }
            13 => player.signal(Signal::Down(button)).signal(Signal::Pointer(anywhere)),
            14 => player.signal(Signal::Up(button)).signal(Signal::Typed(self.pick(&['7', '山', '[']))),
            15 => player.signal(self.pick(&[Signal::FocusLost, Signal::Close, Signal::Scroll(vec2(0.0, -300.0))])),
            16 => player.edit_file(self.pick(&SAVES)),
            17 => {
                let size = vec2(self.pick(&SIDES), self.pick(&SIDES));
                player.window = Window { size, pixels_per_point: self.pick(&[1.0, 1.5, 2.0]) };
                player
            }
            18..=21 => player.signal(Signal::Touch(Touch { finger: self.below(2) as u64, phase, at: anywhere })),
            _ => player.wait(2.0),
        };
    }
}

fn on_every_screen() -> Vec<Player> {
    let plans = [Plan::title(), Plan::title().lab(), Plan::ledge(), Plan::seed(0), Plan::new(Start::Ninja(None))];
    let mut players = Vec::from(plans.map(Plan::start));
    for way in [&["Levels"][..], &["Math Ninja"], &["Type a seed"], &["Feel"], &["Settings"], &["Settings", "Keys"]] {
        let mut player = Plan::title().start();
        for item in way {
            player.click(item);
        }
        players.push(player);
    }
    for way in [&["Who is playing?"][..], &["My facts"], &["For teachers", "Set homework"], &["Typing", "Play"]] {
        let mut player = Plan::title().start();
        for item in ["Math Ninja"].iter().chain(way) {
            player.click(item);
        }
        players.push(player);
    }
    players.push(Plan::homework("tables = 7\nquestions = 1").start());
    players
}

#[test]
fn nothing_that_a_player_does_breaks_a_frame() {
    let mut screens = BTreeSet::new();
    for (seed, mut player) in on_every_screen().into_iter().enumerate() {
        let mut monkey = Monkey(Pcg32::new(seed as u64, 0));
        // The searches are not what is being tested, and some would be long.
        player.host.outside().drops_jobs = true;
        for step in 0..STEPS {
            monkey.act(&mut player);
            let window = player.window.size;
            for layer in player.frame().layers {
                let pixels = layer.viewport.pixels();
                let fits = pixels.right() <= window.x + 1.0 && pixels.bottom() <= window.y + 1.0;
                assert!(fits, "seed {seed}, step {step}: {pixels:?} in {window}");
                assert!(layer.vertices.iter().all(|vertex| vertex.position.is_finite()), "seed {seed}, step {step}");
            }
            let play = &player.game.director.play;
            assert_eq!(play.world().setup().tuning(), play.tuning(), "seed {seed}, step {step}");
            screens.extend(player.game.title().split([':', ',']).map(|part| part.trim().to_owned()));
        }
    }
    for screen in [
        "title",
        "levels",
        "quiz",
        "name",
        "facts",
        "set homework",
        "homework",
        "seed",
        "feel",
        "settings",
        "keys",
        "playing",
        "paused",
        "died",
        "unsaved",
        "in the lab",
    ] {
        assert!(screens.contains(screen), "it never reached {screen:?}");
    }
}
