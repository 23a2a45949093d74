//! Reads each kind of value out of a [`Document`]. A reader returns `None` only after a report.

use std::ops::RangeInclusive;

use glam::DVec2;
use toml::de::DeValue;

use super::{Document, Item, Lines, ListOf, Problems, Table, brief, numbers, same_name, suggest};
use crate::rect::without_minus_zero;

/// Keys that people add at the end of a level or scenario, where TOML puts them in the last table.
const TOP_KEYS: [&str; 15] = [
    "name", "hint", "start", "goal", "medals", "scenery", "script", "config", "seed", "ticks", "map", "grid", "scale",
    "tileSize", "fitStart",
];

const DECIMAL: u32 = 10;
const TRIPLE_QUOTES: &str = "'''";

impl<'a> Document<'a> {
    /// The values of the `known` keys of `table`, in that order. Any other key, or one given twice, is reported.
    pub fn fields<'t, const N: usize>(&mut self, table: &'t Table<'a>, known: [&str; N]) -> [Option<&'t Item<'a>>; N] {
        self.fields_with_cure(table, known, |name| suggest(name, &known))
    }

    /// The same, with the caller's own `cure` for an unknown key.
    pub fn fields_with_cure<'t, const N: usize>(
        &mut self,
        table: &'t Table<'a>,
        known: [&str; N],
        cure: impl Fn(&str) -> String,
    ) -> [Option<&'t Item<'a>>; N] {
        let mut found: [Option<&Item>; N] = [None; N];
        for (key, item) in table {
            if self.is_full() {
                break;
            }
            let name = key.get_ref();
            let offset = key.span().start;
            let Some(index) = known.iter().position(|known| same_name(known, name)) else {
                self.report_unknown_key(name, offset, cure(name));
                continue;
            };
            if let Some(other) = found[index].replace(item) {
                self.report_two_spellings(known[index], offset, other.span().start);
            }
        }
        found
    }

    fn report_unknown_key(&mut self, name: &str, offset: usize, cure: String) {
        let belongs_at_the_top = TOP_KEYS.iter().any(|top| same_name(top, name));
        if belongs_at_the_top && self.text[..offset].contains("\n[") {
            let cure = "move it above the first [table] or [[table]] of the file";
            self.report(offset, format!("`{name}` does not belong in this table"), cure);
        } else {
            self.report(offset, format!("unknown key `{name}`"), cure);
        }
    }

    fn report_two_spellings(&mut self, name: &str, offset: usize, other_offset: usize) {
        let first = self.place(offset.min(other_offset));
        let cure = format!("spell it as at {first}, or keep only one of the two");
        self.report(offset.max(other_offset), format!("`{name}` is given twice, in two spellings"), cure);
    }

    /// Reports that `item` is not of the kind that `name` takes.
    pub fn mismatch<T>(&mut self, name: &str, item: &Item, wanted: &str) -> Option<T> {
        let found = match item.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date or time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.report(item.span().start, format!("`{name}` cannot be {found}"), format!("give it {wanted}"));
        None
    }

    pub fn number(&mut self, name: &str, item: &Item) -> Option<f64> {
        let offset = item.span().start;
        if self.is_broken_at(offset) {
            return None;
        }
        let value = match item.get_ref() {
            DeValue::Integer(whole) if whole.radix() == DECIMAL => whole.as_str().parse().ok(),
            DeValue::Integer(whole) => {
                u64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            DeValue::String(text) if numbers::explain(text.trim()).is_some() => {
                let cure = match text.trim().parse::<f64>() {
                    Ok(number) => format!("remove the quotes: {number}"),
                    Err(_) => "write the number alone, with a decimal point and no quotes".to_owned(),
                };
                self.report(offset, format!("`{name}` is a number in quotes"), cure);
                return None;
            }
            _ => return self.mismatch(name, item, "a number"),
        };
        Some(without_minus_zero(value.unwrap_or(f64::NAN)))
    }

    pub fn number_in(&mut self, name: &str, item: &Item, range: RangeInclusive<f64>) -> Option<f64> {
        let value = self.number(name, item)?;
        if !range.contains(&value) {
            let cure = format!("use a number from {} to {}", brief(*range.start()), brief(*range.end()));
            self.report(item.span().start, format!("`{name}` = {} is out of range", brief(value)), cure);
            return None;
        }
        Some(value)
    }

    pub fn whole(&mut self, name: &str, item: &Item, least: u64, most: u64) -> Option<u64> {
        let value = self.number_in(name, item, least as f64..=most as f64)?;
        if value.fract() != 0.0 {
            self.report(
                item.span().start,
                format!("`{name}` = {value} is not a whole number"),
                format!("use a whole number from {least} to {most}"),
            );
            return None;
        }
        Some(value as u64)
    }

    pub fn string<'t>(&mut self, name: &str, item: &'t Item<'a>) -> Option<&'t str> {
        item.get_ref().as_str().or_else(|| self.mismatch(name, item, "text in \"straight quotes\""))
    }

    pub fn boolean(&mut self, name: &str, item: &Item) -> Option<bool> {
        item.get_ref().as_bool().or_else(|| self.mismatch(name, item, "true or false, with no quotes"))
    }

    pub fn table<'t>(&mut self, name: &str, item: &'t Item<'a>) -> Option<&'t Table<'a>> {
        item.get_ref().as_table().or_else(|| self.mismatch(name, item, "a table of keys"))
    }

    /// The one of `choices` that `item` names.
    pub fn choice<T: Copy>(
        &mut self,
        name: &str,
        item: &Item<'a>,
        choices: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Option<T> {
        let word = self.string(name, item)?.trim();
        let found = choices.iter().copied().find(|&choice| same_name(name_of(choice), word));
        if found.is_none() {
            let names: Vec<_> = choices.iter().copied().map(name_of).collect();
            self.report(item.span().start, format!("unknown {name} `{word}`"), suggest(word, &names));
        }
        found
    }

    /// `[x, y]` or `{ x, y }`, with x from 0 and neither past `furthest`.
    pub fn point(&mut self, name: &str, item: &Item<'a>, furthest: f64) -> Option<DVec2> {
        self.pair(name, item, DVec2::new(0.0, -furthest), furthest)
    }

    /// The same, with x on either side of 0.
    pub fn shift(&mut self, name: &str, item: &Item<'a>, furthest: f64) -> Option<DVec2> {
        self.pair(name, item, DVec2::splat(-furthest), furthest)
    }

    fn pair(&mut self, name: &str, item: &Item<'a>, least: DVec2, most: f64) -> Option<DVec2> {
        self.expect_list(name, ListOf::Numbers);
        let [x, y] = match (Self::list(item), item.get_ref().as_table()) {
            ([x, y], _) => [Some(x), Some(y)],
            (_, Some(table)) => self.fields(table, ["x", "y"]),
            _ => [None, None],
        };
        let (Some(x), Some(y)) = (x, y) else {
            self.report(
                item.span().start,
                format!("`{name}` is not two numbers"),
                format!("write it like {name} = [100, 100], with a point for decimals"),
            );
            return None;
        };
        let x = self.number_in(&format!("{name} x"), x, least.x..=most);
        let y = self.number_in(&format!("{name} y"), y, least.y..=most);
        Some(DVec2::new(x?, y?))
    }

    /// Reads a string that holds one record a line, so that its errors have their own lines in this file.
    pub fn records<T>(
        &mut self,
        name: &str,
        item: &Item<'a>,
        read: impl FnOnce(Lines) -> Result<T, Problems>,
    ) -> Option<T> {
        let text = self.string(name, item)?;
        let start = item.span().start;
        let mut first_line = self.line_number(start);
        // TOML drops a line end that comes straight after the opening quotes.
        if self.text.get(start + TRIPLE_QUOTES.len()..).is_some_and(|rest| rest.starts_with(['\r', '\n'])) {
            first_line += 1;
        }
        let result = read(Lines { name: self.name, text, first_line });
        self.take(result)
    }

    /// The items of a list. One value alone counts as a list of one.
    pub fn list<'t>(item: &'t Item<'a>) -> &'t [Item<'a>] {
        item.get_ref().as_array().map_or(std::slice::from_ref(item), |items| items)
    }
}
