//! The whole frame, from the back to the front.

use glam::vec2;
use runner_core::{Key, Mode, State};

use super::{Choice, Game};
use crate::menu::{Page, words};
use crate::picture::{Picture, Style, WIDTH};
use crate::session::{Phase, Pilot};
use crate::view::cards::{self, TITLE};
use crate::view::hud;
use crate::view::marks::{self, Pen};
use crate::view::palette::{DANGER, SCARF, faded};

/// A run started from the title shows how to jump during its run-up.
const HINT_SECONDS: f64 = 2.4;

impl Game {
    /// The window's title, which says what the game is doing.
    pub fn title(&self) -> String {
        let doing = match (self.menus.top(), self.session.phase) {
            (Some(Page::Over), _) => self.session.world().outcome().name().to_owned(),
            (Some(page), _) => format!("{page:?}").to_lowercase(),
            (None, Phase::Waiting | Phase::Ready { .. }) => "ready".to_owned(),
            (None, Phase::Held) => "paused".to_owned(),
            (None, _) => if self.session.run().is_practice() { "practice" } else { "playing" }.to_owned(),
        };
        let best = self.best.map_or(String::new(), |best| {
            format!(", best {}", words::score(self.session.world().setup().mode(), best))
        });
        format!("Runner: {doing}{}{best}", if self.lab.is_open { ", in the lab" } else { "" })
    }

    pub fn draw(&self, picture: &mut Picture) {
        let (session, world) = (&self.session, self.session.world());
        session.scene.draw_ground(picture, world);
        if let Some((_, Some(advice))) = &self.ending {
            let lens = &session.scene.lens;
            let recent = session
                .scene
                .trail
                .iter()
                .filter(|sample| sample.seconds >= advice.retry_tick as f64 / self.tuning[Key::TickRate]);
            marks::path(picture, lens, world, marks::points(recent), Pen::Bold(DANGER));
            marks::path(picture, lens, world, marks::points(&advice.path), Pen::Dotted(SCARF));
            let held = advice.path.iter().filter(|sample| sample.state == State::Boosting).count() as f64
                / self.tuning[Key::TickRate];
            let label = if held == 0.0 { "tap here".to_owned() } else { format!("jump here, hold {held:.2} s") };
            marks::tag(
                picture,
                &label,
                marks::feet(lens, world, advice.path[0].position) + vec2(0.0, 42.0),
                1.0,
                SCARF,
            );
        }
        if self.lab.is_open {
            self.lab.draw(picture, &session.scene, world, matches!(self.choice, Choice::PracticeGround(_)));
        }
        session.scene.draw_figures(picture, world, session.ghost.as_ref().map(|ghost| &ghost.world));
        if !self.menus.has(Page::Title) && !self.menus.has(Page::Over) {
            hud::draw(picture, world, &self.notes());
        }

        match (self.sheet(), session.phase) {
            (Some(sheet), _) => sheet.draw(picture, &self.menus),
            (None, Phase::Waiting) if world.tick() == 0 && !self.lab.is_open && !session.run().is_practice() => {
                cards::card(picture, 150.0, &words::waiting(world, &self.settings().keys))
            }
            (None, Phase::Waiting) if !self.lab.is_open => {
                hud::shadowed(picture, "move or jump to go on", vec2(WIDTH / 2.0, 170.0), TITLE.centered())
            }
            (None, Phase::Ready { .. }) => hud::shadowed(picture, "Ready…", vec2(WIDTH / 2.0, 170.0), TITLE.centered()),
            (None, Phase::Playing)
                if world.seconds() < HINT_SECONDS
                    && world.setup().mode() == Mode::Runner
                    && session.is_played_by_keys()
                    && !self.lab.is_open =>
            {
                let color = faded(TITLE.color, (3.0 * (HINT_SECONDS - world.seconds())).min(1.0) as f32);
                hud::shadowed(
                    picture,
                    words::HOW_TO_JUMP,
                    vec2(WIDTH / 2.0, 170.0),
                    Style { color, ..TITLE.centered() },
                );
            }
            _ => {}
        }

        let from_files = [Some(&self.tuning_file), self.level_file.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|file| file.problems.as_ref());
        if let Some(problems) = self.lab.refusal.as_ref().or(from_files) {
            cards::errors(picture, "Not applied. The last good one plays on.", &problems.to_string());
        }
        if let Some(notice) = &self.notice {
            cards::notice(picture, &notice.text, notice.accent);
        }
    }

    /// What is worth knowing about this run, for the corner of the screen.
    fn notes(&self) -> Vec<String> {
        let (session, speed) = (&self.session, self.settings().speed_percent);
        let whose = match (&session.pilot, &self.choice) {
            (Pilot::Keys, _) => {
                (session.run().is_practice() && !matches!(self.choice, Choice::PracticeGround(_))).then_some("practice")
            }
            (Pilot::Attempt(_), _) => Some("your last try"),
            (_, Choice::Replay(_)) => Some("replay"),
            _ => Some("bot"),
        };
        let best = self.best.map(|best| format!("best {}", words::score(session.world().setup().mode(), best)));
        [
            best,
            whose.map(str::to_owned),
            (speed < 100).then(|| format!("{speed}% speed")),
            (session.phase == Phase::Held).then(|| "paused".to_owned()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
