//! The parts of a level, each with its look and its label.

use runner_core::check::Leeway;
use runner_core::{DVec2, Level, Material, Piece, Rect, Rises, World};

use super::colors;
use super::glyph::Glyph;
use super::page::Swatch;
use super::panel::Panel;
use crate::layout::{length, rounded};

const PERIOD_DECIMALS: usize = 2;

/// Every entry that the legend of a level may have, in order.
pub const LEGEND: [Swatch; 23] = [
    Swatch { name: "window under 0.1 s", glyph: Glyph::Line(colors::of_leeway(Leeway::Harsh)) },
    Swatch { name: "window under 0.2 s", glyph: Glyph::Line(colors::of_leeway(Leeway::Tight)) },
    Swatch { name: "window under 0.4 s", glyph: Glyph::Line(colors::of_leeway(Leeway::Fair)) },
    Swatch { name: "window of 0.4 s or more", glyph: Glyph::Line(colors::of_leeway(Leeway::Easy)) },
    Swatch { name: "between moves", glyph: Glyph::Line(colors::WALKING) },
    Swatch { name: "trap", glyph: Glyph::Trap },
    Swatch { name: "zone", glyph: Glyph::Zone(colors::ZONE) },
    Swatch { name: "zone that fails, or lost coin", glyph: Glyph::Zone(colors::HAZARD) },
    Swatch { name: "route that fails a zone", glyph: Glyph::Line(colors::HAZARD) },
    Swatch { name: "slope", glyph: Glyph::Slope(Rises::Right) },
    Swatch::filled("one-way", colors::ONE_WAY),
    Swatch { name: "moving platform turns", glyph: Glyph::FarEnd(colors::ONE_WAY) },
    Swatch::filled("hazard", colors::HAZARD),
    Swatch { name: "moving hazard turns", glyph: Glyph::FarEnd(colors::HAZARD) },
    Swatch { name: "ladder", glyph: Glyph::Ladder },
    Swatch { name: "spring", glyph: Glyph::Spring },
    Swatch { name: "bounce height", glyph: Glyph::Bounce },
    Swatch { name: "checkpoint", glyph: Glyph::Checkpoint },
    Swatch { name: "coin", glyph: Glyph::Coin },
    Swatch { name: "coin taken", glyph: Glyph::TakenCoin },
    Swatch::filled("goal", colors::GOAL),
    Swatch { name: "died and went on", glyph: Glyph::Death },
    Swatch::filled("can be reached", colors::REACHED),
];

/// All that is drawn for `piece`.
pub fn extent(piece: &Piece) -> Rect {
    let path = piece.path();
    Rect { top: path.top + piece.bounce_height().unwrap_or(0.0), ..path }
}

/// Each piece where it is at tick 0. `end` is a run's last moment, which says what coins were taken.
pub fn draw(panel: &mut Panel, level: &Level, end: Option<&World>) {
    for piece in level.pieces() {
        let is_taken = end.is_some_and(|world| world.has_taken(piece));
        panel.glyph(&piece.area, if is_taken { Glyph::TakenCoin } else { glyph_of(piece) });
        if piece.bounce_height().is_some() {
            panel.glyph(&Rect { bottom: piece.area.top, ..extent(piece) }, Glyph::Bounce);
        }
        if let Some(far_end) = piece.far_end() {
            let color = colors::of_material(piece.material);
            panel.glyph(&far_end, Glyph::FarEnd(color));
            panel.dashed_line(piece.area.center(), far_end.center(), color);
        }
    }
}

/// Call it last: these labels give way to all others.
pub fn label(panel: &mut Panel, level: &Level) {
    // A label could hide the whole of one of these.
    let is_small = |piece: &&Piece| matches!(piece.material, Material::Coin | Material::Spring | Material::Hazard);
    for piece in level.pieces().iter().filter(is_small) {
        panel.keep_clear(&piece.area);
    }
    for piece in level.pieces() {
        let mut words = Vec::from_iter(level.name_of(piece).map(str::to_owned));
        if let Some(height) = piece.bounce_height() {
            words.push(format!("{} px", length(height, 0)));
        }
        if let Some(patrol) = piece.patrol() {
            words.push(format!("every {} s", rounded(patrol.period_seconds, PERIOD_DECIMALS)));
        }
        if !words.is_empty() {
            let extent = extent(piece);
            panel.label_if_room(DVec2::new(extent.center().x, extent.top), &words.join(", "));
        }
    }
}

fn glyph_of(piece: &Piece) -> Glyph {
    if let Some(rises) = piece.rises() {
        return Glyph::Slope(rises);
    }
    match piece.material {
        Material::Ladder => Glyph::Ladder,
        Material::Spring => Glyph::Spring,
        Material::Checkpoint => Glyph::Checkpoint,
        Material::Coin => Glyph::Coin,
        other => Glyph::Fill(colors::of_material(other)),
    }
}
