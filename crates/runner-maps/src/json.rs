//! JSON as a tree that takes four bytes for each cell of a layer, and no more than the limits allow of anything else.

use std::borrow::Cow;
use std::fmt;

use runner_core::{Problems, limits};
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::budget::{Budget, Excess};
use crate::files::File;

pub const CUT_SHORT: &str = "the file is cut short";

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Json {
    #[default]
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    /// A list that holds only whole numbers that are not negative. An empty list is one too.
    Wholes(Vec<u32>),
    List(Vec<Json>),
    Table(Vec<(String, Json)>),
}

impl Json {
    /// Reads `file`. The value of a key that is not `wanted` takes no memory.
    pub fn parse(file: &File, wanted: fn(&str) -> bool, budget: &mut Budget) -> Result<Self, Problems> {
        let mut reader = Reader { wanted, budget, depth: 0, excess: None };
        let mut deserializer = serde_json::Deserializer::from_str(file.content());
        let result = (&mut reader).deserialize(&mut deserializer).and_then(|json| deserializer.end().map(|()| json));
        result.map_err(|error| {
            let place = file.place(Some(error.line().max(1)));
            if let Some(excess) = reader.excess {
                return excess.at(place).into();
            }
            let fault = if error.is_eof() { CUT_SHORT.to_owned() } else { format!("this is not JSON: {error}") };
            place.problem(fault, "save it again from its editor").into()
        })
    }

    /// `Null` if there is no such key, or this is no table.
    pub fn get(&self, key: &str) -> &Self {
        self.entries().iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn entries(&self) -> &[(String, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn is_null(&self) -> bool {
        *self == Self::Null
    }

    /// A number in quotes counts.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    /// Empty if it is no text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// A list of exactly two numbers.
    pub fn pair(&self) -> Option<[f64; 2]> {
        match self {
            Self::Wholes(wholes) => <[u32; 2]>::try_from(wholes.as_slice()).ok().map(|pair| pair.map(f64::from)),
            Self::List(items) if items.len() == 2 => Some([items[0].number()?, items[1].number()?]),
            _ => None,
        }
    }

    /// A list whose items are all [`Json::whole`].
    pub fn wholes(&self) -> Option<Cow<'_, [u32]>> {
        match self {
            Self::Wholes(wholes) => Some(wholes.into()),
            Self::List(items) => items.iter().map(Self::whole).collect(),
            _ => None,
        }
    }

    /// A number, unless it has a fraction or a `u32` cannot hold it.
    pub fn whole(&self) -> Option<u32> {
        self.number().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
    }
}

struct Reader<'a> {
    wanted: fn(&str) -> bool,
    budget: &'a mut Budget,
    depth: usize,
    /// Why it stopped, if that was a limit.
    excess: Option<Excess>,
}

impl Reader<'_> {
    fn allow<E: Error>(&mut self, answer: Result<(), Excess>) -> Result<(), E> {
        self.excess = answer.err();
        answer.map_err(|_| E::custom("past a limit"))
    }

    fn spend<E: Error>(&mut self, items: usize) -> Result<(), E> {
        let answer = self.budget.spend_items(items);
        self.allow(answer)
    }

    fn go_deeper<E: Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        self.allow(if self.depth > limits::MAP_NESTING { Err(Excess::Nesting) } else { Ok(()) })
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_> {
    type Value = Json;

    fn deserialize<D: serde::Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        self.go_deeper()?;
        let mut wholes = Vec::new();
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(&mut *self)? {
            match item {
                Json::Number(_)
                    if items.is_empty()
                        && let Some(whole) = item.whole() =>
                {
                    wholes.push(whole)
                }
                _ => {
                    self.spend(wholes.len() + 1)?;
                    items.extend(wholes.drain(..).map(|whole| Json::Number(whole.into())));
                    items.push(item);
                }
            }
        }
        self.depth -= 1;
        wholes.shrink_to_fit();
        Ok(if items.is_empty() { Json::Wholes(wholes) } else { Json::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Json, A::Error> {
        self.go_deeper()?;
        let mut entries = Vec::new();
        while let Some(key) = table.next_key::<String>()? {
            if (self.wanted)(&key) {
                self.spend(1)?;
                entries.push((key, table.next_value_seed(&mut *self)?));
            } else {
                table.next_value::<IgnoredAny>()?;
            }
        }
        self.depth -= 1;
        Ok(Json::Table(entries))
    }
}
