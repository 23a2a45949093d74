//! Notices when another program saves a file.
//!
//! It polls the path and compares contents. That sees a save by rename, on any file system, and reading never sets it
//! off.

mod subject;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use runner_core::Problems;

use self::subject::Subject;
use crate::{FileKind, Origin, TextFile, decode_text, write_atomic};

const POLL: Duration = Duration::from_millis(20);
/// A change counts once the file has stayed the same for this long.
const SETTLE: Duration = Duration::from_millis(60);
/// An empty or missing file is usually a save in progress, so it has to last longer.
const SETTLE_BLANK: Duration = Duration::from_millis(800);

/// The text of the file, or why it has none.
type Reading = Result<String, Problems>;

/// Watches one file from a thread, which ends when this is dropped.
pub struct Watch {
    /// Locked for each poll and each own save, so that neither sees half of the other.
    poller: Arc<Mutex<Poller>>,
    saves: Receiver<Reading>,
}

impl Watch {
    /// Watches `path`, whose text is `known` now.
    pub fn start(path: PathBuf, kind: FileKind, known: String) -> Self {
        Self::with_thread(Subject::file(path, kind), known)
    }

    /// Watches a level with its map, tilesets and templates. It reports what [`Origin::level_text`] gives.
    pub fn start_level(origin: Origin, known: String) -> Self {
        Self::with_thread(Subject::level(origin), known)
    }

    fn with_thread(subject: Subject, known: String) -> Self {
        let watch = Self::without_thread(subject, known);
        let while_watched = Arc::downgrade(&watch.poller);
        std::thread::spawn(move || {
            while let Some(poller) = while_watched.upgrade() {
                lock(&poller).poll(Instant::now());
                std::thread::sleep(POLL);
            }
        });
        watch
    }

    fn without_thread(subject: Subject, known: String) -> Self {
        let (sender, saves) = mpsc::channel();
        let poller = Poller { subject, settler: Settler::new(Ok(known)), saves: sender };
        Self { poller: Arc::new(Mutex::new(poller)), saves }
    }

    /// The latest save by another program since the last call: the text, or why the file has none. It never waits.
    pub fn saved(&self) -> Option<Result<String, Problems>> {
        self.saves.try_iter().last()
    }

    /// Writes `text` atomically, in the encoding of `file`. [`Watch::saved`] then reports neither this save nor any
    /// before it. If the write fails, nothing changes.
    pub fn save(&self, file: &TextFile, text: &str) -> Result<(), Problems> {
        let mut poller = lock(&self.poller);
        poller.write(file.encode(text))?;
        // Still under the lock, so that only saves from before this one are dropped.
        while self.saves.try_recv().is_ok() {}
        Ok(())
    }
}

/// A poller is whole between any two of its statements, so a panic elsewhere is no reason to stop saving.
fn lock(poller: &Mutex<Poller>) -> MutexGuard<'_, Poller> {
    poller.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Poller {
    subject: Subject,
    settler: Settler,
    saves: Sender<Reading>,
}

impl Poller {
    fn poll(&mut self, now: Instant) {
        if let Some(reading) = self.subject.read_if_changed() {
            self.settler.see(reading, now);
        }
        if let Some(reading) = self.settler.settled(now) {
            _ = self.saves.send(reading);
        }
    }

    fn write(&mut self, bytes: Vec<u8>) -> Result<(), Problems> {
        write_atomic(self.subject.path(), &bytes)?;
        // What a poll will read, which is not the text that was given if the encoding lacks one of its characters.
        let known = decode_text(&self.subject.origin.to_string(), bytes, self.subject.kind).map(|file| file.text);
        self.settler = Settler::new(known);
        self.subject.forget();
        Ok(())
    }
}

/// Lets through only what a file holds once a save is finished.
struct Settler {
    known: Reading,
    pending: Option<Change>,
}

struct Change {
    reading: Reading,
    since: Instant,
}

impl Settler {
    fn new(known: Reading) -> Self {
        Self { known, pending: None }
    }

    fn see(&mut self, reading: Reading, now: Instant) {
        if reading == self.known {
            self.pending = None;
        } else if self.pending.as_ref().is_none_or(|change| change.reading != reading) {
            self.pending = Some(Change { reading, since: now });
        }
    }

    fn settled(&mut self, now: Instant) -> Option<Reading> {
        let change = self.pending.take_if(|change| change.has_settled(now))?;
        self.known = change.reading.clone();
        Some(change.reading)
    }
}

impl Change {
    fn has_settled(&self, now: Instant) -> bool {
        let wait = match &self.reading {
            Ok(text) if !text.trim().is_empty() => SETTLE,
            _ => SETTLE_BLANK,
        };
        now - self.since >= wait
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::read_text;

    /// A watched file, polled by a clock that the test moves.
    struct Watched {
        watch: Watch,
        path: PathBuf,
        file: TextFile,
        now: Instant,
        _folder: TempDir,
    }

    impl Watched {
        fn holding(bytes: &[u8]) -> Self {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("tuning.toml");
            fs::write(&path, bytes).unwrap();
            let file = read_text(&path, FileKind::Tuning).unwrap();
            let watch = Watch::without_thread(Subject::file(path.clone(), FileKind::Tuning), file.text.clone());
            Self { watch, path, file, now: Instant::now(), _folder: folder }
        }

        fn wait(&mut self, milliseconds: u64) {
            let until = self.now + Duration::from_millis(milliseconds);
            while self.now < until {
                lock(&self.watch.poller).poll(self.now);
                self.now += POLL;
            }
        }

        fn edit_and_wait(&mut self, text: &str, milliseconds: u64) {
            fs::write(&self.path, text).unwrap();
            self.wait(milliseconds);
        }

        fn save_and_wait(&mut self, text: &str, milliseconds: u64) {
            self.watch.save(&self.file, text).unwrap();
            self.wait(milliseconds);
        }

        /// Every text that was reported since the last call.
        #[track_caller]
        fn assert_reported(&self, expected: &[&str]) {
            let reported: Vec<_> = self.watch.saves.try_iter().map(Result::unwrap).collect();
            assert_eq!(reported, expected);
        }
    }

    #[test]
    fn a_save_reloads_once_and_within_a_fifth_of_a_second() {
        let mut watched = Watched::holding(b"old");
        watched.edit_and_wait("new", 200);
        watched.assert_reported(&["new"]);
        watched.wait(5000);
        watched.assert_reported(&[]);
    }

    #[test]
    fn an_empty_or_half_written_moment_never_counts() {
        let mut watched = Watched::holding(b"old");
        watched.edit_and_wait("", 300);
        watched.edit_and_wait("ne", 40);
        watched.edit_and_wait("new", 1000);
        watched.edit_and_wait("", 100);
        watched.edit_and_wait("new", 1000);
        watched.assert_reported(&["new"]);
    }

    #[test]
    fn a_file_that_stays_empty_does_count() {
        let mut watched = Watched::holding(b"old");
        watched.edit_and_wait("", 2000);
        watched.assert_reported(&[""]);
    }

    #[test]
    fn own_saves_are_never_reported_at_any_pace() {
        let mut watched = Watched::holding(b"old");
        for milliseconds in [0, 20, 20, 60, 80, 100, 1000] {
            watched.save_and_wait(&format!("after {milliseconds}"), milliseconds);
            watched.assert_reported(&[]);
        }
    }

    #[test]
    fn an_own_save_drops_an_edit_that_it_overwrote() {
        for milliseconds_unread in [20, 1000] {
            let mut watched = Watched::holding(b"old");
            watched.edit_and_wait("theirs", milliseconds_unread);
            watched.save_and_wait("ours", 1000);
            watched.assert_reported(&[]);
        }
    }

    #[test]
    fn an_edit_back_to_the_text_before_an_own_save_is_reported() {
        let mut watched = Watched::holding(b"old");
        watched.save_and_wait("ours", 0);
        watched.edit_and_wait("old", 200);
        assert_eq!(watched.watch.saved(), Some(Ok("old".into())));
    }

    #[test]
    fn an_own_save_keeps_the_encoding_and_is_not_reported_if_that_lacks_a_character() {
        let mut watched = Watched::holding(b"# caf\xe9");
        watched.save_and_wait("# café →", 1000);
        assert!(fs::read(&watched.path).unwrap().starts_with(b"# caf\xe9 "));
        watched.assert_reported(&[]);
    }

    #[test]
    fn a_failed_save_keeps_an_edit_that_is_waiting() {
        let mut watched = Watched::holding(b"old");
        watched.edit_and_wait("theirs", 200);
        let mut permissions = watched.path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&watched.path, permissions).unwrap();

        assert!(watched.watch.save(&watched.file, "ours").is_err());
        watched.assert_reported(&["theirs"]);
    }

    #[test]
    fn the_thread_reports_each_save_by_rename() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tuning.toml");
        fs::write(&path, "old").unwrap();
        let watch = Watch::start(path.clone(), FileKind::Tuning, "old".into());
        for text in ["one", "two"] {
            write_atomic(&path, text).unwrap();
            assert_eq!(watch.saves.recv_timeout(Duration::from_secs(20)).unwrap(), Ok(text.into()));
        }
    }
}
