//! Writes a level as TOML.

use glam::DVec2;

use super::{BOUNCE_HEIGHT, GOAL, LISTS, MOVE_BY, Measure, NAME, ONE_WAY, PERIOD, RISES, SCENERY, START};
use crate::level::{Level, Material, Patrol, Piece, Scenery};
use crate::text::quoted;

impl Level {
    /// The keys of a level that plays like this one from `start`, whatever the tuning. It opens no table, so it may be
    /// put inside one.
    pub(crate) fn to_toml(&self, start: DVec2) -> String {
        let mut text = format!("{NAME} = {}\n{START} = [{}, {}]\n", quoted(self.name()), start.x, start.y);
        if self.scenery() != Scenery::default() {
            text += &format!("{SCENERY} = {}\n", quoted(self.scenery().name()));
        }
        for goal in self.pieces.iter().filter(|piece| piece.material == Material::Goal) {
            text += &format!("{GOAL} = {}\n", self.inline_table(goal));
        }
        for list in LISTS {
            let is_in_list = |piece: &&Piece| piece.material == list || piece.material.is_box() && list.is_box();
            let mut lines = String::new();
            for piece in self.pieces.iter().filter(is_in_list) {
                lines += &format!("    {},\n", self.inline_table(piece));
            }
            if !lines.is_empty() {
                text += &format!("{} = [\n{lines}]\n", list.name());
            }
        }
        text
    }

    fn inline_table(&self, piece: &Piece) -> String {
        let measure = |measure: Measure| format!("{} = {}", measure.key(), measure.of(&piece.area));
        let mut fields = Vec::from(Measure::ALL.map(measure));
        if piece.material == Material::OneWay {
            fields.push(format!("{ONE_WAY} = true"));
        }
        if let Some(Patrol { by, period_seconds }) = piece.patrol() {
            fields.push(format!("{MOVE_BY} = [{}, {}], {PERIOD} = {period_seconds}", by.x, by.y));
        }
        if let Some(rises) = piece.rises() {
            fields.push(format!("{RISES} = {}", quoted(rises.name())));
        }
        if let Some(height) = piece.bounce_height() {
            fields.push(format!("{BOUNCE_HEIGHT} = {height}"));
        }
        if let Some(name) = self.name_of(piece) {
            fields.push(format!("{NAME} = {}", quoted(name)));
        }
        format!("{{ {} }}", fields.join(", "))
    }
}
