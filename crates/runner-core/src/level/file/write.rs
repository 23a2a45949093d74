//! Writes a level as TOML.

use glam::DVec2;

use super::drawing::write_drawing;
use super::{
    BOUNCE_HEIGHT, CONFIG, EXPECT, FIT_START, GOAL, HINT, LISTS, MEDALS, MOVE_BY, Measure, NAME, ONE_WAY, PERIOD,
    RISES, SCENERY, START, ZONE,
};
use crate::level::{Level, Material, Medal, Patrol, Piece, Scenery, StartKind, Zone};
use crate::rect::{Rect, snap};
use crate::text::quoted;

/// A size that rounds to nothing, and that a file may still give.
const TINIEST_SIZE: f64 = 1e-12;

impl Level {
    /// A level file of plain parts that gives this level, but for its [`Level::drawing`].
    pub fn to_plain_text(&self) -> String {
        let mut text = self.heading_text() + &self.goal_text();
        for list in LISTS {
            for piece in self.pieces_in(list) {
                text += &format!("\n[[{}]]\n{}\n", list.name(), self.fields_of(piece).join("\n"));
            }
        }
        text + &self.zones_text()
    }

    /// A level file that gives this very level, and needs no other file but its `config`.
    pub fn to_text(&self) -> String {
        match self.drawing() {
            Some(drawing) => self.heading_text() + &self.zones_text() + &write_drawing(self, drawing),
            None => self.to_plain_text(),
        }
    }

    /// The keys of a level that plays like this one from `start`, whatever the tuning. It opens no table, so it may be
    /// put inside one.
    pub(crate) fn to_toml(&self, start: DVec2) -> String {
        let mut text = self.name_start_and_scenery(start) + &self.goal_text();
        for list in LISTS {
            let lines: String =
                self.pieces_in(list).map(|piece| format!("    {},\n", self.inline_table(piece))).collect();
            if !lines.is_empty() {
                text += &format!("{} = [\n{lines}]\n", list.name());
            }
        }
        text
    }

    fn name_start_and_scenery(&self, start: DVec2) -> String {
        let mut text = format!("{NAME} = {}\n{START} = [{}, {}]\n", quoted(self.name()), start.x, start.y);
        if self.scenery() != Scenery::default() {
            text += &format!("{SCENERY} = {}\n", quoted(self.scenery().name()));
        }
        text
    }

    fn heading_text(&self) -> String {
        let mut text = self.name_start_and_scenery(self.start());
        if self.start_kind() == StartKind::Fitted {
            text += &format!("{FIT_START} = true\n");
        }
        for (key, value) in [(HINT, self.hint()), (CONFIG, self.config())] {
            if let Some(value) = value {
                text += &format!("{key} = {}\n", quoted(value));
            }
        }
        if let Some(medals) = self.medals() {
            let times: Vec<_> = Medal::ALL.iter().map(|&medal| medals.seconds(medal).to_string()).collect();
            text += &format!("{MEDALS} = [{}]\n", times.join(", "));
        }
        text
    }

    fn goal_text(&self) -> String {
        self.pieces_in(Material::Goal).map(|goal| format!("{GOAL} = {}\n", self.inline_table(goal))).collect()
    }

    fn zones_text(&self) -> String {
        self.zones.iter().map(|zone| format!("\n[[{ZONE}]]\n{}\n", zone_fields(zone).join("\n"))).collect()
    }

    fn pieces_in(&self, list: Material) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(move |piece| piece.material == list || piece.material.is_box() && list.is_box())
    }

    fn inline_table(&self, piece: &Piece) -> String {
        format!("{{ {} }}", self.fields_of(piece).join(", "))
    }

    fn fields_of(&self, piece: &Piece) -> Vec<String> {
        let mut fields = measures(&piece.area);
        if piece.material == Material::OneWay {
            fields.push(format!("{ONE_WAY} = true"));
        }
        if let Some(Patrol { by, period_seconds }) = piece.patrol() {
            fields.push(format!("{MOVE_BY} = [{}, {}]", by.x, by.y));
            fields.push(format!("{PERIOD} = {period_seconds}"));
        }
        if let Some(rises) = piece.rises() {
            fields.push(format!("{RISES} = {}", quoted(rises.name())));
        }
        if let Some(height) = piece.bounce_height() {
            fields.push(format!("{BOUNCE_HEIGHT} = {height}"));
        }
        fields.extend(self.name_of(piece).map(name_field));
        fields
    }
}

fn zone_fields(zone: &Zone) -> Vec<String> {
    let mut fields = measures(&zone.area);
    fields.push(format!("{EXPECT} = {}", quoted(zone.expect.name())));
    fields.extend(zone.name.as_deref().map(name_field));
    fields
}

fn name_field(name: &str) -> String {
    format!("{NAME} = {}", quoted(name))
}

fn measures(area: &Rect) -> Vec<String> {
    let [x, y, width, height] = Measure::ALL.map(|measure| measure.of(area));
    let values = [x, y, short_size(x, width, area.right), short_size(y, height, area.top)];
    Measure::ALL.iter().zip(values).map(|(measure, value)| format!("{} = {value}", measure.key())).collect()
}

/// `size` without the error of the subtraction that gave it, if that still leads `from` one edge `to` the other.
fn short_size(from: f64, size: f64, to: f64) -> f64 {
    let short = if snap(from + snap(size)) == to { snap(size) } else { size };
    short.max(TINIEST_SIZE)
}
