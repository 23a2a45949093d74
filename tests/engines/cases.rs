//! What an exported player must do as ours does.

use runner_core::{DVec2, Key, Side, State, Tuning, World};
use runner_tests::take::Take;

/// In pixels.
const ON_FLAT_GROUND: f64 = 0.5;
const AMONG_BOXES: f64 = 2.0;
const FLOOR: f64 = 100.0;
const WALL: f64 = 4000.0;
const ROOF: f64 = 2900.0;
const LEDGE: f64 = 900.0;
const STEP: f64 = 400.0;

const FLAT_SCRIPTS: [(&str, &str); 8] = [
    ("tap", "5; 90 tap"),
    ("holds", "6 jump; 100; 13 jump; 110; 130 jump; 10"),
    ("walk", "60 right; 130 right jump; 60"),
    ("sprint", "70 right sprint; 90 right sprint jump; 30 right; 100"),
    ("turn", "70 right sprint; 50 left; 40 right; 60"),
    ("turn in the air", "60 right; 10 right jump; 110 left jump; 40"),
    ("let go in the air", "70 right sprint; 9 right sprint jump; 150"),
    ("hops", "20 right; 5 right jump; 70 right; 70 left tap; 3 left jump; 100"),
];

pub struct Case {
    pub name: &'static str,
    pub take: Take,
    pub allowed: f64,
}

/// A preset at one tick rate.
pub struct Trial {
    /// For `export`.
    pub flags: String,
    pub tuning: Tuning,
    /// Each as x, y, width and height.
    pub boxes: Vec<[f64; 4]>,
    pub cases: Vec<Case>,
}

impl Trial {
    /// For each preset: as it is on flat ground, and with every wall move and an air jump among boxes.
    pub fn all(tick_rate: u32) -> Vec<Self> {
        let mut trials = Vec::new();
        for preset in runner_io::PRESETS {
            let tuning = Tuning::parse(preset.name, preset.text).unwrap();
            let plain = vec![format!("tickRate={tick_rate}"), "cornerCorrection=0".to_owned()];
            let walk = tuning[Key::WalkSpeed];
            let mut nimble = plain.clone();
            nimble.extend(["coyoteTime=0.1", "jumpBuffer=0.1", "airJumps=1"].map(String::from));
            if !tuning.is_on(Key::WallJumpSpeed) {
                nimble.extend([format!("wallJumpSpeed={}", 1.25 * walk), format!("wallSlideSpeed={}", 0.5 * walk)]);
            }
            trials.push(Self::new(preset.name, &tuning, &plain).on_flat_ground());
            trials.push(Self::new(preset.name, &tuning, &nimble).among_boxes());
        }
        trials
    }

    fn new(name: &str, preset: &Tuning, settings: &[String]) -> Self {
        let tuning = preset.with(settings).unwrap();
        let full = tuning[Key::FullJumpHeight].round();
        let boxes = vec![
            [0.0, 0.0, WALL + 100.0, FLOOR],
            [WALL, FLOOR, 100.0, 3000.0],
            [ROOF, FLOOR + tuning[Key::PlayerHeight] + (0.55 * full).round(), 300.0, 50.0],
            [LEDGE - 200.0, FLOOR, 200.0, full],
            [0.0, FLOOR, STEP, (0.55 * full).round()],
        ];
        Self { flags: format!("--config {name} --set {}", settings.join(" --set ")), tuning, boxes, cases: Vec::new() }
    }

    /// A level file without its start.
    pub fn parts(&self) -> String {
        let part = |[x, y, width, height]: &[f64; 4]| {
            format!("[[box]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n")
        };
        self.boxes.iter().map(part).collect()
    }

    fn from(&self, x: f64, y: f64) -> Take {
        Take::new(&self.tuning, DVec2::new(x, y), &self.parts())
    }

    fn on_flat_ground(mut self) -> Self {
        let case = |(name, steps)| Case { name, take: self.from(1400.0, FLOOR).play(steps), allowed: ON_FLAT_GROUND };
        self.cases = FLAT_SCRIPTS.map(case).into();
        self
    }

    fn among_boxes(mut self) -> Self {
        let is = |state| move |world: &World| world.player().state == state;
        let by_the_wall = WALL - self.tuning[Key::PlayerWidth] - 4.3;
        let on_the_ledge = || self.from(LEDGE - 31.3, FLOOR + self.boxes[3][3]).until("right", is(State::Falling));
        let is_about_to_land = |world: &World| world.player().position.y + 0.05 * world.player().velocity.y < FLOOR;
        let takes = [
            ("ceiling", self.from(ROOF + 50.0, FLOOR).play("3; 80 right jump; 20")),
            ("up a step", self.from(STEP + 4.3, FLOOR).play("20 left; 50 left jump")),
            ("ledge", on_the_ledge().play("80 right")),
            ("coyote jump", on_the_ledge().play("4 right; 130 right jump")),
            ("wall slide", self.from(by_the_wall, FLOOR).play("3; 150 right jump")),
            (
                "wall jump",
                self.from(by_the_wall, FLOOR).until("right jump", is(State::Sliding)).play("6 right; 100 left jump"),
            ),
            (
                "wall jump with no push",
                self.from(by_the_wall, FLOOR)
                    .until("right", |world| world.player().touches(Side::Right))
                    .play("30; 8 jump; 2; 100 jump"),
            ),
            ("air jump", self.from(1400.0, FLOOR).play("12 right jump; 6 right; 140 right jump")),
            (
                "buffered jump",
                self.from(1400.0, FLOOR).play("7 jump; 2; 7 jump").until("", is_about_to_land).play("100 jump"),
            ),
        ];
        self.cases = takes.map(|(name, take)| Case { name, take, allowed: AMONG_BOXES }).into();
        self
    }

    /// What a harness reads. A tick is `-` and then any of `l`, `r`, `s`, `j`, and `t` for a tap. A harness also takes `k`,
    /// a knock upward.
    pub fn job(&self) -> String {
        let mut job = format!("rate {}\n", self.tuning[Key::TickRate]);
        for [x, y, width, height] in &self.boxes {
            job += &format!("box {x} {y} {width} {height}\n");
        }
        for Case { take, .. } in &self.cases {
            job += &format!("case {} {}", take.start.x, take.start.y);
            for (controls, _) in &take.ticks {
                let input = controls.input();
                let keys = [
                    (input.left, 'l'),
                    (input.right, 'r'),
                    (controls.sprint(), 's'),
                    (input.jump, 'j'),
                    (input.tap, 't'),
                ];
                job += " -";
                job.extend(keys.iter().filter(|(is_down, _)| *is_down).map(|(_, letter)| letter));
            }
            job.push('\n');
        }
        job
    }

    /// The worst miss of each case, from what a harness printed.
    pub fn misses(&self, output: &str) -> Vec<f64> {
        let mut places = places(output);
        let mut miss = |ours: &DVec2| {
            let theirs = places.next().unwrap_or_else(|| panic!("{}: too few ticks in\n{output}", self.flags));
            if theirs.is_nan() { f64::INFINITY } else { ours.distance(theirs) }
        };
        self.cases.iter().map(|case| case.take.ticks.iter().map(|(_, ours)| miss(ours)).fold(0.0, f64::max)).collect()
    }
}

/// From a harness's lines of `at X Y`.
pub fn places(output: &str) -> impl Iterator<Item = DVec2> {
    let pairs = output.lines().filter_map(|line| line.strip_prefix("at ")?.split_once(' '));
    pairs.map(|(x, y)| DVec2::new(x.parse().unwrap(), y.parse().unwrap()))
}
