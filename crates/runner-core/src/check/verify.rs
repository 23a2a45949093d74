//! Checks both course rules by playing every press that a course promises. It takes nothing from the generator on trust.

use crate::course::{Feature, Platform, SIGHT, Section, Target, Window};
use crate::motion::{Event, Input, State};
use crate::quiz::Reply;
use crate::text::{Problems, brief};
use crate::tuning::Key;
use crate::world::{Outcome, Setup, World};

/// A promise that a course broke.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The index of the platform that the jump starts from.
    pub platform: usize,
    /// The index of the jump, among those that the course demands. For a number, that of the next such jump.
    pub jump: u64,
    /// The tick of the press, or at which the window opens.
    pub tick: u64,
    /// What went wrong.
    pub reason: String,
}

/// What [`verify_course`] did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verified {
    /// Gaps and hazards whose windows held.
    pub jumps: u64,
    /// Offers of a right answer whose windows held.
    pub answers: u64,
    /// Ticks stepped.
    pub ticks: u64,
    /// The first broken promise. The check stops there.
    pub failure: Option<Failure>,
}

/// Plays the first `platforms` of a course: a press at every tick of every window, at both ends of its hold.
///
/// Each window must last `window_seconds` and allow a hold that much longer. The promise is `minJumpWindow`.
pub fn verify_course(setup: &Setup, platforms: usize, window_seconds: f64) -> Result<Verified, Problems> {
    // Neither changes the course, and with them no answer can end the run.
    let endless = Setup { tuning: setup.tuning().with(&["questions=0", "lives=1000"])?, ground: setup.ground.clone() };
    let mut check =
        Check { slack: setup.tuning().ticks(window_seconds), world: World::new(endless)?, last_press: None, ticks: 0 };
    let mut verified = Verified::default();
    let mut sections = setup.course()?.take(platforms).peekable();
    let mut index = 0;
    'course: while let (Some(section), Some(next)) = (sections.next(), sections.peek()) {
        let first = section.features.first().and_then(|feature| feature.window).map_or(0, |window| window.first_tick);
        let mut fail = |jump, (tick, reason)| verified.failure = Some(Failure { platform: index, jump, tick, reason });
        if let Err(reason) = check.shape(&section, &next.platform) {
            fail(verified.jumps, (first, reason));
            break;
        }
        let after = section.features.iter().skip(1).chain(&next.features);
        for (feature, following) in section.features.iter().zip(after) {
            let lands_on = if feature.target == Target::Gap { next.platform } else { section.platform };
            match check.jump(feature, &lands_on, following.window.map_or(u64::MAX, |window| window.first_tick)) {
                Ok(is_answer) => {
                    verified.jumps += u64::from(feature.target.is_demanded());
                    verified.answers += u64::from(is_answer);
                }
                Err(fault) => {
                    fail(verified.jumps, fault);
                    break 'course;
                }
            }
        }
        index += 1;
    }
    Ok(Verified { ticks: check.ticks, ..verified })
}

struct Check {
    slack: u64,
    /// One fair way through the course, from which every trial branches.
    world: World,
    last_press: Option<Window>,
    ticks: u64,
}

fn ensure(holds: bool, reason: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(reason()) }
}

impl Check {
    fn shape(&self, section: &Section, next: &Platform) -> Result<(), String> {
        let (tuning, last) = (self.world.setup().tuning(), section.platform);
        let lowest = (last.top - tuning[Key::JumpHeight]).max(tuning[Key::MinPlatformHeight]);
        let highest = (last.top + tuning[Key::JumpHeight]).min(tuning[Key::MaxPlatformHeight]);
        ensure((lowest..=highest).contains(&next.top), || {
            format!("the next top, {}, is outside {} to {}", brief(next.top), brief(lowest), brief(highest))
        })?;
        ensure(next.left - last.right > tuning[Key::PlayerWidth], || "the gap is no wider than the player".to_owned())?;
        ensure(section.features.last().is_some_and(|feature| feature.target == Target::Gap), || {
            "the gap has no window".to_owned()
        })
    }

    /// True if the jump was for a right answer.
    fn jump(&mut self, feature: &Feature, lands_on: &Platform, deadline: u64) -> Result<bool, (u64, String)> {
        let window = feature.window.ok_or((self.world.tick(), "this jump has no window".to_owned()))?;
        self.run_to(window.first_tick)
            .and_then(|()| self.opening(feature, lands_on, &window))
            .map_err(|reason| (window.first_tick, reason))?;
        self.world.build_course_until(deadline.min(window.last_tick + 100_000));
        let is_answer = matches!(feature.target, Target::Number(number) if self.world.quiz().is_some_and(|quiz| quiz.wants(number)));

        let mut waiting = self.world.clone();
        for tick in window.first_tick..=window.last_tick {
            for hold in [window.hold_ticks, window.hold_ticks + self.slack] {
                let mut trial = waiting.clone();
                // The earliest landing also runs on to the next window; every later one follows in its steps.
                let result = play(&mut trial, hold, feature, lands_on, deadline, is_answer, tick == window.first_tick);
                self.ticks += trial.tick() - tick;
                result.map_err(|reason| {
                    (
                        tick,
                        format!(
                            "a press held for {hold} ticks (the window asks for {}, and must allow {} more) {reason}",
                            window.hold_ticks, self.slack
                        ),
                    )
                })?;
            }
            waiting.step(Input::NONE);
        }
        // Taking only a question's last right number leaves the earlier ones open to their trials.
        let question = self.world.quiz().and_then(|quiz| quiz.question());
        let last_right =
            question.and_then(|question| question.offers.iter().rfind(|offer| offer.value == question.fact.answer()));
        let is_taken = feature.target.is_demanded()
            || last_right.is_some_and(|offer| feature.target == Target::Number(offer.number));
        self.last_press = is_taken.then_some(window);
        Ok(is_answer)
    }

    fn run_to(&mut self, tick: u64) -> Result<(), String> {
        ensure(self.world.tick() <= tick, || "this window opens before the last one".to_owned())?;
        while self.world.tick() < tick {
            let events = self.world.step(self.last_press.map_or(Input::NONE, |window| window.input(self.world.tick())));
            self.ticks += 1;
            ensure(self.world.outcome() == Outcome::Running && !events.contains(Event::Carried), || {
                "the player crashes before this window opens".to_owned()
            })?;
            if events.contains(Event::PreTimerElapsed) {
                self.offers()?;
            }
        }
        Ok(())
    }

    fn opening(&self, feature: &Feature, lands_on: &Platform, window: &Window) -> Result<(), String> {
        let length = window.last_tick.saturating_sub(window.first_tick);
        ensure(length >= self.slack, || format!("the window lasts {length} ticks, and should last {}", self.slack))?;
        ensure(self.world.seconds() >= 2.0, || "the window opens in the first two seconds".to_owned())?;
        let away = feature.area.right.max(lands_on.left) - self.world.body().position.x;
        ensure(away <= SIGHT, || format!("the window opens with the far side {} px away", brief(away)))
    }

    /// A question that has just begun must offer its answer twice, once in its second half.
    fn offers(&self) -> Result<(), String> {
        let Some((quiz, question)) = self.world.quiz().and_then(|quiz| Some((quiz, quiz.question()?))) else {
            return Ok(());
        };
        let right = self
            .world
            .features()
            .filter(|feature| matches!(feature.target, Target::Number(number) if quiz.wants(number)));
        let openings: Vec<_> = right
            .filter_map(|feature| Some(feature.window?.first_tick))
            .filter(|&opens| opens > question.first_tick)
            .collect();
        let is_late = openings.iter().any(|opens| 2 * opens >= question.first_tick + question.last_tick);
        ensure(openings.len() >= 2 && is_late, || {
            format!("question {} does not offer its answer twice, once in its second half", quiz.asked())
        })
    }
}

/// Presses now, and follows the jump to its landing or, if `runs_on`, to `deadline`.
fn play(
    world: &mut World,
    hold: u64,
    feature: &Feature,
    lands_on: &Platform,
    deadline: u64,
    is_answer: bool,
    runs_on: bool,
) -> Result<(), &'static str> {
    let check = |holds: bool, reason: &'static str| if holds { Ok(()) } else { Err(reason) };
    check(
        world.body().state() == State::Grounded && world.outcome() == Outcome::Running,
        "comes after the player has left the ground",
    )?;
    let (press, is_ninja, mut touched) = (world.tick(), world.quiz().is_some(), None);
    check(press + hold <= deadline, "is still down when the next window opens")?;
    loop {
        let events = world.step(Input::of_press(world.tick() - press, hold));
        if is_ninja && touched.is_none() {
            touched = world.touched_number();
            let reply = world.quiz().and_then(|quiz| quiz.question()).map(|question| question.reply);
            check(
                !is_answer || touched.is_none() || matches!(reply, Some(Reply::Right(_))),
                "does not give the right answer in time",
            )?;
        }
        check(world.tick() <= deadline, "has not landed when the next window opens")?;
        if !events.is_empty() {
            check(!events.contains(Event::Died) && !events.contains(Event::Carried), "crashes")?;
            check(!events.contains(Event::Nudged), "needs corner correction")?;
            if events.contains(Event::Landed) {
                break;
            }
        }
    }
    let player = world.player().area();
    check(
        player.bottom == lands_on.top && player.right >= lands_on.left && player.left <= lands_on.right,
        "lands on the wrong platform",
    )?;
    match feature.target {
        Target::Number(number) => check(touched == Some(number), "misses its number")?,
        Target::Hazard | Target::Gap => check(touched.is_none(), "touches a number")?,
    }
    while runs_on && deadline != u64::MAX && world.tick() < deadline {
        world.step(Input::NONE);
        check(
            world.body().state() == State::Grounded && world.outcome() == Outcome::Running,
            "lands, but does not reach the next window",
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tuning::Tuning;
    use crate::world::{Ground, Listed};

    /// The failure in a real course after `spoil` has changed it.
    fn failure(mut setup: Setup, spoil: impl Fn(&mut [Section])) -> String {
        let mut sections: Vec<_> = setup.course().unwrap().take(12).collect();
        spoil(&mut sections);
        if let Ground::Course { listed, .. } = &mut setup.ground {
            *listed = Some(Listed { sections: sections.into(), questions: [].into() });
        }
        let failure = verify_course(&setup, 6, 0.15).unwrap().failure;
        failure.map_or("none".to_owned(), |failure| format!("platform {}: {}", failure.platform, failure.reason))
    }

    fn gap_window(section: &mut Section) -> &mut Window {
        section.features.last_mut().unwrap().window.as_mut().unwrap()
    }

    #[test]
    fn each_kind_of_unfair_course_is_caught() {
        type Spoil = fn(&mut [Section]);
        let cases: [(Spoil, &str); 9] = [
            (|_| {}, "none"),
            (|course| course[3].platform.left += 1.0, "platform 2: a press held for"),
            (|course| gap_window(&mut course[1]).last_tick += 1, "left the ground"),
            (|course| gap_window(&mut course[1]).first_tick -= 1, "platform 1: a press held for"),
            (
                |course| gap_window(&mut course[1]).first_tick = gap_window(&mut course[1]).last_tick - 17,
                "lasts 17 ticks",
            ),
            (|course| course[2].platform.top = course[1].platform.top + 101.0, "platform 1: the next top"),
            (|course| course[2].platform.left = course[1].platform.right + 25.0, "no wider than the player"),
            (|course| course[1].features.last_mut().unwrap().window = None, "no window"),
            (|course| gap_window(&mut course[0]).first_tick = 100, "first two seconds"),
        ];
        for (spoil, expected) in cases {
            let found = failure(Setup::runner(Tuning::default().with(&["hazardChance=0"]).unwrap(), 1), spoil);
            assert!(found.contains(expected), "{found:?} should say {expected:?}");
        }
    }

    #[test]
    fn a_number_out_of_reach_or_in_the_way_is_caught() {
        let setup = || Setup::ninja(Tuning::default(), 1);
        assert_eq!(failure(setup(), |_| {}), "none");
        assert!(failure(setup(), |course| course[0].features[0].area.bottom += 60.0).contains("misses its number"));
        let stretch_over_the_gap =
            |course: &mut [Section]| course[0].features.iter_mut().rev().nth(1).unwrap().area.right += 400.0;
        assert!(failure(setup(), stretch_over_the_gap).contains("touches a number"));
    }
}
