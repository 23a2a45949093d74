//! Looks for a route through a level, breadth first, on the real step.

use std::collections::VecDeque;
use std::fmt;

use glam::DVec2;
use rustc_hash::FxHashSet;

use crate::limits;
use crate::motion::{Input, State};
use crate::random::scramble;
use crate::rect::Rect;
use crate::replay::Script;
use crate::text::{Problem, Problems, brief};
use crate::tuning::Key;
use crate::world::{Outcome, Setup, World};

/// Places that each pass of a search visits before it gives up, unless told otherwise.
pub const DEFAULT_EFFORT: usize = 12_000_000;
/// On the fine grid, the highest jumps are told apart when their heights differ by this much, in pixels.
const TIGHT: f64 = 0.25;

/// How finely a search looks. States in one cell, in the same part of a jump, count as one place.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// A cell's width and height, in pixels.
    pub cell: DVec2,
    /// The keys may change this often.
    pub ticks: u32,
    is_fine: bool,
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let every = if self.ticks == 1 { "tick".to_owned() } else { format!("{} ticks", self.ticks) };
        write!(f, "{} × {} px, keys every {every}", brief(self.cell.x), brief(self.cell.y))
    }
}

/// What a search found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    /// These inputs finish the level.
    Route(Script),
    /// It visited every place that can be reached on the fine grid, and none touches the goal.
    NoRoute,
    /// It ran out of effort, or was told to stop, with places left to try.
    GaveUp,
    /// There is nothing to look for.
    NoGoal,
}

/// The result of [`search`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Search {
    /// What it found.
    pub finding: Finding,
    /// The grid of the last pass.
    pub grid: Grid,
    /// Places visited in the last pass.
    pub places: usize,
    /// The player's position nearest to the goal.
    pub nearest: DVec2,
    /// The same, among places where the player stood.
    pub nearest_standing: DVec2,
    /// Squares that together cover every position reached, in rows from the bottom.
    pub reached: Vec<Rect>,
}

impl Search {
    /// Whether the level can be finished; `None` if the search cannot say.
    pub fn winnable(&self) -> Option<bool> {
        match self.finding {
            Finding::Route(_) => Some(true),
            Finding::NoRoute => Some(false),
            Finding::GaveUp | Finding::NoGoal => None,
        }
    }
}

/// Searches the level of `setup` on a coarse grid and, if that finds no route, on a fine one.
///
/// Each pass visits at most `effort` places. `keep_going` is asked now and then, so that another thread can cancel.
pub fn search(setup: &Setup, effort: usize, mut keep_going: impl FnMut() -> bool) -> Result<Search, Problems> {
    let start = World::new(setup.clone())?;
    let (tuning, position) = (setup.tuning(), start.body().position);
    let grid = |is_fine: bool, choices_a_second: f64, cell: DVec2| {
        let ticks = (tuning[Key::TickRate] / choices_a_second).round().max(1.0);
        // No wider than one choice's walk, or walking would count as standing still.
        let walk = tuning[Key::WalkSpeed] * ticks / tuning[Key::TickRate];
        Grid {
            cell: DVec2::new(cell.x.min(walk), cell.y * (tuning[Key::FullJumpHeight] / 100.0).min(1.0)),
            ticks: ticks as u32,
            is_fine,
        }
    };
    let grids = [grid(false, 30.0, DVec2::new(10.0, 8.0)), grid(true, 120.0, DVec2::new(2.5, 4.0))];
    let mut result = Search {
        finding: Finding::NoGoal,
        grid: grids[0],
        places: 0,
        nearest: position,
        nearest_standing: position,
        reached: Vec::new(),
    };
    let Some((goal, bounds)) = setup.level().and_then(|level| Some((level.goal()?, level.bounds()))) else {
        return Ok(result);
    };

    let square = (bounds.width().max(bounds.height()) / 400.0).max(10.0);
    let size = start.physics().size;
    let away = |at: DVec2| {
        (DVec2::new(goal.left, goal.bottom) - size - at)
            .max(at - DVec2::new(goal.right, goal.top))
            .max(DVec2::ZERO)
            .length_squared()
    };
    let (mut squares, mut best) = (FxHashSet::default(), [f64::INFINITY; 2]);
    for grid in grids {
        let note = |world: &World| {
            let at = world.body().position;
            squares.insert((cell(at.y, square), cell(at.x, square)));
            let distance = away(at);
            if distance < best[0] {
                (best[0], result.nearest) = (distance, at);
            }
            if distance < best[1] && world.body().state() == State::Grounded {
                (best[1], result.nearest_standing) = (distance, at);
            }
        };
        let (finding, places) = explore(&start, grid, effort.min(limits::SEARCH_PLACES), note, &mut keep_going);
        (result.finding, result.places, result.grid) = (finding, places, grid);
        if result.finding != Finding::NoRoute {
            break;
        }
    }
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort_unstable();
    result.reached = squares
        .into_iter()
        .map(|(y, x)| Rect::new((x as f64 - 0.5) * square, (y as f64 - 0.5) * square, square, square))
        .collect();
    Ok(result)
}

/// Inputs that finish the level of `setup`, for the bot to play, or why there are none.
pub fn route(setup: &Setup) -> Result<Script, Problems> {
    let fault = match search(setup, DEFAULT_EFFORT, || true)?.finding {
        Finding::Route(script) => return Ok(script),
        Finding::NoGoal => "it has no goal",
        Finding::NoRoute | Finding::GaveUp => "it found no route to the goal",
    };
    let name = setup.level().map_or("", |level| level.name());
    Err(Problem::new(
        name,
        format!("the bot cannot play this level: {fault}"),
        "play it with keys or a script; `verify --level` says more",
    )
    .into())
}

/// The nearest multiple of `size`. The offset makes the cast round the same way on both sides of zero.
fn cell(value: f64, size: f64) -> i64 {
    const OFFSET: i64 = 1 << 40;
    (value / size + (OFFSET as f64 + 0.5)) as i64 - OFFSET
}

fn explore(
    start: &World,
    grid: Grid,
    effort: usize,
    mut note: impl FnMut(&World),
    keep_going: &mut impl FnMut() -> bool,
) -> (Finding, usize) {
    let mut seen = FxHashSet::from_iter([place(start, grid)]);
    // For each place, the place before it and the keys that led from there.
    let mut trail = vec![(0_u32, Input::NONE)];
    let mut frontier = VecDeque::from([start.clone()]);
    let mut index = 0;
    while let Some(from) = frontier.pop_front() {
        if trail.len() > effort || frontier.len() > effort / 32 + 1000 || index % 4096 == 0 && !keep_going() {
            return (Finding::GaveUp, trail.len());
        }
        note(&from);
        for input in choices(&from) {
            let mut world = from.clone();
            held(input, grid).for_each(|input| _ = world.step(input));
            if world.outcome() == Outcome::Finished {
                note(&world);
                trail.push((index, input));
                return (Finding::Route(inputs(&trail, grid, world.tick())), trail.len());
            } else if world.outcome() == Outcome::Running && seen.insert(place(&world, grid)) {
                trail.push((index, input));
                frontier.push_back(world);
            }
        }
        index += 1;
    }
    (Finding::NoRoute, trail.len())
}

/// The keys that could change anything. A press with no jump left would only fill the buffer.
fn choices(world: &World) -> impl Iterator<Item = Input> + use<> {
    let (body, physics) = (world.body(), world.physics());
    let can_jump = body.jumps_left(physics) > 0;
    let jumps = [
        Some(Input::NONE),
        (body.state() == State::Boosting).then_some(Input::JUMP),
        can_jump.then_some(Input::TAP),
        (can_jump && physics.jump.fuel_ticks > 0.0).then_some(Input { tap: true, ..Input::JUMP }),
    ];
    jumps.into_iter().flatten().flat_map(|jump| [jump, Input { right: true, ..jump }, Input { left: true, ..jump }])
}

fn held(input: Input, grid: Grid) -> impl Iterator<Item = Input> {
    (0..grid.ticks).map(move |tick| Input { tap: input.tap && tick == 0, ..input })
}

/// A hash of what makes two states the same place.
fn place(world: &World, grid: Grid) -> u64 {
    let (body, physics, ticks) = (world.body(), world.physics(), f64::from(grid.ticks));
    let (state, y) = (body.state(), body.position.y);
    let is_highest = grid.is_fine && (state == State::Boosting || body.fuel_ticks(&physics.jump) < 1e-6);
    let (height, age) = match state {
        State::Grounded => (cell(y, TIGHT), 0),
        State::Terminal => (cell(y, grid.cell.y.min(physics.jump.terminal_speed * ticks)), 0),
        _ if is_highest => (!cell(body.state_began_at_y(), TIGHT), cell(body.ticks_in_state(), ticks)),
        _ => (cell(body.state_began_at_y(), grid.cell.y), cell(body.ticks_in_state(), ticks)),
    };
    let jump = age << 16 | i64::from(body.jumps_left(physics)) << 8 | state as i64;
    [cell(body.position.x, grid.cell.x), height, jump].into_iter().fold(1, |hash, part| scramble(hash ^ part as u64))
}

/// The inputs that led to the last place of `trail`, up to `ticks`.
fn inputs(trail: &[(u32, Input)], grid: Grid, ticks: u64) -> Script {
    let mut choices = Vec::new();
    let mut index = trail.len() - 1;
    while index > 0 {
        choices.push(trail[index].1);
        index = trail[index].0 as usize;
    }
    choices.into_iter().rev().flat_map(|input| held(input, grid)).take(ticks as usize).collect()
}
