//! Reads one part of a level from its table.

use glam::DVec2;
use strum::VariantArray;

use super::heading::short_text;
use super::{BOUNCE_HEIGHT, Field, MOVE_BY, Measure, NAME, ONE_WAY, PERIOD, RISES};
use crate::level::{Material, Part, Patrol, Rises};
use crate::limits::{self, COORDINATE};
use crate::rect::Rect;
use crate::text::{Document, Item, Table, brief, suggest};

/// The width and height of a coin that gives neither, in pixels.
const COIN_SIZE: f64 = 20.0;

/// The part that `item` describes, with its name. `material` is that of its list, so a box's is `Solid` even if it is one-way.
pub(super) fn read_part<'a>(
    document: &mut Document<'a>,
    item: &Item<'a>,
    material: Material,
) -> Option<(Part, Rect, Option<String>)> {
    let Some(table) = item.get_ref().as_table() else {
        let wanted = match material {
            Material::Coin => "two keys, like { x = 100, y = 60 }",
            _ => "four keys, like { x = 0, y = 0, width = 80, height = 110 }",
        };
        return document.mismatch(material.name(), item, wanted);
    };
    if document.is_full() {
        return None;
    }
    let offset = item.span().start;
    let fields = Fields::of(document, table, material, offset);
    let area = fields.area(document);
    fields.refuse_those_of_other_parts(document);
    let part = fields.part(document);
    let name = fields.name.and_then(|item| short_text(document, NAME, item));
    Some((part?, area?, name))
}

struct Fields<'t, 'a> {
    material: Material,
    /// Where the table starts.
    offset: usize,
    /// A key that is not known is most likely a missing one, misspelt.
    has_unknown_key: bool,
    measures: [Field<'t, 'a>; 4],
    name: Field<'t, 'a>,
    one_way: Field<'t, 'a>,
    move_by: Field<'t, 'a>,
    period: Field<'t, 'a>,
    rises: Field<'t, 'a>,
    bounce_height: Field<'t, 'a>,
}

impl<'t, 'a> Fields<'t, 'a> {
    fn of(document: &mut Document<'a>, table: &'t Table<'a>, material: Material, offset: usize) -> Self {
        let [x, y, width, height] = Measure::ALL.map(Measure::key);
        let known = [x, y, width, height, NAME, ONE_WAY, MOVE_BY, PERIOD, RISES, BOUNCE_HEIGHT];
        let cure = |name: &str| suggest(name, &Vec::from_iter(known.into_iter().filter(|key| takes(material, key))));
        let all = document.fields_with_cure(table, known, cure);
        let has_unknown_key = all.iter().flatten().count() < table.len();
        let [x, y, width, height, name, one_way, move_by, period, rises, bounce_height] = all;
        let measures = [x, y, width, height];
        Self { material, offset, has_unknown_key, measures, name, one_way, move_by, period, rises, bounce_height }
    }

    fn required(&self, document: &mut Document, key: &str, field: Field<'t, 'a>, cure: &str) -> Field<'t, 'a> {
        if field.is_none() && !self.has_unknown_key {
            document.report_missing(self.offset, format!("this {} has no `{key}`", self.material.name()), cure);
        }
        field
    }

    fn area(&self, document: &mut Document) -> Option<Rect> {
        let x = self.measure(document, Measure::X);
        let y = self.measure(document, Measure::Y);
        let size = match (self.material, self.measures) {
            (Material::Coin, [.., None, None]) => Some(DVec2::splat(COIN_SIZE)),
            (Material::Coin, [.., Some(_), None]) => self.measure(document, Measure::Width).map(DVec2::splat),
            (Material::Coin, [.., None, Some(_)]) => self.measure(document, Measure::Height).map(DVec2::splat),
            _ => {
                let width = self.measure(document, Measure::Width);
                let height = self.measure(document, Measure::Height);
                width.zip(height).map(DVec2::from)
            }
        }?;
        Some(Measure::area(x?, y?, size.x, size.y))
    }

    fn measure(&self, document: &mut Document, measure: Measure) -> Option<f64> {
        let cure = if self.material == Material::Coin { "give x and y" } else { "give all of x, y, width and height" };
        let item = self.required(document, measure.key(), self.measures[measure as usize], cure)?;
        read_measure(document, self.material.name(), measure, item)
    }

    fn refuse_those_of_other_parts(&self, document: &mut Document) {
        for (field, verb, key, owner) in [
            (self.one_way, "be", ONE_WAY, "a box"),
            (self.move_by, "have", MOVE_BY, "a one-way box or a hazard"),
            (self.period, "have", PERIOD, "a one-way box or a hazard"),
            (self.rises, "have", RISES, "a [[slope]]"),
            (self.bounce_height, "have", BOUNCE_HEIGHT, "a [[spring]]"),
        ] {
            if let Some(item) = field.filter(|_| !takes(self.material, key)) {
                let fault = format!("a {} cannot {verb} `{key}`", self.material.name());
                document.report(item.span().start, fault, format!("remove that key; only {owner} takes it"));
            }
        }
    }

    fn part(&self, document: &mut Document<'a>) -> Option<Part> {
        match self.material {
            Material::Solid | Material::OneWay => self.box_part(document),
            Material::Hazard => self.patrol(document).map(Part::Hazard),
            Material::Slope => {
                let cure = "add rises = \"right\" for /, or rises = \"left\" for \\";
                let item = self.required(document, RISES, self.rises, cure)?;
                document.string(RISES, item)?;
                document.choice("direction", item, Rises::VARIANTS, Rises::name).map(Part::Slope)
            }
            Material::Spring => {
                let cure = "say how far above its top it throws the player, like bounceHeight = 300";
                let item = self.required(document, BOUNCE_HEIGHT, self.bounce_height, cure)?;
                let bounce_height = document.number_in(BOUNCE_HEIGHT, item, limits::BOUNCE_HEIGHT)?;
                Some(Part::Spring { bounce_height })
            }
            Material::Goal => Some(Part::Goal),
            Material::Ladder => Some(Part::Ladder),
            Material::Checkpoint => Some(Part::Checkpoint),
            Material::Coin => Some(Part::Coin),
        }
    }

    fn box_part(&self, document: &mut Document<'a>) -> Option<Part> {
        let is_one_way = match self.one_way {
            Some(item) => document.boolean(ONE_WAY, item)?,
            None => false,
        };
        if is_one_way {
            return self.patrol(document).map(Part::OneWay);
        }
        if let Some(item) = self.move_by.or(self.period) {
            let cure = "add `oneWay = true` to make it a moving platform";
            document.report(item.span().start, "a solid box cannot move, since it could crush the player", cure);
            return None;
        }
        Some(Part::Solid)
    }

    /// The inner `None` is a part that stays still.
    fn patrol(&self, document: &mut Document<'a>) -> Option<Option<Patrol>> {
        if self.move_by.is_none() && self.period.is_none() {
            return Some(None);
        }
        let by = self.required(document, MOVE_BY, self.move_by, "say how far it goes, like moveBy = [200, 0]");
        let by = by.and_then(|item| document.shift(MOVE_BY, item, COORDINATE));
        let cure = "say how many seconds it takes there and back, like period = 4";
        let period = self.required(document, PERIOD, self.period, cure)?;
        let period_seconds = document.number_in(PERIOD, period, limits::PERIOD_SECONDS)?;
        Some(Some(Patrol { by: by?, period_seconds }).filter(|patrol| patrol.by != DVec2::ZERO))
    }
}

/// `owner` is the kind of part that it measures.
pub(super) fn read_measure(document: &mut Document, owner: &str, measure: Measure, item: &Item) -> Option<f64> {
    let number = document.number_in(measure.key(), item, -COORDINATE..=COORDINATE)?;
    if measure.is_size() && number <= 0.0 {
        let fault = format!("this {owner} has no area: `{}` is {}", measure.key(), brief(number));
        let cure = "make it more than 0; x and y are the bottom-left corner, and y goes up";
        document.report(item.span().start, fault, cure);
        return None;
    }
    Some(number)
}

fn takes(material: Material, key: &str) -> bool {
    match key {
        ONE_WAY => material.is_box(),
        MOVE_BY | PERIOD => material.is_box() || material == Material::Hazard,
        RISES => material == Material::Slope,
        BOUNCE_HEIGHT => material == Material::Spring,
        _ => true,
    }
}
