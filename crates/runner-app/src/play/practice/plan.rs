//! Lays the practice ground out, from left to right.
//!
//! Nothing on it can trap the player: the stairs are a dead end that leads back down, one walks under whatever else is
//! tall, and a pit is shallow enough for the lowest jump that the ground serves.

use std::fmt::Write;

use glam::DVec2;
use runner_core::{Level, Rect};

use super::Sign;
use super::abilities::{Abilities, MOST_CHANGE};

// These are pixels at the default `viewHeight`.
const FLOOR: f64 = 120.0;
const LEAST_UNDER_A_PIT: f64 = 30.0;
const TREAD: f64 = 140.0;
const BEHIND_THE_START: f64 = 320.0;
const SPACE: f64 = 130.0;
const PLANK: DVec2 = DVec2::new(160.0, 14.0);
const CEILING: DVec2 = DVec2::new(240.0, 40.0);
const PILLAR_WIDTH: f64 = 50.0;
const LEAST_RUN_UP: f64 = 220.0;
const END_WALL: DVec2 = DVec2::new(700.0, 580.0);

/// What is meant to be just in reach, or just out of it, is at least this share off the limit.
const MARGIN: f64 = 0.01;
/// Where it is not whole tiles, such a size is a round number within about this share of the limit.
const ROUNDING: f64 = 0.2;
/// A size under this many tiles is too fine for them.
const LEAST_TILES: f64 = 1.5;
/// The room over the player's head is this share of a tap, and at least this share of the player.
const HEADROOM_OF_A_TAP: f64 = 0.7;
const HEADROOM_OF_THE_PLAYER: f64 = 0.4;
/// Anything to stand on or climb in is at least this many players wide.
const LEAST_PLAYERS_WIDE: f64 = 2.5;
const WALLS_IN_FULL_JUMPS: f64 = 3.0;

pub struct Plan {
    abilities: Abilities,
    floor: f64,
    /// How far the ground has been laid.
    x: f64,
    /// As the items of a level file's `box`.
    boxes: String,
    signs: Vec<Sign>,
}

impl Plan {
    pub fn lay_out(abilities: Abilities) -> (Level, Vec<Sign>) {
        let mut plan = Self { abilities, floor: 0.0, x: 0.0, boxes: String::new(), signs: Vec::new() };
        plan.floor = plan.on_grid(plan.scaled(FLOOR).max(plan.pit_depth() + plan.scaled(LEAST_UNDER_A_PIT)));
        plan.stairs();
        plan.x += plan.wide(BEHIND_THE_START);
        let start = plan.x;
        plan.x += plan.on_grid(abilities.running_distance + abilities.player.x);
        plan.planks();
        plan.low_ceiling();
        plan.chimney();
        plan.gaps();
        plan.end_wall();
        let text = format!("name = \"Practice ground\"\nstart = [{start:?}, {:?}]\nbox = [{}]", plan.floor, plan.boxes);
        (Level::parse("practice ground", &text).expect("a tuning's reach is within a level's limits"), plan.signs)
    }

    /// They climb to the left, by rises either side of a tap and of a full jump.
    fn stairs(&mut self) {
        let Abilities { tap_height, full_height, forgiveness, .. } = self.abilities;
        let rises = [tap_height, full_height].map(|height| [self.under(height), self.over(height + forgiveness.y)]);
        let rises = in_order(rises.as_flattened().to_vec());
        let tread = self.wide(TREAD);
        for (index, &rise) in rises.iter().enumerate().rev() {
            let height = rises[..=index].iter().sum();
            self.solid(Rect::new(self.x, self.floor, tread, height));
            self.sign(self.x + tread / 2.0, self.floor + height, "step", Some(rise));
            self.x += tread;
        }
    }

    /// One for a standing jump, and one that needs a run-up if that jumps higher.
    fn planks(&mut self) {
        let Abilities { full_height, running_height, .. } = self.abilities;
        for height in in_order(vec![self.under(full_height), self.under(running_height)]) {
            let width = self.wide(PLANK.x);
            let thickness = self.scaled(PLANK.y).min(height);
            self.add(Rect::new(self.x, self.floor + height - thickness, width, thickness), true);
            self.sign(self.x + width / 2.0, self.floor + height - thickness, "plank", Some(height));
            self.x += width + self.wide(SPACE);
        }
    }

    fn low_ceiling(&mut self) {
        let width = self.wide(CEILING.x);
        let ceiling = Rect::new(self.x, self.overhead(), width, self.scaled(CEILING.y));
        self.solid(ceiling);
        self.sign(ceiling.center().x, ceiling.top, "headroom", Some(self.headroom()));
        self.x += width + self.wide(SPACE);
    }

    /// Two walls that hang over the floor.
    fn chimney(&mut self) {
        let Abilities { player, wall_jump_distance, full_height, .. } = self.abilities;
        let inside = self.under(player.x + wall_jump_distance).max(LEAST_PLAYERS_WIDE * player.x);
        let pillar = self.on_grid(self.scaled(PILLAR_WIDTH));
        let top = self.on_grid(self.overhead() + WALLS_IN_FULL_JUMPS * full_height);
        for left in [self.x, self.x + pillar + inside] {
            self.solid(Rect { left, right: left + pillar, bottom: self.overhead(), top });
        }
        self.sign(self.x + pillar + inside / 2.0, self.floor, "chimney", Some(inside));
        self.x = self.on_grid(self.x + 2.0 * pillar + inside);
    }

    /// Either side of a standing and of a running jump, each after room to reach top speed. This lays the floor too.
    fn gaps(&mut self) {
        let Abilities { player, standing_distance, running_distance, forgiveness, .. } = self.abilities;
        let mut widths = Vec::new();
        for (distance, forgiven) in [(standing_distance, 0.0), (running_distance, forgiveness.x)] {
            if distance > player.x {
                widths.push(self.under(distance));
            }
            widths.push(self.over(distance + player.x + forgiven));
        }
        widths.retain(|&width| width > player.x);

        let run_up = self.wide(LEAST_RUN_UP).max(self.over(self.abilities.run_up + player.x));
        let mut floor_from = 0.0;
        for width in in_order(widths) {
            self.sign(self.x + run_up / 2.0, self.floor, "run-up", Some(run_up));
            self.x += run_up;
            self.solid(Rect { left: floor_from, right: self.x, bottom: 0.0, top: self.floor });
            // With no steering in the air there is no climbing out, so a miss is a fall and a fresh start.
            if self.abilities.steers_in_the_air {
                self.solid(Rect::new(self.x, 0.0, width, self.floor - self.pit_depth()));
            }
            self.sign(self.x + width / 2.0, self.floor, "gap", Some(width));
            self.x += width;
            floor_from = self.x;
        }
        self.x += run_up;
        self.solid(Rect { left: floor_from, right: self.x, bottom: 0.0, top: self.floor });
    }

    fn end_wall(&mut self) {
        let height = self.scaled(END_WALL.y).max(WALLS_IN_FULL_JUMPS * self.abilities.full_height);
        self.solid(Rect::new(self.x, 0.0, self.wide(END_WALL.x), self.on_grid(self.floor + height)));
        self.sign(self.x, self.floor, "wall", None);
    }

    fn pit_depth(&self) -> f64 {
        self.under(self.abilities.full_height / MOST_CHANGE)
    }

    fn headroom(&self) -> f64 {
        (HEADROOM_OF_A_TAP * self.abilities.tap_height).max(HEADROOM_OF_THE_PLAYER * self.abilities.player.y)
    }

    /// The y of whatever the player walks under.
    fn overhead(&self) -> f64 {
        self.floor + self.abilities.player.y + self.headroom()
    }

    fn scaled(&self, pixels: f64) -> f64 {
        pixels * self.abilities.view_scale
    }

    /// One of the fixed widths, for this view and this player.
    fn wide(&self, pixels: f64) -> f64 {
        self.on_grid(self.scaled(pixels).max(LEAST_PLAYERS_WIDE * self.abilities.player.x))
    }

    /// Rounded up to whole tiles, or to whole pixels.
    fn on_grid(&self, pixels: f64) -> f64 {
        let unit = if (1.0..=self.scaled(FLOOR)).contains(&self.abilities.tile) { self.abilities.tile } else { 1.0 };
        (pixels / unit).ceil() * unit
    }

    /// A round size a little under `limit`.
    fn under(&self, limit: f64) -> f64 {
        let most = limit * (1.0 - MARGIN);
        (most / self.unit(most)).floor() * self.unit(most)
    }

    /// A round size a little over `limit`.
    fn over(&self, limit: f64) -> f64 {
        let least = limit * (1.0 + MARGIN);
        (least / self.unit(least)).ceil() * self.unit(least)
    }

    /// What counts as round near `size`: a tile, or else 1, 2 or 5 times a power of ten.
    fn unit(&self, size: f64) -> f64 {
        if (1.0..=size / LEAST_TILES).contains(&self.abilities.tile) {
            return self.abilities.tile;
        }
        let most = ROUNDING * size;
        let power = 10_f64.powf(most.log10().floor());
        [5.0 * power, 2.0 * power].into_iter().find(|&unit| unit <= most).unwrap_or(power)
    }

    fn solid(&mut self, area: Rect) {
        self.add(area, false);
    }

    fn add(&mut self, area: Rect, is_one_way: bool) {
        let Rect { left, bottom, .. } = area;
        let size = format!("width = {:?}, height = {:?}", area.width(), area.height());
        _ = writeln!(self.boxes, "{{ x = {left:?}, y = {bottom:?}, {size}, oneWay = {is_one_way} }},");
    }

    fn sign(&mut self, x: f64, y: f64, name: &'static str, pixels: Option<f64>) {
        self.signs.push(Sign { at: DVec2::new(x, y), name, pixels });
    }
}

/// Smallest first, and each once.
fn in_order(mut sizes: Vec<f64>) -> Vec<f64> {
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    sizes
}
