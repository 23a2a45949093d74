//! Gives a map, tileset or template that was saved as JSON the tags that it would have as XML.

use super::element::Element;
use crate::json::Json;

/// The keys of an object that say what shape it has, if they are true.
const SHAPES: [&str; 3] = ["ellipse", "capsule", "point"];

/// The tag called `name`. A plain value becomes an attribute, and what holds more becomes tags inside it.
pub fn element(name: &str, json: Json) -> Element {
    let mut tag = Element::new(name);
    let Json::Table(entries) = json else { return tag };
    let mut data = None;
    // Before Tiled 1.2, a tileset kept its tiles' properties apart from the tiles.
    let mut tile_properties = Vec::new();
    for (key, value) in entries {
        match (key.as_str(), value) {
            // Some exporters write every key that a thing could have.
            (_, Json::Null) => {}
            ("layers", Json::List(layers)) => tag.children.extend(layers.into_iter().map(layer)),
            ("tilesets", Json::List(all)) => tag.children.extend(all.into_iter().map(|one| element("tileset", one))),
            ("objects", Json::List(all)) => tag.children.extend(all.into_iter().map(|one| element("object", one))),
            ("tiles", Json::List(all)) => tag.children.extend(all.into_iter().map(|one| element("tile", one))),
            ("tiles", Json::Table(by_id)) => tag.children.extend(by_id.into_iter().map(|(id, one)| tile(id, one))),
            ("tileproperties", Json::Table(by_id)) => tile_properties = by_id,
            ("tileset" | "object" | "objectgroup" | "tileoffset" | "text", table @ Json::Table(_)) => {
                tag.children.push(element(&key, table));
            }
            ("properties", all) => tag.children.push(properties(all)),
            ("polygon" | "polyline", points) => tag.children.push(outline(&key, &points)),
            (shape, Json::Flag(true)) if SHAPES.contains(&shape) => tag.children.push(Element::new(shape)),
            ("data", cells) => data = Some(with_cells(Element::new("data"), cells)),
            ("chunks", chunks) => data = Some(with_chunks(chunks)),
            (_, value) => tag.attributes.extend(plain(&value).map(|value| (key, value))),
        }
    }
    add_tile_properties(&mut tag, tile_properties);
    if let Some(mut data) = data {
        for key in ["encoding", "compression"] {
            data.attributes.extend(tag.get(key).map(|value| (key.to_owned(), value.to_owned())));
        }
        tag.children.push(data);
    }
    if name == "tile" && tag.get("image").is_some() {
        let mut image = Element::new("image");
        for (key, own_key) in [("width", "imagewidth"), ("height", "imageheight")] {
            image.attributes.extend(tag.get(own_key).map(|value| (key.to_owned(), value.to_owned())));
        }
        tag.children.push(image);
    }
    tag
}

fn plain(value: &Json) -> Option<String> {
    match value {
        Json::Flag(flag) => Some(flag.to_string()),
        Json::Number(number) => Some(number.to_string()),
        Json::Text(text) => Some(text.clone()),
        _ => None,
    }
}

fn layer(json: Json) -> Element {
    // In a layer, `type` is its tag and not its class.
    let name = match json.get("type").text() {
        "tilelayer" => "layer".to_owned(),
        other => other.to_owned(),
    };
    let mut tag = element(&name, json);
    tag.attributes.retain(|(key, _)| key != "type");
    if !matches!(name.as_str(), "layer" | "objectgroup" | "imagelayer" | "group") {
        tag.name = super::UNKNOWN_LAYER.to_owned();
    }
    tag
}

fn tile(id: String, json: Json) -> Element {
    let mut tag = element("tile", json);
    tag.set("id", id);
    tag
}

fn add_tile_properties(tileset: &mut Element, by_id: Vec<(String, Json)>) {
    if by_id.is_empty() {
        return;
    }
    let ids = tileset.children.iter().enumerate().filter_map(|(index, tile)| Some((tile.get("id")?.to_owned(), index)));
    let indexes: std::collections::BTreeMap<_, _> = ids.collect();
    for (id, all) in by_id {
        let index = indexes.get(&id).copied().unwrap_or_else(|| {
            tileset.children.push(tile(id, Json::Null));
            tileset.children.len() - 1
        });
        tileset.children[index].children.push(properties(all));
    }
}

fn with_cells(mut tag: Element, cells: Json) -> Element {
    match cells {
        Json::Wholes(numbers) => tag.cells = numbers,
        Json::Text(packed) => tag.text = packed,
        // As text, the first that is no tile's number gets its error.
        other => {
            tag.text = other.items().iter().map(|item| plain(item).unwrap_or_else(|| "null".to_owned()) + ",").collect()
        }
    }
    tag
}

fn with_chunks(chunks: Json) -> Element {
    let mut data = Element::new("data");
    let Json::List(chunks) = chunks else { return data };
    for json in chunks {
        let mut chunk = element("chunk", json);
        if let Some(cells) = chunk.children.pop() {
            chunk.text = cells.text;
            chunk.cells = cells.cells;
        }
        data.children.push(chunk);
    }
    data
}

fn outline(name: &str, points: &Json) -> Element {
    let axis = |point: &Json, key: &str| plain(point.get(key)).unwrap_or_default();
    let points: Vec<_> =
        points.items().iter().map(|point| format!("{},{}", axis(point, "x"), axis(point, "y"))).collect();
    let mut tag = Element::new(name);
    tag.set("points", points.join(" "));
    tag
}

/// They are a list, or before Tiled 1.2 and inside a class a table.
fn properties(json: Json) -> Element {
    let mut tag = Element::new("properties");
    match json {
        Json::Table(entries) => {
            tag.children.extend(entries.into_iter().map(|(name, value)| property(&name, "", value)))
        }
        other => {
            for item in other.items() {
                tag.children.push(property(
                    item.get("name").text(),
                    item.get("type").text(),
                    item.get("value").clone(),
                ));
            }
        }
    }
    tag
}

fn property(name: &str, written_type: &str, value: Json) -> Element {
    let mut tag = Element::new("property");
    tag.set("name", name);
    if let Some(pair) = value.pair() {
        tag.set("value", format!("{}, {}", pair[0], pair[1]));
    } else if let Json::Table(_) = value {
        tag.set("type", "class");
        tag.children.push(properties(value));
    } else {
        tag.set("type", written_type);
        tag.set("value", plain(&value).unwrap_or_default());
    }
    tag
}
