//! What the rules see: collision boxes, and the windows of a course.

use glam::{DVec2, vec2};
use runner_core::{Key, ObstacleKind, Rect, Section, Target, World};

use super::Lens;
use super::level::Shape;
use super::marks::{feet, figure};
use super::palette::{GOLD, MIST, SCARF, faded};
use super::tags::tag_clear_of;
use crate::picture::{Area, Color, Picture, SCREEN};

const BOX_LINE: f32 = 2.0;
/// A platform's box goes down to here, which is under any view.
const FAR_BELOW: f64 = -1000.0;

/// Each true shape at the last tick. A moving one also has its path, and its place at each end of that.
pub fn collision_boxes(picture: &mut Picture, lens: &Lens, world: &World) {
    let x = world.player().position.x;
    let platforms = world.sections().map(|section| Rect {
        left: section.platform.left,
        right: section.platform.right,
        bottom: FAR_BELOW,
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
