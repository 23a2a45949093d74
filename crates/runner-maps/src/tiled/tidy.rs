//! Readies a map and the files that it names for the `tiled` crate.
//!
//! That crate trusts its input, reads only XML, and names no line in an error. So each file is first checked here, and
//! written out again with only what bears on play. The cells of tile layers are kept apart.

use std::collections::BTreeMap;

use quick_xml::escape::escape;
use runner_core::{Problems, limits};

use super::attributes::{Kind, Tag};
use super::cells::Packing;
use super::element::Element;
use super::{SAVE_AGAIN, from_json};
use crate::budget::{Budget, Excess};
use crate::files::{File, Files, beside, read_named};
use crate::json::Json;
use crate::sketch::Block;

/// Keys of JSON files that can be large, and say nothing of play.
const UNREAD_KEYS: [&str; 5] = ["wangsets", "terrains", "animation", "propertytypes", "tilepropertytypes"];

/// A map, ready for the `tiled` crate.
#[derive(Debug, Default)]
pub struct Tidied {
    /// XML. Each names another by its index here, and the map is the last.
    pub documents: Vec<String>,
    /// The cells of each tile layer, whose `id` is its index here.
    pub layers: Vec<Vec<Block>>,
    /// One for each of the map's tilesets, in their order.
    pub tilesets: Vec<TileRange>,
    pub is_infinite: bool,
    pub budget: Budget,
}

/// The numbers by which a map knows the tiles of one tileset.
#[derive(Debug, Clone, Copy)]
pub struct TileRange {
    pub first: u32,
    /// Older files do not say.
    pub count: Option<u32>,
}

/// A file that another names, once it has been tidied.
#[derive(Debug, Clone, Copy)]
struct Named {
    index: usize,
    tile_count: Option<u32>,
}

pub fn tidy(map: &File, path: &str, files: &mut dyn Files) -> Result<Tidied, Problems> {
    let mut tidier = Tidier { files, named: BTreeMap::new(), tidied: Tidied::default() };
    tidier.add_file(Within { file: map, path, root: Tag::Map })?;
    Ok(tidier.tidied)
}

/// The file that is being read.
#[derive(Clone, Copy)]
struct Within<'a> {
    file: &'a File,
    path: &'a str,
    root: Tag,
}

impl Within<'_> {
    fn refuse(&self, element: &Element, fault: impl AsRef<str>, cure: &str) -> Problems {
        self.file.place(element.line).problem(fault, cure).into()
    }

    fn passed(&self, element: &Element, excess: Excess) -> Problems {
        excess.at(self.file.place(element.line)).into()
    }

    /// The value of `key` as the `tiled` crate takes it.
    fn checked(&self, element: &Element, key: &str, kind: Kind) -> Result<Option<String>, Problems> {
        kind.check(element.get(key))
            .map_err(|fault| self.refuse(element, format!("`{key}` of {} {fault}", element.describe()), SAVE_AGAIN))
    }

    /// Zero if it is not given.
    fn whole(&self, element: &Element, key: &str, kind: Kind) -> Result<i64, Problems> {
        Ok(self.checked(element, key, kind)?.and_then(|value| value.parse().ok()).unwrap_or(0))
    }
}

struct Tidier<'a> {
    files: &'a mut dyn Files,
    /// By path. One that is still being read has nothing yet.
    named: BTreeMap<String, Option<Named>>,
    tidied: Tidied,
}

impl Tidier<'_> {
    fn add_file(&mut self, within: Within) -> Result<Named, Problems> {
        let budget = &mut self.tidied.budget;
        let wanted = within.root.name();
        let is_json = within.file.content().trim_start().starts_with(|first| first != '<');
        let root = if is_json {
            from_json::element(wanted, Json::parse(within.file, |key| !UNREAD_KEYS.contains(&key), budget)?)
        } else {
            Element::parse(within.file, budget)?
        };
        if root.name != wanted {
            return Err(within.refuse(
                &root,
                format!("this is no {wanted} of Tiled's"),
                "check that this is the right file",
            ));
        }
        let tile_count = tile_count(&root);
        let mut xml = String::new();
        self.write(root, within.root, within, &mut xml)?;
        self.tidied.documents.push(xml);
        Ok(Named { index: self.tidied.documents.len() - 1, tile_count })
    }

    /// The file that `element` names as `written`.
    fn follow(&mut self, element: &Element, written: &str, root: Tag, within: Within) -> Result<Named, Problems> {
        let path = beside(within.path, written);
        match self.named.get(&path) {
            Some(Some(named)) => return Ok(*named),
            Some(None) => {
                return Err(within.refuse(element, format!("`{written}` leads back to this file"), SAVE_AGAIN));
            }
            None if self.named.len() == limits::MAP_FILES => return Err(within.passed(element, Excess::Files)),
            None => self.named.insert(path.clone(), None),
        };
        let file = read_named(self.files, &path, root.name(), || within.file.place(element.line))?;
        let named = self.add_file(Within { file: &file, path: &path, root })?;
        self.named.insert(path, Some(named));
        Ok(named)
    }

    fn write(&mut self, mut element: Element, tag: Tag, within: Within, xml: &mut String) -> Result<(), Problems> {
        let mut attributes = self.made_up_attributes(&mut element, tag, within)?;
        let is_a_reference = tag == Tag::Tileset && element.get("source").is_some();
        for &(key, kind) in tag.attributes().iter().filter(|_| !is_a_reference) {
            attributes.extend(within.checked(&element, key, kind)?.map(|value| (key, value)));
        }
        *xml += &format!("<{}", tag.name());
        for (key, value) in attributes {
            *xml += &format!(" {key}=\"{}\"", escape(&value));
        }
        // The crate would take a separate end tag after a reference for the end of the map.
        if is_a_reference {
            *xml += "/>";
            return Ok(());
        }
        xml.push('>');
        // An object's tile is looked up as it is read, and JSON may list the tilesets last.
        element.children.sort_by_key(|child| child.name != Tag::Tileset.name());
        for child in element.children {
            if child.name == super::UNKNOWN_LAYER {
                return Err(within.refuse(&child, format!("{} has no known `type`", child.describe()), SAVE_AGAIN));
            }
            if let Some(&child_tag) = tag.children().iter().find(|tag| tag.name() == child.name) {
                self.write(child, child_tag, within, xml)?;
            }
        }
        *xml += &format!("</{}>", tag.name());
        Ok(())
    }

    /// Those that are not simply copied.
    fn made_up_attributes(
        &mut self,
        element: &mut Element,
        tag: Tag,
        within: Within,
    ) -> Result<Vec<(&'static str, String)>, Problems> {
        let fixed =
            |pairs: &[(&'static str, &str)]| pairs.iter().map(|&(key, value)| (key, value.to_owned())).collect();
        let mut attributes: Vec<_> = match tag {
            Tag::Map => {
                self.check_map(element, within)?;
                fixed(&[("version", "1.10"), ("orientation", "orthogonal")])
            }
            Tag::Tileset => self.tileset_attributes(element, within)?,
            Tag::TileLayer => {
                let blocks = self.blocks(element, within)?;
                self.tidied.layers.push(blocks);
                fixed(&[("id", &(self.tidied.layers.len() - 1).to_string()), ("width", "0"), ("height", "0")])
            }
            Tag::Object => self.object_attributes(element, within)?,
            Tag::Image => fixed(&[("source", "")]),
            Tag::Property => property_attributes(element),
            _ => Vec::new(),
        };
        // Tiled 1.9 alone says `class`.
        let class = ["class", "type"].into_iter().find_map(|key| element.get(key).filter(|class| !class.is_empty()));
        attributes.extend(class.filter(|_| tag != Tag::Property).map(|class| ("type", class.to_owned())));
        Ok(attributes)
    }

    fn check_map(&mut self, map: &Element, within: Within) -> Result<(), Problems> {
        self.tidied.is_infinite = matches!(map.get("infinite").map(str::trim), Some("1" | "true"));
        match map.get("orientation").map(str::trim) {
            None | Some("orthogonal") => Ok(()),
            Some(other) => {
                let fault = format!("the map is {other}, and only an orthogonal one is seen from the side");
                Err(within.refuse(map, fault, "draw the level on a map whose orientation is Orthogonal"))
            }
        }
    }

    fn tileset_attributes(
        &mut self,
        tileset: &Element,
        within: Within,
    ) -> Result<Vec<(&'static str, String)>, Problems> {
        let first = within.whole(tileset, "firstgid", Kind::Count)?.max(1) as u32;
        let mut attributes = vec![("firstgid", first.to_string())];
        let count = match tileset.get("source") {
            Some(source) if within.root != Tag::Tileset => {
                let named = self.follow(tileset, source, Tag::Tileset, within)?;
                attributes.push(("source", named.index.to_string()));
                named.tile_count
            }
            Some(_) => {
                return Err(within.refuse(tileset, "this tileset only names another", "name that one in the map"));
            }
            None => {
                // The crate would make room for as many tiles as it claims.
                attributes.extend([("tilecount", "0".to_owned()), ("columns", "0".to_owned())]);
                tile_count(tileset)
            }
        };
        if within.root == Tag::Map {
            self.tidied.tilesets.push(TileRange { first, count });
        } else if first != 1 && within.root == Tag::Template {
            return Err(within.refuse(tileset, "a template's tileset must have `firstgid` 1", SAVE_AGAIN));
        }
        Ok(attributes)
    }

    fn object_attributes(&mut self, object: &Element, within: Within) -> Result<Vec<(&'static str, String)>, Problems> {
        let number = within.whole(object, "gid", Kind::Count)? as u32 & super::TILE_BITS;
        if within.root == Tag::Map && number != 0 && self.tidied.tilesets.iter().all(|range| range.first > number) {
            return Err(within.refuse(object, format!("{} is a tile of no tileset", object.describe()), SAVE_AGAIN));
        }
        let Some(template) = object.get("template").filter(|template| !template.is_empty()) else {
            return Ok(Vec::new());
        };
        if within.root == Tag::Template {
            return Err(within.refuse(
                object,
                "this template is made from another",
                "in Tiled, detach it from that one",
            ));
        }
        let named = self.follow(object, template, Tag::Template, within)?;
        // Each object gets a copy of all that its template holds.
        self.tidied
            .budget
            .spend_text(&self.tidied.documents[named.index])
            .map_err(|excess| within.passed(object, excess))?;
        Ok(vec![("template", named.index.to_string())])
    }

    fn blocks(&mut self, layer: &mut Element, within: Within) -> Result<Vec<Block>, Problems> {
        let Some(index) = layer.children.iter().position(|child| child.name == "data") else {
            return Err(within.refuse(layer, format!("{} has no cells", layer.describe()), SAVE_AGAIN));
        };
        let mut data = layer.children.remove(index);
        let packing = Packing::of(&data);
        let mut holders: Vec<_> = data.children.drain(..).filter(|child| child.name == "chunk").collect();
        let is_blank = data.text.is_empty() && data.cells.is_empty();
        if holders.is_empty() && !(self.tidied.is_infinite && is_blank) {
            data.attributes =
                layer.attributes.iter().filter(|(key, _)| key == "width" || key == "height").cloned().collect();
            holders.push(data);
        }
        let mut blocks = Vec::new();
        for holder in holders {
            let [column, row] = [within.whole(&holder, "x", Kind::Shift)?, within.whole(&holder, "y", Kind::Shift)?];
            let [width, height] =
                [within.whole(&holder, "width", Kind::Size)?, within.whole(&holder, "height", Kind::Size)?];
            let count = usize::try_from(width * height).unwrap_or(usize::MAX);
            self.tidied.budget.spend_cells(count).map_err(|excess| within.passed(layer, excess))?;
            let place = holder.line;
            let numbers = packing.unpack(holder, count).map_err(|fault| {
                within.file.place(place).problem(format!("{} {fault}", layer.describe()), SAVE_AGAIN)
            })?;
            blocks.push(Block { column, row, width: width as usize, numbers });
        }
        Ok(blocks)
    }
}

/// `None` for a collection of pictures too, whose numbers may have gaps.
fn tile_count(tileset: &Element) -> Option<u32> {
    let has_one_picture = tileset.child("image").is_some() || tileset.get("image").is_some();
    tileset.get("tilecount")?.trim().parse().ok().filter(|_| has_one_picture)
}

/// A value is passed on as text, whatever its type: only those of our own keys are ever read, and they say what is wrong.
fn property_attributes(property: &Element) -> Vec<(&'static str, String)> {
    let name = ("name", property.get("name").unwrap_or_default().to_owned());
    let items: Vec<_> =
        property.children.iter().filter(|child| child.name == "item").filter_map(|item| item.get("value")).collect();
    match property.get("type") {
        Some("class") => vec![name, ("type", "class".to_owned())],
        Some("list") => vec![name, ("value", items.join(", "))],
        _ => vec![name, ("value", property.get("value").unwrap_or(&property.text).to_owned())],
    }
}
