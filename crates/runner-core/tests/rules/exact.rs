//! The step against the plain rules, in a corridor, to a millionth of a pixel and at any tick rate.

use std::cell::Cell;

use proptest::prelude::*;
use runner_core::{Controls, DVec2, Key, State};

use crate::plain::{Plain, Pull, Takeoff, direction};
use crate::room::{in_level, level_text};
use crate::strategies::{any_keys, foot_settings, held_for, hold_settings};
use crate::{check_cases, tuning};

const RATES: [u32; 4] = [30, 60, 165, 1000];
/// The keys change this often, which is a whole number of ticks at each of the rates.
const CHANGES_A_SECOND: u32 = 5;
/// The least x of the player's corner.
const LEFT: f64 = 50.0;
const PLAYER_WIDTH: f64 = 25.0;

/// A player on a floor at y = 0, between two walls that have no top.
struct Corridor {
    plain: Plain,
    position: DVec2,
    /// The greatest x of the player's corner.
    right: f64,
    key_was_down: bool,
    air_jumps_left: f64,
    /// How long it has not moved along x.
    still_seconds: f64,
    wall_jumps: u32,
}

/// When something with this speed and acceleration has first gone `distance`, counting no start from that very place.
fn seconds_to_cover(distance: f64, speed: f64, acceleration: f64) -> f64 {
    let root = (speed * speed + 2.0 * acceleration * distance).sqrt();
    let times = if acceleration == 0.0 {
        [distance / speed; 2]
    } else {
        let sum = speed + root.copysign(speed);
        [2.0 * distance / sum, -sum / acceleration]
    };
    times.into_iter().filter(|&time| time > 0.0).fold(f64::INFINITY, f64::min)
}

impl Corridor {
    /// -1 at the left wall, 1 at the right one, and 0 between.
    fn wall(&self) -> f64 {
        f64::from(u8::from(self.position.x == self.right)) - f64::from(u8::from(self.position.x == LEFT))
    }

    /// Whether it is reaching a wall at this very moment, so that rounding decides whether that comes before a key.
    fn is_a_tie(&self) -> bool {
        let to_a_wall = (self.position.x - LEFT).min(self.right - self.position.x);
        to_a_wall < 1e-7 && self.still_seconds < 1e-9
    }

    fn press(&mut self, keys: Controls) {
        let input = keys.input();
        let is_pressed = input.tap || input.jump && !self.key_was_down;
        self.key_was_down = input.jump;
        if input.tap || !input.jump {
            self.plain.let_go();
        }
        if !is_pressed {
            return;
        }
        if self.plain.is_grounded {
            self.air_jumps_left = self.plain.tuning[Key::AirJumps];
            self.plain.jump(Takeoff::Ground, keys);
        } else if self.wall() != 0.0 && self.plain.tuning[Key::WallJumpSpeed] > 0.0 {
            self.wall_jumps += 1;
            self.plain.jump(Takeoff::Wall(self.wall()), keys);
        } else if self.air_jumps_left > 0.0 {
            self.air_jumps_left -= 1.0;
            self.plain.jump(Takeoff::Air, keys);
        }
    }

    fn play(&mut self, keys: Controls, mut seconds: f64) {
        self.press(keys);
        while seconds > 0.0 {
            seconds -= self.go_to_next_event(keys, seconds);
        }
    }

    /// Gives the time that it took, which is at most `most`.
    fn go_to_next_event(&mut self, keys: Controls, most: f64) -> f64 {
        const STILL: Pull = Pull { to: 0.0, rate: 0.0 };
        let wall = self.wall();
        let plain = &mut self.plain;
        if wall * plain.speed.x > 0.0 {
            plain.hit_wall();
        }
        let mut along_x = plain.pull_x(keys);
        let pushes_on_wall = wall * direction(keys) > 0.0 && wall * plain.speed.x >= 0.0;
        if pushes_on_wall {
            plain.hit_wall();
            along_x = STILL;
        }
        let along_y = if plain.is_grounded { STILL } else { plain.pull_y(pushes_on_wall) };

        let speed = plain.speed;
        let to_x = |x: f64| seconds_to_cover(x - self.position.x, speed.x, along_x.acceleration_at(speed.x));
        let to_left = to_x(LEFT);
        let to_right = to_x(self.right);
        let to_floor = seconds_to_cover(-self.position.y, speed.y, along_y.acceleration_at(speed.y));
        let timers = [plain.boost_seconds, plain.lock_seconds].into_iter().filter(|&seconds| seconds > 0.0);
        let events = [to_left, to_right, to_floor, along_x.seconds_from(speed.x), along_y.seconds_from(speed.y)];
        let seconds = timers.chain(events).fold(most, f64::min);

        let moved = along_x.advance(&mut plain.speed.x, seconds);
        self.still_seconds = if moved == 0.0 { self.still_seconds + seconds } else { 0.0 };
        self.position.x += moved;
        self.position.y += along_y.advance(&mut plain.speed.y, seconds);
        plain.lock_seconds -= seconds;
        plain.boost_seconds -= seconds;
        if plain.boost_seconds <= 0.0 {
            plain.end_boost();
        }
        if seconds == to_floor {
            self.position.y = 0.0;
            plain.land();
        }
        if seconds == to_left || seconds == to_right {
            self.position.x = if seconds == to_left { LEFT } else { self.right };
            plain.hit_wall();
        }
        seconds
    }
}

prop_compose! {
    fn settings()(
        (height, time, fuel) in (5.0..200.0, 0.08..0.5, prop_oneof![1 => Just(0.0), 3 => 0.0..0.6]),
        (terminal, fall, walk, air_jumps) in (100.0..2000.0, 0.5..3.0, 50.0..500.0, 0..2_u8),
        (hold, foot) in (hold_settings(), foot_settings()),
    ) -> String {
        // The forgiving keys count in whole ticks, so they alone may differ between rates.
        format!(
            "coyoteTime=0 jumpBuffer=0 jumpHeight={height} timeToJumpApex={time} fuel={fuel} \
             terminalVelocity={terminal} fallGravityScale={fall} walkSpeed={walk} airJumps={air_jumps} {hold} {foot}"
        )
    }
}

#[test]
fn x_and_y_follow_the_plain_rules_at_every_tick_rate() {
    let wall_jumps = Cell::new(0);
    let slides = Cell::new(0);
    let room = prop_oneof![30.0..300.0, Just(20_000.0)];
    check_cases(300, 95, (settings(), room, prop::collection::vec(any_keys(), 30)), |(settings, room, script)| {
        let right = LEFT + room;
        let start = DVec2::new(LEFT + room / 2.0, 0.0);
        let boxes = [(0.0, -9.0, 1e5, 9.0), (0.0, 0.0, LEFT, 1e7), (right + PLAYER_WIDTH, 0.0, 9.0, 1e7)];
        let level = level_text(start.into(), boxes.map(|(x, y, width, height)| (x, y, width, height, false)));
        for rate in RATES {
            let mut world = in_level(&format!("{settings} tickRate={rate}"), &level);
            let plain = Plain::new(&tuning(&settings));
            let mut reference = Corridor {
                plain,
                position: start,
                right,
                key_was_down: false,
                air_jumps_left: 0.0,
                still_seconds: 1.0,
                wall_jumps: 0,
            };
            for &keys in &script {
                // Going away from a wall and back for as long gives a tie.
                if reference.is_a_tie() {
                    return false;
                }
                for tick in 0..rate / CHANGES_A_SECOND {
                    world.step_with(held_for(keys, tick));
                    reference.play(held_for(keys, tick), 1.0 / f64::from(rate));
                    let player = world.player();
                    let error = (player.position - reference.position).abs().max_element();
                    assert!(
                        error < 1e-6,
                        "tick {} of {rate}: {}, not {}",
                        world.tick(),
                        player.position,
                        reference.position
                    );
                    slides.set(slides.get() + u32::from(player.state == State::Sliding));
                }
            }
            wall_jumps.set(wall_jumps.get() + reference.wall_jumps);
        }
        true
    });
    assert!(wall_jumps.get() > 300 && slides.get() > 3000, "{wall_jumps:?} wall jumps, {slides:?} ticks of sliding");
}

#[test]
fn on_open_ground_no_tick_rate_changes_the_path() {
    check_cases(200, 100, (settings(), prop::collection::vec(any_keys(), 30)), |(settings, script)| {
        let level = level_text((50_000.0, 0.0), [(0.0, -9.0, 1e5, 9.0, false)]);
        let mut worlds = RATES.map(|rate| (rate, in_level(&format!("{settings} tickRate={rate}"), &level)));
        for &keys in &script {
            for (rate, world) in &mut worlds {
                for tick in 0..*rate / CHANGES_A_SECOND {
                    world.step_with(held_for(keys, tick));
                }
            }
            let places = worlds.each_ref().map(|(_, world)| world.player().position);
            assert!(places.iter().all(|place| place.distance(places[0]) < 1e-6), "{places:?}");
        }
        true
    });
}
