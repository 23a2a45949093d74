//! Tells what a file is. Its text decides where it can, since a level file may have any name.

use runner_core::import::Wrapper;

use crate::files::File;
use crate::text;

/// What a file is meant as. Telling needs no parse, so it works on a broken file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// TOML that wraps no map: a plain level, or something else.
    Toml,
    /// A level file that wraps a map.
    Wrapper,
    /// A Tiled map, as XML or JSON.
    Tiled,
    /// An LDtk project.
    Ldtk,
    /// What only a map can use: a Tiled tileset or template, or one level of an LDtk project.
    Piece,
    /// XML or JSON from neither editor.
    Foreign,
    /// Anything else, which is read as rows of characters.
    Text,
}

impl Format {
    /// That of `file`.
    pub fn of(file: &File) -> Self {
        let text = file.content().trim_start();
        let name = file.name.to_lowercase();
        let extension = name.trim_end_matches(".txt").rsplit_once('.').map_or("", |(_stem, extension)| extension);
        let by_text = if is_xml(text) {
            Self::of_xml(text)
        } else if is_json(text) {
            Self::of_json(text)
        } else if extension == "toml" || is_toml(text) {
            return if Wrapper::is_meant(text) { Self::Wrapper } else { Self::Toml };
        } else if matches!(extension, "json" | "xml") {
            Self::Foreign
        } else {
            Self::Text
        };
        match (by_text, extension) {
            // JSON that is cut short may lack the keys that tell it.
            (Self::Piece, "tmj") => Self::Tiled,
            (Self::Piece, "ldtk") => Self::Ldtk,
            (Self::Foreign | Self::Text, "tmx" | "tmj") => Self::Tiled,
            (Self::Foreign | Self::Text, "ldtk") => Self::Ldtk,
            (Self::Foreign | Self::Text, "tsj" | "tx" | "tj" | "ldtkl") => Self::Piece,
            _ => by_text,
        }
    }

    /// Whether `file`, found among others, is a map. Text is one if it has a start, and is mostly the usual characters.
    pub fn is_surely_a_map(file: &File) -> bool {
        match Self::of(file) {
            Self::Tiled | Self::Ldtk => true,
            Self::Text => text::looks_like_a_map(file.content()),
            _ => false,
        }
    }

    fn of_xml(text: &str) -> Self {
        let mut tags = text.split('<').skip(1).filter(|tag| tag.starts_with(char::is_alphabetic));
        match tags.next().and_then(|tag| tag.split(|letter: char| !letter.is_alphabetic()).next()) {
            Some("map") => Self::Tiled,
            Some("tileset" | "template") => Self::Piece,
            _ => Self::Foreign,
        }
    }

    fn of_json(text: &str) -> Self {
        let has = |key: &str| text.contains(&format!("\"{key}\""));
        if has("defs") && (has("levels") || has("worlds")) {
            Self::Ldtk
        } else if has("layers") && has("tilewidth") {
            Self::Tiled
        } else if has("tilewidth") || has("layerInstances") || has("template") && has("object") {
            Self::Piece
        } else {
            Self::Foreign
        }
    }
}

/// A row of a text map may start with `<` too, as the top of a pipe does.
fn is_xml(text: &str) -> bool {
    ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"].iter().any(|start| text.starts_with(start))
}

fn is_json(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Whether a line sets a key or opens a table. A row such as `ooo = o` does neither.
fn is_toml(text: &str) -> bool {
    let is_a_key = |word: &str| {
        let word = word.trim().trim_matches(['"', '\'']);
        let is_one_letter_repeated = word.chars().all(|letter| word.starts_with(letter));
        word.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && word.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            && word.len() >= "box".len()
            && !is_one_letter_repeated
    };
    let is_a_value = |rest: &str| {
        let rest = rest.trim_start();
        rest.starts_with(|first: char| first.is_ascii_digit() || "[{\"'".contains(first)) || rest.starts_with("true")
    };
    text.lines().any(|line| {
        let header = line.trim().strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
        header.is_some_and(is_a_key)
            || line.split_once('=').is_some_and(|(key, rest)| is_a_key(key) && is_a_value(rest))
    })
}
