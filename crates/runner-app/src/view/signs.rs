//! Words about a run as it goes: the ghost's name, the flag at the best distance, a close call, and what lies ahead.
//!
//! They are in the overlay's units, so they can be read however small the view is.

use glam::{DVec2, Vec2, vec2};
use runner_core::{Obstacle, ObstacleKind, Outcome, Rect, Section, Tally, VIEW, World};

use super::cards::{PANEL, shadowed};
use super::palette::{CREAM, GLASS, GOLD, INK, MIST, SCARF, faded};
use super::{Scene, marks, score};
use crate::layout::{Form, Layout};
use crate::picture::{Area, Color, Font, Picture, SCREEN, Style};

const SMALL: Style = Style::new(Font::Bold, 19.0, CREAM);
const HEADING: Style = Style::new(Font::Bold, 38.0, CREAM);
const DETAIL: Style = Style::new(Font::Bold, 24.0, CREAM);
/// In art pixels.
const FLAG_HEIGHT: f64 = 170.0;
const CLOSE_CALL_SECONDS: f64 = 0.9;
const GHOST_NAMED_SECONDS: f64 = 2.5;
const DISTRICT_SECONDS: f64 = 2.0;
/// A new obstacle is named from this many widths of the view ahead.
const WARNING_VIEWS: f64 = 1.3;

/// Two lines across the sky.
pub struct Banner {
    pub heading: String,
    pub detail: String,
    pub color: Color,
}

impl Banner {
    /// For the first of a kind, once it is the next thing ahead.
    pub fn of_a_new_obstacle(world: &World) -> Option<Self> {
        let player = world.player();
        let ahead = WARNING_VIEWS * VIEW.x * world.setup().tuning().view_scale();
        let is_near = |obstacle: &&Obstacle| {
            let until = match obstacle.kind {
                // The words would hide the wall over its window.
                ObstacleKind::Hall => obstacle.area.left - 0.4 * ahead,
                ObstacleKind::SinkingRoof => obstacle.area.right,
                _ => obstacle.area.center().x,
            };
            obstacle.is_first && (obstacle.area.left - ahead..until).contains(&player.position.x)
        };
        let Obstacle { kind, area, .. } = world.sections().flat_map(Section::obstacles).find(is_near)?;
        // "Stay down" would be fatal advice with a gap still to jump.
        let mut earlier =
            world.features().filter(|feature| feature.area.right < area.left).filter_map(|feature| feature.window);
        if earlier.any(|window| world.tick() <= window.last_tick) {
            return None;
        }
        Some(Self { heading: kind.title().to_owned(), detail: kind.lesson().to_owned(), color: GOLD })
    }

    /// For the district whose gate is just behind.
    pub fn of_a_new_district(world: &World) -> Option<Self> {
        let tally = world.tally()?;
        let player = world.player();
        let is_new = player.position.x - tally.crossing()?.x < DISTRICT_SECONDS * player.velocity.x;
        let detail = format!("district {}", tally.gates() + 1);
        tally.district().filter(|_| is_new).map(|district| Self {
            heading: district.title().to_owned(),
            detail,
            color: CREAM,
        })
    }

    /// At the top of the view, or on a tall screen under it.
    pub fn draw(&self, picture: &mut Picture, layout: &Layout) {
        const PADDING: Vec2 = vec2(18.0, 8.0);
        let heading =
            Style { color: self.color, size: if layout.form == Form::Framed { HEADING.size } else { 28.0 }, ..HEADING };
        let width = heading.width(&self.heading).max(DETAIL.width(&self.detail));
        let size = vec2(width, heading.size + DETAIL.size + 2.0) + 2.0 * PADDING;
        let top = if layout.form == Form::Tall { layout.view_in_overlay().bottom() + 14.0 } else { 10.0 };
        let plate = Area::at(vec2(picture.area().center().x - size.x / 2.0, top), size);
        picture.rounded(plate, 14.0, faded(PANEL, 0.85));
        let first_line = vec2(plate.center().x, top + PADDING.y);
        picture.text(&self.heading, first_line, heading.centered());
        picture.text(&self.detail, first_line + Vec2::Y * (heading.size + 2.0), DETAIL.centered());
    }
}

/// `foot` is the middle of its lower edge.
fn plate(picture: &mut Picture, text: &str, foot: Vec2, color: Color) {
    let size = vec2(SMALL.width(text) + 14.0, SMALL.size + 5.0);
    let area = Area::at(foot - size * vec2(0.5, 1.0), size);
    picture.rounded(area, 7.0, faded(PANEL, 0.85 * color.a));
    picture.text(text, vec2(foot.x, area.y + 2.5), Style { color, ..SMALL.centered() });
}

/// Over the ghost's head, and behind the player's where the two are together.
pub fn name_ghost(picture: &mut Picture, layout: &Layout, scene: &Scene, ghost: &World, name: &str) {
    let [player, position] = scene.positions();
    let size = ghost.player().size;
    let head = marks::feet(scene.lens(), ghost, position + DVec2::Y * 1.1 * size.y);
    if !SCREEN.contains(head) {
        return;
    }
    let apart = ((position - player) / size.y).length().min(1.0) as f32;
    // While the two are as one, it would seem to name the player.
    let opacity = if ghost.seconds() < GHOST_NAMED_SECONDS { 1.0 } else { apart };
    let color = faded(GLASS, opacity);
    let tip = layout.in_overlay(head);
    let foot = tip - vec2(0.5 * SMALL.width(name) + 12.0, 8.0);
    picture.line(tip, tip - vec2(9.0, 10.0), 2.0, color);
    plate(picture, name, foot, color);
}

/// In the view: a flag at `best` pixels along a course, on the roof there or on a pole in the gap.
pub fn flag(picture: &mut Picture, scene: &Scene, world: &World, best: f64) {
    let Some((foot, top)) = flagpole(scene, world, best) else { return };
    let is_stark = scene.looks().is_stark;
    picture.line(foot, top, 7.0, faded(INK, 0.5));
    picture.line(foot, top, 3.0, if is_stark { faded(MIST, 0.5) } else { CREAM });
    let cloth = [top, top + vec2(62.0, 19.0), top + vec2(0.0, 38.0)];
    picture.polygon(&[cloth[0] - 3.0, cloth[1] + 7.0 * Vec2::X, cloth[2] + vec2(-3.0, 3.0)], INK);
    picture.polygon(&cloth, SCARF);
}

pub fn name_flag(picture: &mut Picture, layout: &Layout, scene: &Scene, world: &World, best: f64, name: &str) {
    if let Some((_, top)) = flagpole(scene, world, best) {
        plate(
            picture,
            &format!("{name} {}", score::of_mode(world.setup(), best)),
            layout.in_overlay(top) - 6.0 * Vec2::Y,
            SCARF,
        );
    }
}

/// Its two ends in the view, if it is there.
fn flagpole(scene: &Scene, world: &World, best: f64) -> Option<(Vec2, Vec2)> {
    let lens = scene.lens();
    let [player, _] = scene.positions();
    let section = world.sections().filter(|section| section.platform.left <= best).last()?;
    let roof = section.top_at(player.x);
    let bottom = if best <= section.platform.right { roof } else { lens.view.bottom };
    let top = roof + FLAG_HEIGHT * world.setup().tuning().view_scale();
    let [foot, head] = [bottom, top].map(|y| lens.point(DVec2::new(best, y)));
    lens.sees(&Rect { left: best, right: best, bottom, top }).then_some((foot, head))
}

/// Behind the player, where it hides nothing that is to come.
pub fn close_call(picture: &mut Picture, layout: &Layout, scene: &Scene, world: &World) {
    let Some(seconds) = scene.seconds_since_close_call(world).filter(|&seconds| seconds < CLOSE_CALL_SECONDS) else {
        return;
    };
    let Some(multiplier) = world.tally().map(Tally::multiplier).filter(|_| world.outcome() == Outcome::Running) else {
        return;
    };
    let age = (seconds / CLOSE_CALL_SECONDS) as f32;
    let rise = if scene.looks().is_calm { 0.0 } else { 14.0 * age };
    let text = format!("Close! ×{multiplier}");
    let [player, _] = scene.positions();
    let mut at = layout.in_overlay(marks::feet(scene.lens(), world, player)) + vec2(-14.0, 16.0 - rise);
    at.x = at.x.max(DETAIL.width(&text) + 4.0);
    shadowed(picture, &text, at, Style { color: faded(SCARF, (3.0 * (1.0 - age)).min(1.0)), ..DETAIL.right() });
}
