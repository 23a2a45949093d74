//! The way through a level, coloured by each move's window, with its traps. Or where that way breaks off.

use glam::{DVec2, Vec2, vec2};
use runner_core::check::{Leeway, Move, window_in_words};
use runner_core::{Rect, World};

use crate::lab::solver::{Verdict, Won};
use crate::picture::{Area, Color, Picture, SCREEN};
use crate::view::marks::{self, Pen};
use crate::view::palette::{CREAM, CRYSTALS, DANGER, FLAME, LIME, MIST, faded};
use crate::view::tags::{self, TAG_HEIGHT};
use crate::view::{Lens, boxes};

const TRAP_LINE: f32 = 6.0;
pub const TRAP_COLOR: Color = CRYSTALS[1];

pub fn color_of(leeway: Leeway) -> Color {
    match leeway {
        Leeway::Harsh => DANGER,
        Leeway::Tight => FLAME,
        Leeway::Fair => CRYSTALS[0],
        Leeway::Easy => LIME,
    }
}

pub fn draw(picture: &mut Picture, lens: &Lens, world: &World, verdict: &Verdict) {
    match verdict {
        Verdict::Won(won) => {
            draw_moves(picture, lens, world, won);
            draw_traps(picture, lens, world, won);
            draw_coins_and_zones(picture, lens, world, won);
        }
        Verdict::Lost { missed, .. } => {
            let at = lens.point(missed.position);
            picture.disc(at, TRAP_LINE, DANGER);
            tag(picture, lens, world, &format!("✗ missed by {:.1} px", missed.by), at - Vec2::Y * TAG_HEIGHT, DANGER);
        }
        _ => {}
    }
}

fn draw_moves(picture: &mut Picture, lens: &Lens, world: &World, Won { path, route, .. }: &Won) {
    let Some(route) = route else {
        return marks::path(picture, lens, world, marks::points(path), Pen::Dotted(CREAM));
    };
    let mut walked_from = 0;
    for made in &route.moves {
        let start = made.ticks.start as usize;
        let end = made.ticks.end as usize;
        marks::path(picture, lens, world, marks::points(&path[walked_from..=start]), Pen::Thin(faded(MIST, 0.6)));
        marks::path(picture, lens, world, marks::points(&path[start..=end]), Pen::Dotted(color_of(made.leeway())));
        walked_from = end;
    }
    for made in route.moves.iter().filter(|made| made.needs_timing()) {
        let at = marks::feet(lens, world, made.position) + Vec2::Y * TAG_HEIGHT * 0.7;
        if SCREEN.contains(at) {
            tag(picture, lens, world, &label(made, route.hardest()), at, color_of(made.leeway()));
        }
    }
}

fn label(made: &Move, hardest: Option<&Move>) -> String {
    format!("{}{}", if Some(made) == hardest { "hardest: " } else { "" }, window_in_words(made.window_seconds))
}

fn draw_traps(picture: &mut Picture, lens: &Lens, world: &World, won: &Won) {
    let height = world.player().size.y;
    for trap in &won.reach.traps {
        let rect = Rect::new(trap.left, trap.y, trap.right - trap.left, height);
        if rect.overlaps(&lens.view) {
            let area = lens.area(&rect);
            picture.rect(area, faded(TRAP_COLOR, 0.35));
            picture.rect(Area::new(area.x, area.bottom(), area.w, TRAP_LINE), TRAP_COLOR);
            let left = lens.point(DVec2::new(trap.left.max(lens.view.left), trap.y));
            tag(picture, lens, world, "trap", left + Vec2::Y * TAG_HEIGHT * 0.8, TRAP_COLOR);
        }
    }
}

fn draw_coins_and_zones(picture: &mut Picture, lens: &Lens, world: &World, won: &Won) {
    let coins = won.reach.lost_coins.iter().map(|coin| (coin.area, "✗ out of reach".to_owned(), DANGER));
    let zones = won.zones.iter().map(|(zone, holds)| match holds {
        Some(false) => (zone.area, format!("✗ not {}", zone.expect.name()), DANGER),
        Some(true) => (zone.area, format!("✓ {}", zone.expect.name()), MIST),
        None => (zone.area, format!("{}?", zone.expect.name()), MIST),
    });
    for (rect, text, color) in coins.chain(zones).filter(|(rect, ..)| rect.overlaps(&lens.view)) {
        boxes::outline(picture, lens, &rect, color);
        tag(picture, lens, world, &text, lens.area(&rect).top_left() - Vec2::Y * TAG_HEIGHT * 0.6, color);
    }
}

fn tag(picture: &mut Picture, lens: &Lens, world: &World, text: &str, at: Vec2, color: Color) {
    let player = marks::figure(lens, world);
    let places = [at, vec2(at.x, player.y - TAG_HEIGHT), vec2(at.x, player.bottom() + TAG_HEIGHT)];
    tags::tag_clear_of(picture, player, text, &places, color);
}
