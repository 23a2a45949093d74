//! Marks over the world: arcs, trails, boxes and windows.

use glam::{DVec2, Vec2, vec2};
use runner_core::check::Sample;
use runner_core::{Key, ObstacleKind, Rect, Section, State, Target, World};

use super::Lens;
use super::cards::PANEL;
use super::level::Shape;
use super::palette::{CREAM, GOLD, INK, MIST, SCARF, faded, state_color};
use crate::picture::{Area, Color, Font, Picture, SCREEN, Style};

const BOX_LINE: f32 = 2.0;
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

pub const TAG_HEIGHT: f32 = 30.0;
pub const TAG_TYPE_SIZE: f32 = 23.0;
pub const HANDLE_RADIUS: f32 = 13.0;

fn tag_style(color: Color) -> Style {
    Style::new(Font::Bold, TAG_TYPE_SIZE, color)
}

/// The plate of a [`tag`], kept inside the picture.
pub fn tag_area(picture: &Picture, text: &str, at: Vec2, anchor: f32) -> Area {
    let size = vec2(tag_style(CREAM).width(text) + 16.0, TAG_HEIGHT - 2.0);
    let corner = (at - size * vec2(anchor, 0.5)).min(picture.area().size() - size).max(Vec2::ZERO);
    Area::new(corner.x, corner.y, size.x, size.y)
}

/// Text on a plate. `anchor` is 0 to put its left end at `at`, and 1 for its right.
pub fn tag(picture: &mut Picture, text: &str, at: Vec2, anchor: f32, color: Color) {
    let plate = tag_area(picture, text, at, anchor);
    picture.rounded(plate, 6.0, PANEL);
    picture.text(text, vec2(plate.x + 8.0, plate.y + 2.5), tag_style(color));
}

/// A [`tag`] that starts at the first of `places` where it is off `kept_clear`, if there is one.
pub fn tag_clear_of(picture: &mut Picture, kept_clear: Area, text: &str, places: &[Vec2], color: Color) {
    if let Some(&at) = places.iter().find(|&&at| !tag_area(picture, text, at, 0.0).overlaps(&kept_clear)) {
        tag(picture, text, at, 0.0, color);
    }
}

pub fn handle(picture: &mut Picture, at: Vec2) {
    for (radius, color) in [(HANDLE_RADIUS, INK), (10.5, CREAM), (5.0, INK)] {
        picture.disc(at, radius, color);
    }
}

/// Each true shape at the last tick. A moving one also has its path, and its place at each end of that.
pub fn collision_boxes(picture: &mut Picture, lens: &Lens, world: &World) {
    let x = world.player().position.x;
    let platforms = world.sections().map(|section| Rect {
        left: section.platform.left,
        right: section.platform.right,
        bottom: -1000.0,
        top: section.top_at(x),
    });
    let features = world.features().filter(|feature| matches!(feature.target, Target::Hazard | Target::Number(_)));
    let obstacles =
        world.sections().flat_map(Section::obstacles).filter(|obstacle| obstacle.kind != ObstacleKind::SinkingRoof);
    let obstacles = obstacles.flat_map(|obstacle| obstacle.spikes().iter().copied().chain([obstacle.area_at(x)]));
    for rect in platforms.chain(features.map(|feature| feature.area)).chain(obstacles) {
        outline(picture, lens, &rect, SCARF);
    }
    for piece in world.pieces_in(&lens.view).filter(|piece| !world.has_taken(piece)) {
        let now = piece.area_at(world.seconds());
        if let Some(far_end) = piece.far_end() {
            let ends = [piece.area, far_end];
            let [from, to] = ends.map(|end| lens.point(end.center()));
            picture.line(from, to, BOX_LINE, faded(SCARF, 0.5));
            for end in ends {
                outline(picture, lens, &end, faded(SCARF, 0.25));
            }
        }
        if piece.rises().is_some() {
            let corners = Shape { rect: now, rises: piece.rises() }.within(&lens.surroundings());
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                picture.line(lens.point(from), lens.point(to), BOX_LINE, SCARF);
            }
        } else {
            outline(picture, lens, &now, SCARF);
        }
    }
    outline(picture, lens, &world.player().area(), SCARF);
}

pub fn outline(picture: &mut Picture, lens: &Lens, rect: &Rect, color: Color) {
    let Area { x, y, w, h } = lens.area(rect);
    for edge in [
        Area::new(x, y, w, BOX_LINE),
        Area::new(x, y + h - BOX_LINE, w, BOX_LINE),
        Area::new(x, y, BOX_LINE, h),
        Area::new(x + w - BOX_LINE, y, BOX_LINE, h),
    ] {
        picture.rect(edge, color);
    }
}

/// A band on the roof where a press works, for each window.
pub fn windows(picture: &mut Picture, lens: &Lens, world: &World) {
    let rate = world.setup().tuning()[Key::TickRate];
    for section in world.sections() {
        let roof = section.top_at(world.player().position.x);
        let on_the_roof = section.features.iter().map(|feature| (feature, roof));
        // A high road's first jump shares the window of the fork.
        let up_high = section.high_road().iter().skip(1).map(|feature| (feature, feature.area.bottom));
        for (feature, top) in on_the_roof.chain(up_high) {
            let Some(window) = feature.window else { continue };
            let [from, to] = [window.first_tick, window.last_tick]
                .map(|tick| feet(lens, world, DVec2::new(world.setup().x_after(tick).unwrap_or(0.0), top)));
            picture.rect(
                Area::new(from.x, from.y, to.x - from.x, 14.0),
                if feature.target.is_demanded() { GOLD } else { MIST },
            );
            if feature.target.is_demanded() && SCREEN.contains(from) {
                let hold = if window.hold_ticks == 0 {
                    "tap".to_owned()
                } else {
                    format!("hold {:.2} s", window.hold_ticks as f64 / rate)
                };
                tag_clear_of(picture, figure(lens, world), &hold, &[from + vec2(0.0, 34.0)], GOLD);
            }
        }
    }
}
