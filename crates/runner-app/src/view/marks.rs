//! Marks over the world: arcs and trails, and where the player's figure is.

use glam::{DVec2, Vec2};
use runner_core::check::Sample;
use runner_core::{Key, Rect, State, World};

use super::Lens;
use super::palette::{INK, faded, state_color};
use crate::picture::{Area, Color, Picture, SCREEN};

const DOT_SPACING: f32 = 13.0;
const STROKE_LENGTH: f32 = 7.0;
const DASH_SHARE: f32 = 0.6;
/// The figure's limbs and sword reach past its collision box by about this share of its width.
const FIGURE_OVERHANG: f64 = 0.25;

/// How a path is drawn.
#[derive(Debug, Clone, Copy)]
pub enum Pen {
    /// Bold, in the colour of each state.
    ByState,
    Bold(Color),
    Thin(Color),
    Dashed(Color),
    Dotted(Color),
}

/// Where a position of the player's is marked: at the middle of its feet.
pub fn feet(lens: &Lens, world: &World, position: DVec2) -> Vec2 {
    lens.point(position + DVec2::X * world.player().size.x / 2.0)
}

/// What the player's figure covers at `position`.
pub fn figure_at(lens: &Lens, world: &World, position: DVec2) -> Area {
    let size = world.player().size;
    lens.area(&Rect::new(position.x, position.y, size.x, size.y).grown(FIGURE_OVERHANG * size.x))
}

/// What the player's figure may cover now. It is drawn up to a tick behind its place in the world.
pub fn figure(lens: &Lens, world: &World) -> Area {
    let player = world.player();
    let earlier = player.position - player.velocity / world.setup().tuning()[Key::TickRate];
    let since = player.area().union(&Rect::new(earlier.x, earlier.y, player.size.x, player.size.y));
    lens.area(&since.grown(FIGURE_OVERHANG * player.size.x))
}

pub fn path(
    picture: &mut Picture,
    lens: &Lens,
    world: &World,
    samples: impl IntoIterator<Item = (DVec2, State)>,
    pen: Pen,
) {
    let spacing = if matches!(pen, Pen::Dotted(_) | Pen::Dashed(_)) { DOT_SPACING } else { STROKE_LENGTH };
    let mut points = samples.into_iter().map(|(position, state)| (feet(lens, world, position), state)).peekable();
    let Some(&(mut from, _)) = points.peek() else { return };
    let mut strokes = Vec::new();
    while let Some((to, state)) = points.next() {
        let ends_its_state = points.peek().is_none_or(|&(_, next)| next != state);
        if from.distance(to) >= spacing || ends_its_state {
            if SCREEN.contains(from) || SCREEN.contains(to) {
                strokes.push((from, to, state));
            }
            from = to;
        }
    }
    if matches!(pen, Pen::Dashed(_)) {
        for (from, to, _) in &mut strokes {
            *to = from.lerp(*to, DASH_SHARE);
        }
    }
    if matches!(pen, Pen::ByState | Pen::Bold(_) | Pen::Dashed(_)) {
        for &(from, to, _) in &strokes {
            picture.line(from, to, 7.5, INK);
        }
    }
    for (from, to, state) in strokes {
        match pen {
            Pen::ByState => picture.capsule(from, to, 4.0, state_color(state)),
            Pen::Bold(color) => picture.capsule(from, to, 4.0, color),
            Pen::Thin(color) => picture.line(from, to, 2.5, color),
            Pen::Dashed(color) => picture.line(from, to, 4.0, color),
            Pen::Dotted(color) => {
                picture.disc(to, 4.8, faded(INK, color.a));
                picture.disc(to, 3.2, color);
            }
        }
    }
}

pub fn points<'a>(samples: impl IntoIterator<Item = &'a Sample>) -> impl Iterator<Item = (DVec2, State)> {
    samples.into_iter().map(|sample| (sample.position, sample.state))
}
