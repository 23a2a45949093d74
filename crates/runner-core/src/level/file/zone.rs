//! Reads a `[[zone]]`.

use super::heading::short_text;
use super::part::read_measure;
use super::{EXPECT, Measure, NAME, ZONE};
use crate::level::{Expect, Zone};
use crate::text::{Document, Item};

pub(super) fn read_zone<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Option<Zone> {
    let table = document.table(ZONE, item)?;
    let [x, y, width, height] = Measure::ALL.map(Measure::key);
    let keys = [x, y, width, height, EXPECT, NAME];
    let fields = document.fields(table, keys);
    let [Some(x), Some(y), Some(width), Some(height), Some(expect), name] = fields else {
        // A key that is not known is most likely the missing one, misspelt.
        if fields.iter().flatten().count() == table.len() {
            let missing = keys[fields.iter().position(Option::is_none)?];
            let cure = "give x, y, width and height, and expect = \"reachable\", \"unreachable\" or \"unavoidable\"";
            document.report_missing(item.span().start, format!("this {ZONE} has no `{missing}`"), cure);
        }
        return None;
    };
    let x = read_measure(document, ZONE, Measure::X, x);
    let y = read_measure(document, ZONE, Measure::Y, y);
    let width = read_measure(document, ZONE, Measure::Width, width);
    let height = read_measure(document, ZONE, Measure::Height, height);
    let expect = document.choice(EXPECT, expect, Expect::ALL, Expect::name);
    let name = name.and_then(|item| short_text(document, NAME, item));
    Some(Zone::new(Measure::area(x?, y?, width?, height?), expect?, name))
}
