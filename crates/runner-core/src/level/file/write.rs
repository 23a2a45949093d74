//! Writes a level as TOML.

use glam::DVec2;

use super::{BOX, GOAL, HAZARD, Measure, NAME, ONE_WAY, START};
use crate::level::{Level, Material, Piece};
use crate::text::quoted;

impl Level {
    /// The keys of a level that plays like this one from `start`. It opens no table, so it may be put inside one.
    pub(crate) fn to_toml(&self, start: DVec2) -> String {
        let mut text = format!("{NAME} = {}\n{START} = [{}, {}]\n", quoted(&self.name), start.x, start.y);
        let mut boxes = String::new();
        let mut hazards = String::new();
        for piece in &self.pieces {
            let table = inline_table(piece);
            match piece.material {
                Material::Solid | Material::OneWay => boxes += &format!("    {table},\n"),
                Material::Hazard => hazards += &format!("    {table},\n"),
                Material::Goal => text += &format!("{GOAL} = {table}\n"),
            }
        }
        text + &format!("{BOX} = [\n{boxes}]\n{HAZARD} = [\n{hazards}]\n")
    }
}

fn inline_table(piece: &Piece) -> String {
    let mut fields = Vec::from(Measure::ALL.map(|measure| format!("{} = {}", measure.key(), measure.of(&piece.area))));
    if piece.material == Material::OneWay {
        fields.push(format!("{ONE_WAY} = true"));
    }
    format!("{{ {} }}", fields.join(", "))
}
