//! The figures at the top of the screen.

use glam::{Vec2, vec2};
use runner_core::{Key, Material, Medals, Tally, World};

use super::cards::shadowed;
use super::clearance::Clearance;
use super::ninja::fuel_share;
use super::palette::{CREAM, GOLD, INK, SCARF, TILE, faded};
use super::{icons, question, score};
use crate::layout::Layout;
use crate::picture::{Area, Font, Picture, Style};

const MARGIN: f32 = 28.0;
/// The top of the screen that the figures in its corners take.
const FIGURES_HEIGHT: f32 = 100.0;
/// Under the time, each of the fuel and the prizes takes a row of this height.
const FIRST_ROW: f32 = 73.0;
const ROW_HEIGHT: f32 = 30.0;
const ICON_RADIUS: f32 = 10.0;
const PLATE_PADDING: f32 = 4.0;
const BIG: Style = Style::new(Font::Bold, 52.0, CREAM);
const SMALL: Style = Style::new(Font::Bold, 20.0, CREAM);
/// A level's name is cut to this width.
const NAME_WIDTH: f32 = 320.0;

/// In the overlay's units.
pub fn pause_button(layout: &Layout) -> Area {
    let sign = pause_sign(layout.overlay.area());
    if layout.is_for_fingers() { sign.grown(14.0) } else { sign }
}

/// The y under which the view is clear of the figures, in its own units. In a small window they take more of it.
pub fn bottom_in_view(layout: &Layout, world: &World) -> f32 {
    let has_prizes =
        world.setup().level().is_some_and(|level| level.count(Material::Coin) > 0 || level.medals().is_some())
            || world.tally().is_some();
    let height = FIGURES_HEIGHT + if has_prizes { ROW_HEIGHT } else { 0.0 };
    layout.view.to_units(layout.overlay.to_window(vec2(0.0, height))).y.max(height)
}

fn pause_sign(screen: Area) -> Area {
    Area::new(screen.right() - 58.0, 12.0, 44.0, 40.0)
}

/// `notes` go in the corner, under what the world itself has to say. `medals` are those that this run can earn.
/// `typed` is what stands in a sum's blank, and with none the sum is hidden.
pub fn draw(
    picture: &mut Picture,
    layout: &Layout,
    clearance: &mut Clearance,
    world: &World,
    medals: Option<Medals>,
    notes: &[String],
    typed: Option<&str>,
) {
    if let Some((asked, typed)) = world.quiz().and_then(|quiz| quiz.question()).zip(typed) {
        // Within the view it is sure to be clear of the numbers. A tall screen has room for it larger, above the view.
        let above = layout.view_in_overlay().y - question::HEIGHT - 8.0;
        let (viewport, top) = if above >= FIGURES_HEIGHT { (layout.overlay, above) } else { (layout.view, 12.0) };
        picture.enter(viewport);
        clearance
            .reserve(picture, |picture| question::draw(picture, world, asked, typed, vec2(viewport.size.x / 2.0, top)));
    }
    picture.enter(layout.overlay);
    clearance.reserve(picture, |picture| left_corner(picture, world, medals));
    clearance.fade(picture, |picture| right_corner(picture, world, notes));
}

/// The lives, time or distance, the fuel, and the prizes.
fn left_corner(picture: &mut Picture, world: &World, medals: Option<Medals>) {
    if let Some(quiz) = world.quiz() {
        return question::standing(picture, world, quiz, MARGIN);
    }
    if world.setup().level().is_some() {
        shadowed(picture, &format!("{:.1} s", world.seconds()), vec2(MARGIN, 16.0), BIG);
    } else {
        shadowed(picture, &score::of_mode(world.setup(), world.player().position.x), vec2(MARGIN, 16.0), BIG);
    }
    let mut top = FIRST_ROW;
    if world.setup().tuning()[Key::Fuel] > 0.0 {
        fuel_gauge(picture, fuel_share(world));
        top += ROW_HEIGHT;
    }
    match world.tally() {
        Some(tally) => takings(picture, tally, top),
        None => prizes(picture, world, medals, top),
    }
}

/// The coins and the bonus of an endless run, and the multiplier with the time that it has left.
fn takings(picture: &mut Picture, tally: &Tally, top: f32) {
    let coins = plate(picture, vec2(MARGIN, top), &tally.coins().to_string());
    icons::coin(picture, icon_on(coins), ICON_RADIUS);
    picture.text(tally.coins().to_string(), words_on(coins), SMALL);

    let bonus = plate(picture, vec2(coins.right() + 2.0 * PLATE_PADDING, top), &tally.bonus().to_string());
    picture.text("★", icon_on(bonus) - Vec2::Y * SMALL.size / 2.0, Style { color: GOLD, ..SMALL.centered() });
    picture.text(tally.bonus().to_string(), words_on(bonus), SMALL);

    if tally.multiplier() > 1 {
        let meter = Area { x: bonus.right() + PLATE_PADDING, w: 52.0, ..bonus };
        picture.rounded(meter, meter.h / 2.0, faded(INK, 0.85));
        let time_left = (meter.w - 20.0) * tally.multiplier_time_left() as f32;
        picture.rect(Area::new(meter.x + 10.0, meter.bottom() - 4.0, time_left, 3.0), SCARF);
        let style = Style { color: SCARF, ..SMALL.centered() };
        picture.text(format!("×{}", tally.multiplier()), vec2(meter.center().x, top - 1.0), style);
    }
}

/// The coins, and the best medal that is still in reach, with its time.
fn prizes(picture: &mut Picture, world: &World, medals: Option<Medals>, top: f32) {
    let mut left = MARGIN;
    let total = world.setup().level().map_or(0, |level| level.count(Material::Coin));
    if total > 0 {
        let color = if world.coins() == total { GOLD } else { CREAM };
        // Room for the widest count, so that the medal stays put.
        let plate = plate(picture, vec2(left, top), &format!("{total} / {total}"));
        icons::coin(picture, icon_on(plate), ICON_RADIUS);
        picture.text(format!("{} / {total}", world.coins()), words_on(plate), Style { color, ..SMALL });
        left = plate.right() + 3.0 * PLATE_PADDING;
    }
    if let Some(medals) = medals
        && let Some(medal) = medals.earned(world.seconds())
    {
        let time = format!("{} s", medals.seconds(medal));
        let plate = plate(picture, vec2(left, top), &time);
        icons::medal(picture, icon_on(plate), 1.2 * ICON_RADIUS, medal);
        picture.text(time, words_on(plate), SMALL);
    }
}

/// A dark ground for an icon and `words`, since a ladder or a coin may pass behind them. `at` is its content's corner.
fn plate(picture: &mut Picture, at: Vec2, words: &str) -> Area {
    let width = 2.0 * ICON_RADIUS + 3.0 * PLATE_PADDING + SMALL.width(words);
    let area = Area::at(at, vec2(width, SMALL.size)).grown(PLATE_PADDING);
    picture.rounded(area, area.h / 2.0, faded(INK, 0.85));
    area
}

fn icon_on(plate: Area) -> Vec2 {
    vec2(plate.x + PLATE_PADDING + ICON_RADIUS, plate.center().y)
}

fn words_on(plate: Area) -> Vec2 {
    icon_on(plate) + vec2(ICON_RADIUS + 2.0 * PLATE_PADDING, -SMALL.size / 2.0)
}

fn right_corner(picture: &mut Picture, world: &World, notes: &[String]) {
    let button = pause_sign(picture.area());
    let name_width = NAME_WIDTH.min(0.45 * picture.area().w);
    for (row, line) in facts(world, name_width).iter().chain(notes).enumerate() {
        shadowed(picture, line, vec2(button.x - 8.0, 21.0 + 25.0 * row as f32), SMALL.right());
    }
    for across in [12.0, 25.0] {
        picture.rounded(Area::new(button.x + across, button.y + 9.0, 7.0, 22.0), 2.0, faded(CREAM, 0.7));
    }
}

fn fuel_gauge(picture: &mut Picture, share: f32) {
    shadowed(picture, "FUEL", vec2(MARGIN, FIRST_ROW), SMALL);
    picture.rounded(Area::new(MARGIN + 56.0, 77.0, 124.0, 12.0), 6.0, TILE);
    if share > 0.01 {
        picture.rounded(Area::new(MARGIN + 58.0, 79.0, 120.0 * share, 8.0), 4.0, SCARF);
    }
}

/// What is being played, and how far a quiz has got.
fn facts(world: &World, name_width: f32) -> Vec<String> {
    let setup = world.setup();
    let mut lines = Vec::new();
    if let Some(level) = setup.level() {
        lines = SMALL.wrap(level.name(), name_width);
        lines.truncate(1);
    }
    if let Some(seed) = setup.seed().filter(|_| world.quiz().is_none()) {
        lines.push(format!("seed {seed}"));
    }
    if let Some(quiz) = world.quiz() {
        let count = setup.tuning()[Key::Questions];
        let of = if count > 0.0 { format!(" of {count}") } else { String::new() };
        lines.push(format!("question {}{of}", quiz.asked().max(1)));
    }
    lines
}
