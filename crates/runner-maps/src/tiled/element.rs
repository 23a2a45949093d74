//! A file of Tiled's as a tree of tags, whether it was saved as XML or as JSON.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use runner_core::{Problem, limits};

use super::SAVE_AGAIN;
use crate::budget::{Budget, Excess};
use crate::files::File;
use crate::json::CUT_SHORT;

#[derive(Debug, Default)]
pub struct Element {
    pub name: String,
    /// Where it starts, if it was XML.
    pub line: Option<usize>,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
    /// The cells of a layer or a chunk, if they were written one by one.
    pub cells: Vec<u32>,
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        self.attributes.push((key.to_owned(), value.into()));
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Such as "layer `Ground`" or "object 12".
    pub fn describe(&self) -> String {
        match (self.get("name").filter(|name| !name.is_empty()), self.get("id")) {
            (Some(name), _) => format!("{} `{name}`", self.name),
            (None, Some(id)) => format!("{} {id}", self.name),
            (None, None) => format!("the {}", self.name),
        }
    }

    /// The root of an XML file.
    pub fn parse(file: &File, budget: &mut Budget) -> Result<Self, Problem> {
        let mut parser = Parser { text: file.content(), budget, open: Vec::new(), line: 1, counted: 0 };
        parser.root().map_err(|failure| {
            let place = file.place(Some(parser.line));
            match failure {
                Failure::Excess(excess) => excess.at(place),
                Failure::Broken(fault) => place.problem(fault, SAVE_AGAIN),
            }
        })
    }
}

enum Failure {
    Broken(String),
    Excess(Excess),
}

impl From<Excess> for Failure {
    fn from(excess: Excess) -> Self {
        Self::Excess(excess)
    }
}

impl From<quick_xml::Error> for Failure {
    fn from(error: quick_xml::Error) -> Self {
        match error {
            quick_xml::Error::UnexpectedEof(_) => Self::Broken(CUT_SHORT.to_owned()),
            _ => Self::Broken(format!("this is not XML: {error}")),
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    budget: &'a mut Budget,
    /// The tags that have yet to end, from the root in.
    open: Vec<Element>,
    line: usize,
    /// Lines have been counted up to this offset.
    counted: usize,
}

impl Parser<'_> {
    fn root(&mut self) -> Result<Element, Failure> {
        let mut reader = Reader::from_str(self.text);
        loop {
            self.count_lines_to(reader.buffer_position());
            let has_ended = match reader.read_event()? {
                Event::Start(tag) => self.start(&tag).map(|()| false)?,
                Event::Empty(tag) => self.start(&tag).map(|()| true)?,
                Event::End(_) => true,
                Event::Text(text) => {
                    self.add_text(&text.unescape()?);
                    false
                }
                Event::CData(text) => {
                    self.add_text(&String::from_utf8_lossy(&text));
                    false
                }
                Event::Eof if self.open.is_empty() => {
                    return Err(Failure::Broken("there is no map in this file".to_owned()));
                }
                Event::Eof => return Err(Failure::Broken(CUT_SHORT.to_owned())),
                _ => false,
            };
            if has_ended && let Some(root) = self.end()? {
                return Ok(root);
            }
        }
    }

    fn count_lines_to(&mut self, offset: usize) {
        let passed = self.text.as_bytes().get(self.counted..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted += passed.len();
    }

    fn start(&mut self, tag: &BytesStart) -> Result<(), Failure> {
        if self.open.len() == limits::MAP_NESTING {
            return Err(Excess::Nesting.into());
        }
        let mut element = Element::new(&String::from_utf8_lossy(tag.local_name().as_ref()));
        element.line = Some(self.line);
        let is_a_cell = self.is_a_cell(&element);
        if !is_a_cell {
            self.budget.spend_items(1)?;
        }
        // The check for an attribute that is given twice takes time with the square of their number.
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(quick_xml::Error::from)?;
            if !is_a_cell || !element.attributes.is_empty() {
                self.budget.spend_items(1)?;
            }
            element.set(&String::from_utf8_lossy(attribute.key.as_ref()), attribute.unescape_value()?);
        }
        self.open.push(element);
        Ok(())
    }

    /// Whether `element`, in the tag that is open, is one cell of a layer. There may be millions, so they are not kept.
    fn is_a_cell(&self, element: &Element) -> bool {
        element.name == "tile"
            && self.open.last().is_some_and(|parent| matches!(parent.name.as_str(), "data" | "chunk"))
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut().filter(|_| !text.trim().is_empty()) {
            element.text += text;
        }
    }

    /// It returns the root, once that ends.
    fn end(&mut self) -> Result<Option<Element>, Failure> {
        let Some(element) = self.open.pop() else { return Ok(None) };
        let is_a_cell = self.is_a_cell(&element);
        let Some(parent) = self.open.last_mut() else { return Ok(Some(element)) };
        if is_a_cell {
            let number = element.get("gid").unwrap_or("0");
            parent
                .cells
                .push(number.trim().parse().map_err(|_| Failure::Broken(format!("`{number}` is no tile's number")))?);
        } else {
            parent.children.push(element);
        }
        Ok(None)
    }
}
