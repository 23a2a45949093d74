//! A rough time to the goal from everywhere in a level, which goes round walls and climbs only where a player might.
//!
//! It only orders a search, so a mistake in it costs time and loses no route.

use std::task::Poll;

use glam::DVec2;

use super::frontier::Frontier;
use crate::check::slice::Slice;
use crate::level::{Level, Material, Piece};
use crate::rect::Rect;
use crate::world::World;

/// A larger level gets larger cells.
const MOST_CELLS: f64 = 40_000.0;
/// Going up, or across, where nothing below could have sent the player takes this many times as long.
const COST_OF_FLYING_UP: f64 = 30.0;
const COST_OF_FLYING_ACROSS: f64 = 4.0;
/// Times are whole numbers of these.
const STEPS_A_TICK: f64 = 16.0;
const UNREACHED: u32 = u32::MAX;
/// A cell's looks at the level, five at most, take no longer than about this many ticks.
const TICKS_TO_SETTLE: usize = 100;

#[derive(Debug)]
pub(super) struct Chart {
    /// The bottom-left corner of the first cell. Cells hold the middle of the player.
    origin: DVec2,
    cell_size: f64,
    columns: u32,
    rows: u32,
    /// For each cell, row by row.
    steps: Vec<u32>,
    /// Cells whose neighbours have yet to be looked at, each with its time when it was put here.
    waiting: Frontier<(u32, u32)>,
    /// The longest time so far.
    furthest: u32,
    ticks_a_pixel: DVec2,
    /// How far across, and how high, jumps can take the player from a foothold.
    leap: DVec2,
    highest_bounce: f64,
    half_player: DVec2,
}

impl Chart {
    pub fn new(start: &World, goal: &Rect) -> Option<Self> {
        let level = start.setup().level()?;
        let physics = start.physics();
        let full_jump = physics.highest_arc();
        let jumps = f64::from(physics.most_jumps());
        let leap = jumps * DVec2::new(physics.foot.highest_speed() * full_jump.apex_ticks, full_jump.peak);
        let highest_bounce = level.pieces().iter().filter_map(Piece::bounce_height).fold(0.0, f64::max);

        let bounds = Rect { left: 0.0, top: level.bounds().top + 2.0 * physics.size.y, ..level.bounds() };
        let size = DVec2::new(bounds.width().max(physics.size.x), bounds.height());
        let cell_size = physics.size.x.max((size.x * size.y / MOST_CELLS).sqrt()).max(size.max_element() / MOST_CELLS);
        let [columns, rows] = (size / cell_size).floor().to_array().map(|count| count as u32 + 1);
        let mut chart = Self {
            origin: DVec2::new(bounds.left, bounds.bottom),
            cell_size,
            columns,
            rows,
            steps: vec![UNREACHED; (columns * rows) as usize],
            waiting: Frontier::new(),
            furthest: 0,
            ticks_a_pixel: 1.0 / DVec2::new(physics.foot.highest_top_speed(), full_jump.peak / full_jump.apex_ticks),
            leap: if physics.wall.can_jump() { leap.with_y(size.y) } else { leap },
            highest_bounce,
            half_player: physics.size / 2.0,
        };
        let [first, last] =
            [DVec2::new(goal.left, goal.bottom), DVec2::new(goal.right, goal.top)].map(|at| chart.cell_at(at));
        for row in first / columns..=last / columns {
            for column in first % columns..=last % columns {
                chart.reach(row * columns + column, 0);
            }
        }
        Some(chart)
    }

    /// Works outward from the goal, until every cell that leads there has its time.
    pub fn advance(&mut self, level: &Level, slice: &mut Slice) -> Poll<()> {
        while slice.has_room() {
            let Some((cell, steps)) = self.waiting.pop() else { return Poll::Ready(()) };
            if steps == self.steps[cell as usize] {
                self.furthest = steps;
                self.settle(cell, level);
                slice.spend(TICKS_TO_SETTLE);
            }
        }
        Poll::Pending
    }

    /// From the player's `position`. A cell that is cut off takes the time of the best beside it, since the player may
    /// be across a wall from its middle.
    pub fn ticks_left(&self, position: DVec2) -> f64 {
        let middle = position + self.half_player;
        let cell = self.cell_at(middle);
        let steps = match self.steps[cell as usize] {
            UNREACHED => self.neighbours(cell).map(|other| self.steps[other as usize]).fold(self.furthest, u32::min),
            steps => steps,
        };
        f64::from(steps) / STEPS_A_TICK
    }

    /// Gives a time to each neighbour from which the player could come into `cell`.
    fn settle(&mut self, cell: u32, level: &Level) {
        let to = self.middle_of(cell);
        let mut is_within_a_leap = None;
        for neighbour in self.neighbours(cell) {
            let from = self.middle_of(neighbour);
            let ticks = (to - from).abs().dot(self.ticks_a_pixel);
            let steps_at = |cost: f64| self.steps[cell as usize].saturating_add((cost * ticks * STEPS_A_TICK) as u32);
            // Looking at the level is the slow part, and most neighbours have as good a time already.
            if steps_at(1.0) >= self.steps[neighbour as usize] {
                continue;
            }
            // A line along the seam between two boxes touches both.
            if level.any_piece_touching(&Rect::between(from, to), &[Material::Solid], |_| true) {
                continue;
            }
            let cost = if to.y < from.y || *is_within_a_leap.get_or_insert_with(|| self.is_within_a_leap(to, level)) {
                1.0
            } else if to.y > from.y {
                COST_OF_FLYING_UP
            } else {
                COST_OF_FLYING_ACROSS
            };
            self.reach(neighbour, steps_at(cost));
        }
    }

    fn reach(&mut self, cell: u32, steps: u32) {
        if steps < self.steps[cell as usize] {
            self.steps[cell as usize] = steps;
            self.waiting.push(steps.into(), (cell, steps));
        }
    }

    /// Whether anything below could send the middle of the player as high as `place`, walls and ceilings aside.
    fn is_within_a_leap(&self, place: DVec2, level: &Level) -> bool {
        let feet = place.y - self.half_player.y;
        let under = |depth: f64| Rect {
            left: place.x - self.leap.x,
            right: place.x + self.leap.x,
            bottom: feet - depth,
            top: feet + self.cell_size,
        };
        let is_a_foothold = |piece: &Piece| {
            let only_its_top_holds = piece.material.is_box() && piece.patrol().is_none();
            !only_its_top_holds || piece.area.top <= feet + self.cell_size
        };
        let footholds = [Material::Solid, Material::OneWay, Material::Slope, Material::Ladder];
        let throws_it_there = |piece: &Piece| piece.area.top + piece.bounce_height().unwrap_or(0.0) >= feet;
        level.any_piece_touching(&under(self.leap.y), &footholds, is_a_foothold)
            || level.any_piece_touching(&under(self.highest_bounce), &[Material::Spring], throws_it_there)
    }

    /// The nearest, for a place outside the level.
    fn cell_at(&self, place: DVec2) -> u32 {
        let cells = (place - self.origin) / self.cell_size;
        (cells.y as u32).min(self.rows - 1) * self.columns + (cells.x as u32).min(self.columns - 1)
    }

    fn middle_of(&self, cell: u32) -> DVec2 {
        self.origin + (DVec2::new((cell % self.columns).into(), (cell / self.columns).into()) + 0.5) * self.cell_size
    }

    fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> + use<> {
        let column = cell % self.columns;
        let row = cell / self.columns;
        [
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then(|| cell + 1),
            (row > 0).then(|| cell - self.columns),
            (row + 1 < self.rows).then(|| cell + self.columns),
        ]
        .into_iter()
        .flatten()
    }
}
