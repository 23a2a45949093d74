//! The real game on a display of its own, with real keys and a view of its pixels.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::{Ran, Scratch};

/// Generous: these tests wait for something to happen, and never measure how long it took.
const PATIENCE: Duration = Duration::from_secs(90);

/// Two games drawn in software on one machine would starve each other.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Game<'a> {
    game: Process,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
    scratch: &'a Scratch,
    display: String,
    window: String,
}

impl<'a> Game<'a> {
    /// Starts the game without waiting for its window, which may be gone at once.
    pub fn spawn(scratch: &'a Scratch, args: &str) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut command = scratch.command("runner-ggez", args);
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24", "-fbdir"]).arg(scratch.path(""));
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("window tests need Xvfb"));
        let display =
            format!(":{}", BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap());
        command.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
            .stdout(File::create(scratch.path("stdout")).unwrap())
            .stderr(File::create(scratch.path("stderr")).unwrap());
        Self {
            game: Process(command.spawn().unwrap()),
            _server: server,
            _turn: turn,
            scratch,
            display,
            window: String::new(),
        }
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn start(scratch: &'a Scratch, args: &str) -> Self {
        let mut game = Self::spawn(scratch, args);
        game.window =
            game.wait_for("the window", || game.xdotool("search --name ^Runner:").lines().next().map(str::to_owned));
        game.send("windowfocus --sync WINDOW");
        game.wait_for("the first frame", || game.screen().pixels.iter().any(|&pixel| pixel != [0; 3]).then_some(()));
        game
    }

    fn xdotool(&self, args: &str) -> String {
        let args = args.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(args.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .expect("window tests need xdotool");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Runs an xdotool command, in which `WINDOW` stands for the game's.
    pub fn send(&self, command: &str) {
        self.xdotool(command);
    }

    /// Takes the keyboard away from the game.
    pub fn unfocus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.send(&format!("windowfocus {root}"));
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(
                start.elapsed() < PATIENCE,
                "gave up waiting for {what}; the title is {:?}\n{}",
                self.title(),
                self.stderr()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW")
    }

    #[track_caller]
    pub fn wait_for_title(&self, part: &str) {
        self.wait_for(part, || self.title().contains(part).then_some(()));
    }

    pub fn stderr(&self) -> String {
        self.scratch.read("stderr")
    }

    #[track_caller]
    pub fn wait_for_stderr(&self, part: &str) {
        self.wait_for(part, || self.stderr().contains(part).then_some(()));
    }

    /// Waits for the game to quit cleanly, and returns its stdout.
    #[track_caller]
    pub fn finish(self) -> String {
        self.wait_for_exit().exits(0).stdout
    }

    /// Sends the game a signal, such as `INT`, and waits for it to end.
    #[track_caller]
    pub fn interrupt(self, signal: &str) -> Ran {
        let kill = format!("kill -{signal} {}", self.game.0.id());
        assert!(Command::new("bash").args(["-c", &kill]).status().unwrap().success());
        self.wait_for_exit()
    }

    #[track_caller]
    fn wait_for_exit(mut self) -> Ran {
        let start = Instant::now();
        loop {
            if let Some(status) = self.game.0.try_wait().unwrap() {
                return Ran { status: status.code(), stdout: self.scratch.read("stdout"), stderr: self.stderr() };
            }
            assert!(start.elapsed() < PATIENCE, "the game did not quit; the title is {:?}", self.title());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// What the display shows now. Xvfb keeps it in a file, in XWD format.
    pub fn screen(&self) -> Screen {
        let bytes = std::fs::read(self.scratch.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes[4 * index..][..4].try_into().unwrap()) as usize;
        let header_bytes = field(0);
        let width = field(4);
        let colormap_entries = field(19);
        let pixels =
            bytes[header_bytes + 12 * colormap_entries..].chunks_exact(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        Screen { width, pixels: pixels.collect() }
    }
}

pub struct Screen {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Screen {
    pub fn open(path: &std::path::Path) -> Self {
        let image = image::open(path).unwrap().to_rgb8();
        Self { width: image.width() as usize, pixels: image.pixels().map(|pixel| pixel.0).collect() }
    }

    /// The x and y of each pixel of this colour, from the top row down.
    pub fn find(&self, rgb: u32) -> Vec<(usize, usize)> {
        let [_, wanted @ ..] = rgb.to_be_bytes();
        let matches = |pixel: &[u8; 3]| pixel.iter().zip(wanted).all(|(channel, wanted)| channel.abs_diff(wanted) <= 1);
        self.pixels
            .iter()
            .enumerate()
            .filter(|(_, pixel)| matches(pixel))
            .map(|(index, _)| (index % self.width, index / self.width))
            .collect()
    }

    /// The middle of the ninja, found by the colour of its suit.
    pub fn ninja(&self) -> Option<(usize, usize)> {
        let suit = self.find(0x161c3c);
        suit.get(suit.len() / 2).copied().filter(|_| suit.len() > 40)
    }
}
