//! Notices when a file is saved.
//!
//! It polls the path and compares contents. That sees a save by rename, on any file system, and reading never sets it off.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant, SystemTime};

use runner_core::Problems;
use runner_io::{FileKind, read_text};

const POLL: Duration = Duration::from_millis(20);
/// A change counts once the file has stayed the same for this long.
const SETTLE: Duration = Duration::from_millis(60);
/// An empty or missing file is usually a save in progress, so it has to last longer.
const SETTLE_BLANK: Duration = Duration::from_millis(800);
/// A larger file is read again only when its size or time changes.
const ALWAYS_READ_BYTES: u64 = 64 << 10;

/// The text of the file, or why it has none.
pub type Reading = Result<String, Problems>;

pub struct Watch {
    saves: Receiver<Reading>,
    /// The thread ends when this is dropped.
    _alive: Arc<()>,
}

impl Watch {
    /// Watches `path`, whose text is `known` now.
    pub fn start(path: PathBuf, kind: FileKind, known: String) -> Self {
        let (sender, saves) = mpsc::channel();
        let alive = Arc::new(());
        let owner: Weak<()> = Arc::downgrade(&alive);
        std::thread::spawn(move || {
            let (mut settler, mut last_stamp) = (Settler::new(Ok(known), Instant::now()), None);
            while owner.strong_count() > 0 {
                let stamp = stamp(&path);
                if stamp != last_stamp || stamp.is_none_or(|(bytes, _)| bytes <= ALWAYS_READ_BYTES) {
                    settler.see(read_text(&path, kind).map(|file| file.text), Instant::now());
                    last_stamp = stamp;
                }
                if let Some(reading) = settler.settled(Instant::now()) {
                    _ = sender.send(reading);
                }
                std::thread::sleep(POLL);
            }
        });
        Self { saves, _alive: alive }
    }

    /// The latest save since the last call.
    pub fn saved(&self) -> Option<Reading> {
        self.saves.try_iter().last()
    }
}

fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Lets through only what a file holds once a save is finished.
struct Settler {
    reported: Reading,
    pending: Option<Reading>,
    since: Instant,
}

impl Settler {
    fn new(known: Reading, now: Instant) -> Self {
        Self { reported: known, pending: None, since: now }
    }

    fn see(&mut self, reading: Reading, now: Instant) {
        let change = (reading != self.reported).then_some(reading);
        if change != self.pending {
            (self.pending, self.since) = (change, now);
        }
    }

    fn settled(&mut self, now: Instant) -> Option<Reading> {
        let is_blank = !self.pending.as_ref()?.as_ref().is_ok_and(|text| !text.trim().is_empty());
        if now - self.since < if is_blank { SETTLE_BLANK } else { SETTLE } {
            return None;
        }
        self.reported = self.pending.take()?;
        Some(self.reported.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Polls a file that holds each text for its milliseconds, and returns when each reload came.
    fn reloads(history: &[(&str, u64)]) -> Vec<(String, u128)> {
        let start = Instant::now();
        let (mut settler, mut now, mut seen) = (Settler::new(Ok("old".into()), start), start, Vec::new());
        for &(text, milliseconds) in history {
            let until = now + Duration::from_millis(milliseconds);
            while now < until {
                settler.see(Ok(text.into()), now);
                seen.extend(settler.settled(now).map(|reading| (reading.unwrap(), (now - start).as_millis())));
                now += POLL;
            }
        }
        seen
    }

    #[test]
    fn a_save_reloads_once_and_within_a_quarter_of_a_second() {
        let seen = reloads(&[("new", 5000)]);
        assert!(matches!(&seen[..], [(text, ..=200)] if text == "new"), "{seen:?}");
    }

    #[test]
    fn an_empty_or_half_written_moment_never_counts() {
        let seen = reloads(&[("", 300), ("ne", 40), ("new", 1000), ("", 100), ("new", 1000)]);
        assert!(matches!(&seen[..], [(text, _)] if text == "new"), "{seen:?}");
    }

    #[test]
    fn a_file_that_stays_empty_does_count() {
        assert!(matches!(&reloads(&[("", 2000)])[..], [(text, _)] if text.is_empty()));
    }

    #[test]
    fn two_saves_by_rename_both_reload() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tuning.toml");
        std::fs::write(&path, "old").unwrap();
        let watch = Watch::start(path.clone(), FileKind::Tuning, "old".into());
        for text in ["one", "two"] {
            runner_io::write_atomic(&path, text).unwrap();
            assert_eq!(watch.saves.recv_timeout(Duration::from_secs(20)).unwrap(), Ok(text.into()));
        }
    }
}
