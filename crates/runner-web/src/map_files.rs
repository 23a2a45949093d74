//! The files of maps that have been dropped on the page. A browser tells a page no folders, so each goes by its name alone.

use std::collections::{BTreeMap, BTreeSet};

use runner_app::Document;
use runner_core::{Problem, Problems, file_name_of, printable};
use runner_io::{FileKind, decode_text};
use runner_maps::{File, Files, Format, Source};

/// They last for the visit, so that a tileset may come after its map, or be dropped again by itself.
#[derive(Debug, Default)]
pub struct MapFiles {
    /// By [`key`].
    held: BTreeMap<String, File>,
    /// Those that have come since [`MapFiles::open_fresh`].
    fresh: BTreeSet<String>,
}

/// What came of the files of one drop.
#[derive(Debug, Default)]
pub struct OpenedMaps {
    /// As the core alone reads them, so that they can be stored and put in links.
    pub levels: Vec<Document>,
    pub problems: Vec<Problems>,
    /// The names of tilesets and the like that no map here uses yet.
    pub waiting: Vec<String>,
}

/// The same for a file's name and for any path to it. Windows and macOS take a name in any letter case.
fn key(path: &str) -> String {
    printable(file_name_of(path)).to_lowercase()
}

impl MapFiles {
    /// Keeps a file if it is a map, wraps one or belongs to one. False if it is anything else.
    pub fn hold(&mut self, name: &str, bytes: Vec<u8>) -> bool {
        let name = printable(name);
        let Ok(decoded) = decode_text(&name, bytes, FileKind::Level) else { return false };
        let file = File::new(name, decoded.text);
        let belongs = match Format::of(&file) {
            Format::Toml => false,
            Format::Wrapper => runner_io::is_meant_as_level(&file.text),
            Format::Text => !file.text.trim().is_empty() && !key(&file.name).ends_with(".replay"),
            _ => true,
        };
        if belongs {
            self.fresh.insert(key(&file.name));
            self.held.insert(key(&file.name), file);
        }
        belongs
    }

    /// Opens each map that is fresh or uses a fresh file. One that a level file wraps is opened only through that.
    pub fn open_fresh(&mut self) -> OpenedMaps {
        let mut unused = std::mem::take(&mut self.fresh);
        let fresh = unused.clone();
        let wrapped_by = |file| Source::new(file, &mut Finder::new(&self.held)).wrapped_path().map(|path| key(&path));
        let wrapped: BTreeSet<_> = self.held.values().filter_map(wrapped_by).collect();
        let mut opened = OpenedMaps::default();
        for (own_key, file) in &self.held {
            if Format::of(file) == Format::Piece || wrapped.contains(own_key) && Format::of(file) != Format::Wrapper {
                continue;
            }
            let mut finder = Finder::new(&self.held);
            let outcomes = levels_of(file, &mut finder);
            let used: BTreeSet<_> = finder.asked.into_keys().chain([own_key.clone()]).collect();
            if used.is_disjoint(&fresh) {
                continue;
            }
            unused.retain(|key| !used.contains(key));
            for outcome in outcomes {
                match outcome {
                    Ok(level) => opened.levels.push(level),
                    Err(problems) => opened.problems.push(problems),
                }
            }
        }
        opened.waiting = unused.iter().map(|key| self.held[key].name.clone()).collect();
        opened
    }
}

/// Each level of `file` that has a start, or else why it has none.
fn levels_of(file: &File, finder: &mut Finder) -> Vec<Result<Document, Problems>> {
    let mut source = Source::new(file, finder);
    let mut names: Vec<_> =
        source.entries().into_iter().filter(|entry| entry.has_start).map(|entry| entry.name).collect();
    if names.is_empty() {
        names.push(None);
    }
    let open = |name: Option<String>| {
        let text = source.level(name.as_deref())?.to_text();
        let suffix = name.map(|name| format!("#{}", printable(&name))).unwrap_or_default();
        Ok(Document { name: format!("{}{suffix}", file.name), text })
    };
    names.into_iter().map(open).collect()
}

struct Finder<'a> {
    held: &'a BTreeMap<String, File>,
    /// The path by which each was first asked for, by [`key`].
    asked: BTreeMap<String, String>,
}

impl<'a> Finder<'a> {
    fn new(held: &'a BTreeMap<String, File>) -> Self {
        Self { held, asked: BTreeMap::new() }
    }
}

impl Files for Finder<'_> {
    fn read(&mut self, path: &str) -> Result<File, Problems> {
        let first_path = self.asked.entry(key(path)).or_insert_with(|| path.to_owned());
        if first_path != path {
            let fault = format!("`{first_path}` has the same name, and a page cannot tell folders apart");
            return Err(Problem::new(path, fault, "rename one of the two").into());
        }
        let cure = "drop it on the game too, or open it under Files and links, and the level starts";
        self.held.get(&key(path)).cloned().ok_or_else(|| Problem::new(path, "it has not been opened here", cure).into())
    }
}

#[cfg(test)]
mod tests {
    use runner_core::{Level, Material};

    use super::*;

    fn map(tilesets: &str) -> String {
        format!(
            "<map width='2' height='1' tilewidth='64' tileheight='64'>{tilesets}
            <layer name='ground' width='2' height='1'><data encoding='csv'>1,2</data></layer>
            <objectgroup><object name='start' x='0' y='0'/></objectgroup></map>"
        )
    }

    fn tileset(class: &str) -> String {
        format!("<tileset tilewidth='64' tileheight='64'><tile id='1' type='{class}'/></tileset>")
    }

    fn drop(files: &mut MapFiles, all: &[(&str, &str)]) -> OpenedMaps {
        for (name, text) in all {
            assert!(files.hold(name, text.as_bytes().to_vec()), "{name}");
        }
        files.open_fresh()
    }

    fn only_level(opened: &OpenedMaps) -> Level {
        let [level] = &opened.levels[..] else { panic!("{opened:?}") };
        Level::parse(&level.name, &level.text).unwrap()
    }

    #[test]
    fn a_tileset_may_come_before_its_map_after_it_or_again() {
        let map = map("<tileset firstgid='1' source='../sets/Rock.tsx'/>");
        let mut files = MapFiles::default();
        let refusal = drop(&mut files, &[("cave.tmx", &map)]).problems[0].to_string();
        assert!(
            refusal.contains("cave.tmx:1: cannot open the tileset `../sets/Rock.tsx`") && refusal.contains("drop it")
        );
        assert_eq!(only_level(&drop(&mut files, &[("rock.tsx", &tileset("spike"))])).count(Material::Hazard), 1);
        assert_eq!(only_level(&drop(&mut files, &[("rock.tsx", &tileset("coin"))])).count(Material::Coin), 1);

        let mut files = MapFiles::default();
        assert_eq!(drop(&mut files, &[("rock.tsx", &tileset(""))]).waiting, ["rock.tsx"]);
        assert_eq!(drop(&mut files, &[("cave.tmx", &map)]).levels[0].name, "cave.tmx");
    }

    #[test]
    fn a_wrapped_map_opens_only_through_its_wrapper() {
        let opened =
            drop(&mut MapFiles::default(), &[("a.txt", "P\nS"), ("z.toml", "map = 'a.txt'\nroles.solid = 'S'")]);
        assert_eq!((only_level(&opened).name(), opened.problems.len()), ("z", 0));
    }

    #[test]
    fn two_tilesets_of_one_name_are_not_taken_for_each_other() {
        let map = map("<tileset firstgid='1' source='a/set.tsx'/><tileset firstgid='2' source='b/set.tsx'/>");
        let opened = drop(&mut MapFiles::default(), &[("cave.tmx", &map), ("set.tsx", &tileset(""))]);
        assert!(opened.levels.is_empty() && opened.problems[0].to_string().contains("cannot tell folders apart"));
    }

    #[test]
    fn no_other_kind_of_file_is_held() {
        for (name, text) in
            [("feel.txt", "jumpHeight = 80"), ("l.toml", "start = [0, 0]"), ("a.replay", "# R"), ("e.txt", "")]
        {
            assert!(!MapFiles::default().hold(name, text.into()), "{name}");
        }
    }
}
