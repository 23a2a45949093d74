use runner_core::check::{Advice, Adviser, advice};
use runner_core::{Bot, Feature, Input, Key, Outcome, Platform, Run, Setup, State, Target, Tuning};

use crate::memory::in_slices;
use crate::room::{room, setup};
use crate::{press, tuning};

#[derive(Debug, Clone, Copy)]
struct Jump {
    tick: u64,
    hold: u64,
}

/// The bot plays up to the landing before `feature`; then comes one press, or none.
fn slip(start: &Run, feature: &Feature, jump: Option<Jump>) -> Run {
    const TICKS_TO_DIE: u64 = 200;
    let mut run = start.clone();
    let opens = feature.window.unwrap().first_tick;
    let bot_stops = jump.map_or(opens, |jump| jump.tick.min(opens));
    while run.world().outcome() == Outcome::Running && run.world().tick() < opens + TICKS_TO_DIE {
        let now = run.world().tick();
        let input = match jump {
            _ if now < bot_stops => Bot::Perfect.input(run.world()),
            Some(jump) if now >= jump.tick => press(now - jump.tick, jump.hold),
            _ => Input::NONE,
        };
        run.step(input);
    }
    run
}

/// Applies the advice, and checks that the player then stands past `x`.
fn applied(run: &Run, x: f64) -> Advice {
    let advice = advice(run).unwrap_or_else(|| panic!("no advice for a death at tick {}", run.world().tick()));
    let mut again = run.restarted();
    for input in advice.inputs.inputs() {
        again.step(input);
    }
    let player = again.world().player();
    assert!(
        again.world().outcome() == Outcome::Running && player.state == State::Grounded && player.area().right >= x,
        "{advice}"
    );
    assert_eq!(advice.path.last().unwrap().position, player.position);

    let mut retry = run.rewound(advice.retry_tick);
    for input in advice.inputs.inputs().skip(advice.retry_tick as usize) {
        retry.step(input);
    }
    assert!(retry.is_practice() && retry.world().checksum() == again.world().checksum());
    advice
}

#[derive(Debug, Clone, Copy)]
enum Mistake {
    Early,
    Late,
    Tap,
    NoPress,
}

impl Mistake {
    fn jump(self, feature: &Feature) -> Option<Jump> {
        let window = feature.window.unwrap();
        match self {
            Self::Early => Some(Jump { tick: window.first_tick - 6, hold: window.hold_ticks }),
            Self::Late => Some(Jump { tick: window.last_tick + 16, hold: window.hold_ticks }),
            Self::Tap => Some(Jump { tick: window.middle(), hold: 0 }),
            Self::NoPress => None,
        }
    }

    fn is_undone_by(self, advice: &Advice, feature: &Feature) -> bool {
        let late_seconds = advice.late_seconds.unwrap_or(0.0);
        match self {
            Self::Early => late_seconds < 0.0 || advice.hold_longer_seconds > 0.0,
            // A hazard may kill before a late press comes.
            Self::Late => late_seconds > 0.0 || feature.target == Target::Hazard,
            Self::Tap => advice.hold_longer_seconds > 0.0,
            Self::NoPress => advice.late_seconds.is_none(),
        }
    }
}

#[test]
fn the_advice_for_each_kind_of_death_survives_that_jump() {
    for mistake in [Mistake::Early, Mistake::Late, Mistake::Tap, Mistake::NoPress] {
        let mut deaths = 0;
        let mut undone = 0;
        for seed in 0..3 {
            let start = Run::new(Setup::runner(tuning(""), seed)).unwrap();
            for feature in start.world().setup().course().unwrap().take(90).flat_map(|section| section.features) {
                let run = slip(&start, &feature, mistake.jump(&feature));
                // Only a death at this feature counts.
                if run.world().outcome() == Outcome::Died && run.world().player().position.x < feature.area.right {
                    deaths += 1;
                    undone += usize::from(mistake.is_undone_by(&applied(&run, feature.area.right), &feature));
                }
            }
        }
        assert!(deaths > 100 && undone * 10 >= deaths * 9, "{mistake:?}: {undone} of {deaths}");
    }
}

#[test]
fn the_advice_knows_every_shape_of_hold() {
    let shapes = [
        "fuel=0 apexSpeed=500 apexGravityScale=0.4",
        "fuel=1 boostGravityScale=0.35",
        "fuel=1 boostGravityScale=1 boostSpeedScale=1.6",
    ];
    for shape in shapes {
        let start = Run::new(Setup::runner(tuning(shape), 1)).unwrap();
        let mut told_to_hold = 0;
        for feature in start.world().setup().course().unwrap().take(60).flat_map(|section| section.features) {
            let run = slip(&start, &feature, Mistake::Tap.jump(&feature));
            if run.world().outcome() == Outcome::Died && run.world().player().position.x < feature.area.right {
                assert!(applied(&run, feature.area.right).hold_longer_seconds > 0.0, "{shape}: {feature:?}");
                told_to_hold += 1;
            }
        }
        assert!(told_to_hold >= 10, "{shape}: {told_to_hold}");
    }
}

/// What the formulas say of one gap, at a steady speed and with no forgiving keys. It plays no tick.
struct Gap<'a> {
    tuning: &'a Tuning,
    from: Platform,
    to: Platform,
}

impl Gap<'_> {
    fn x_at(&self, tick: u64) -> f64 {
        self.tuning[Key::RunSpeed] * tick as f64 / self.tuning[Key::TickRate]
    }

    /// Where `jump` comes down through `y`, if it gets that high.
    fn comes_down_at(&self, jump: Jump, y: f64) -> Option<f64> {
        let tuning = self.tuning;
        let boost_seconds = jump.hold as f64 / tuning[Key::TickRate];
        let drop = self.from.top + tuning[Key::JumpSpeed] * boost_seconds + tuning[Key::JumpHeight] - y;
        if drop < 0.0 {
            return None;
        }
        let gravity = tuning[Key::Gravity] * tuning[Key::FallGravityScale];
        let terminal = tuning[Key::TerminalVelocity];
        let free_drop = drop.min(terminal * terminal / (2.0 * gravity));
        let fall_seconds = (2.0 * free_drop / gravity).sqrt() + (drop - free_drop) / terminal;
        let seconds = boost_seconds + tuning[Key::TimeToJumpApex] + fall_seconds;
        Some(self.x_at(jump.tick) + tuning[Key::RunSpeed] * seconds)
    }

    fn is_crossed_by(&self, jump: Jump) -> bool {
        let leaves = self.comes_down_at(jump, self.from.top).is_some_and(|x| x > self.from.right);
        let arrives = |x| x + self.tuning[Key::PlayerWidth] > self.to.left;
        leaves && self.comes_down_at(jump, self.to.top).is_some_and(arrives)
    }

    fn last_tick_on_the_ground(&self) -> u64 {
        (0..).take_while(|&tick| self.x_at(tick) < self.from.right).last().unwrap()
    }

    /// How many ticks longer `jump` had to be held, if the fuel allows.
    fn hold_lacking(&self, jump: Jump) -> Option<u64> {
        let full_hold = (self.tuning[Key::Fuel] * self.tuning[Key::TickRate]).round() as u64;
        (0..=full_hold - jump.hold).find(|more| self.is_crossed_by(Jump { hold: jump.hold + more, ..jump }))
    }

    fn milliseconds(&self, ticks: u64) -> String {
        format!("{:.0} ms", ticks as f64 * 1000.0 / self.tuning[Key::TickRate])
    }

    /// Some slips at this gap, each with the whole of its advice.
    fn slips(&self, feature: &Feature) -> Vec<(Option<Jump>, String)> {
        let window = feature.window.unwrap();
        let hold = window.hold_ticks;
        let mut slips = vec![(None, "did not jump".to_owned())];

        let late = Jump { tick: self.last_tick_on_the_ground() + 3, hold };
        slips.push((Some(late), format!("jumped {} too late", self.milliseconds(3))));

        let tap = Jump { tick: window.middle(), hold: 0 };
        if let Some(lacking @ 1..) = self.hold_lacking(tap) {
            slips.push((Some(tap), format!("let go {} too early", self.milliseconds(lacking))));
        }

        let first_tick = (0..).find(|&tick| self.is_crossed_by(Jump { tick, hold })).unwrap();
        for ticks_early in [1, 6] {
            let early = Jump { tick: first_tick - ticks_early, hold };
            // The smaller change wins, and of two equal ones, that which keeps the press.
            let text = match self.hold_lacking(early) {
                Some(lacking) if lacking <= ticks_early => format!("let go {} too early", self.milliseconds(lacking)),
                _ => format!("jumped {} too early", self.milliseconds(ticks_early)),
            };
            slips.push((Some(early), text));
        }
        slips
    }
}

#[test]
fn the_advice_at_a_gap_is_what_the_formulas_give() {
    let mut texts = Vec::new();
    for fuel in ["fuel=0.2", "fuel=0"] {
        let tuning = tuning(&format!("runAcceleration=0 hazardChance=0 cornerCorrection=0 coyoteTime=0 {fuel}"));
        let start = Run::new(Setup::runner(tuning.clone(), 0)).unwrap();
        let sections: Vec<_> = start.world().setup().course().unwrap().take(60).collect();
        for [section, next] in sections.array_windows() {
            let gap = Gap { tuning: &tuning, from: section.platform, to: next.platform };
            let feature = &section.features[0];
            for (jump, expected) in gap.slips(feature) {
                let advice = applied(&slip(&start, feature, jump), feature.area.right);
                assert_eq!(advice.to_string(), expected, "{fuel}: {jump:?} at {feature:?}");
                texts.push(expected);
            }
        }
    }
    for text in ["jumped 50 ms too early", "jumped 25 ms too late", "let go 8 ms too early", "did not jump"] {
        assert!(texts.iter().filter(|found| *found == text).count() > 20, "few were {text:?}");
    }
}

#[test]
fn a_press_just_past_the_edge_is_one_tick_too_late() {
    let start = Run::new(Setup::runner(tuning("coyoteTime=0"), 0)).unwrap();
    let gap = *start.world().features().next().unwrap();
    let run = slip(&start, &gap, Some(Jump { tick: gap.window.unwrap().last_tick + 1, hold: 24 }));
    assert_eq!(applied(&run, gap.area.right).to_string(), "jumped 8 ms too late");
}

#[test]
fn a_death_in_a_level_is_explained_too_and_a_living_run_is_not() {
    let mut run = Run::new(setup("", &room(&["hazard 400 0 30 150"]))).unwrap();
    for tick in 0..300 {
        assert!(run.world().outcome() == Outcome::Died || advice(&run).is_none());
        run.step(Input { right: true, tap: tick == 75, ..Input::NONE });
    }
    // The press is at x = 287.5, so the player has passed x = 430 after 0.475 s, and must still be 150 px up. After a hold
    // of 12 ticks it is then at 180 - 1600 × 0.125² = 155 px, and after one of 11 at 144.9 px.
    assert_eq!(applied(&run, 430.0).to_string(), "let go 100 ms too early");
}

/// No slice plays more ticks than this.
const MOST_TICKS_IN_A_SLICE: usize = 10_000;

#[test]
#[expect(clippy::disallowed_types, reason = "a host may finish the work on another thread")]
fn an_hour_long_run_is_rewound_in_slices() {
    const HOUR_TICKS: usize = 3600 * 120;
    let mut run = Run::new(Setup::runner(tuning(""), 0)).unwrap();
    for _ in 0..HOUR_TICKS {
        run.step(Bot::Perfect.input(run.world()));
    }
    while run.world().outcome() == Outcome::Running {
        run.step(Input::NONE);
    }
    let mut adviser = Adviser::new(&run);
    let on_another_thread = std::thread::Builder::new().spawn(move || in_slices(|| adviser.advance()));
    let (advice, slices) = on_another_thread.unwrap().join().unwrap();
    assert!(slices > HOUR_TICKS / MOST_TICKS_IN_A_SLICE, "{slices} slices");
    assert_eq!(advice.unwrap().inputs, applied(&run, run.world().player().position.x).inputs);
}

#[test]
fn trials_that_all_fail_go_in_slices() {
    let mut run = Run::new(setup("tickRate=1000", &room(&["hazard 1500 0 30 1000"]))).unwrap();
    while run.world().outcome() == Outcome::Running {
        run.step(Input { right: true, ..Input::NONE });
    }
    let mut adviser = Adviser::new(&run);
    let (advice, slices) = in_slices(|| adviser.advance());
    // It gives up after three million ticks of trials.
    assert!(advice.is_none() && slices > 3_000_000 / MOST_TICKS_IN_A_SLICE, "{slices} slices");
}
