//! A whole frontend: the endless runner in a terminal. `cargo run -p runner-core --example terminal`
//!
//! A terminal reports no key releases, so one key hops and another holds the jump until the fuel is gone.
#![expect(clippy::disallowed_types, reason = "a frontend has a clock")]

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::{cursor, execute, queue, style, terminal};
use runner_core::{Button, Camera, Clock, Latch, Outcome, Rect, Setup, State, Target, Tuning, World};

const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let result = play();
    execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show)?;
    terminal::disable_raw_mode()?;
    result
}

fn play() -> Result<(), Box<dyn std::error::Error>> {
    let tuning = Tuning::default();
    let mut seed = 0;
    let mut world = World::new(Setup::runner(tuning.clone(), seed))?;
    let mut clock = Clock::new(&tuning);
    let mut latch = Latch::default();
    let mut camera = Camera::default();
    let mut last_frame = Instant::now();
    let mut has_begun = false;
    loop {
        if event::poll(FRAME)?
            && let Some(key) = event::read()?.as_key_press_event()
        {
            match key.code {
                KeyCode::Esc | KeyCode::Char('q') => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                _ if world.outcome() != Outcome::Running => {
                    seed += 1;
                    world = World::new(Setup::runner(tuning.clone(), seed))?;
                }
                KeyCode::Char(' ') => {
                    latch.press(Button::Jump);
                    latch.release(Button::Jump);
                }
                KeyCode::Up | KeyCode::Char('w') => latch.press(Button::Jump),
                _ => {}
            }
            has_begun = true;
        }

        let now = Instant::now();
        let seconds = (now - last_frame).as_secs_f64();
        last_frame = now;
        for _ in 0..clock.advance(if has_begun { seconds } else { 0.0 }) {
            world.step(latch.take());
            if world.player().state != State::Boosting {
                latch.clear();
            }
        }
        draw(&world, camera.view(&world, world.player().position))?;
    }
}

fn draw(world: &World, view: Rect) -> io::Result<()> {
    let (columns, rows) = terminal::size()?;
    let width = view.width() / f64::from(columns);
    let height = view.height() / f64::from(rows);
    let hint = match world.outcome() {
        Outcome::Running => "Space hops, Up or W jumps high, Q quits",
        _ => "Any key runs again, Q quits",
    };
    let status = format!("{:.0} px   {hint}", world.player().position.x);

    let mut out = io::stdout().lock();
    queue!(out, cursor::MoveTo(0, 0), style::Print(status), terminal::Clear(terminal::ClearType::UntilNewLine))?;
    for row in 1..rows {
        let cell = |column| {
            Rect::new(view.left + f64::from(column) * width, view.top - f64::from(row + 1) * height, width, height)
        };
        let line: String = (0..columns).map(|column| glyph(world, &cell(column))).collect();
        queue!(out, cursor::MoveTo(0, row), style::Print(line))?;
    }
    out.flush()
}

fn glyph(world: &World, cell: &Rect) -> char {
    let middle = cell.center();
    let mut platforms = world.sections().map(|section| section.platform);
    if platforms.any(|platform| (platform.left..platform.right).contains(&middle.x) && middle.y < platform.top) {
        '#'
    } else if world.player().area().overlaps(cell) {
        '@'
    } else if world.features().any(|feature| feature.target == Target::Hazard && feature.area.overlaps(cell)) {
        '^'
    } else {
        ' '
    }
}
