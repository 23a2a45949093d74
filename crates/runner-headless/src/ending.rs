//! How a run ended, as `run` and `replay` report it.

use std::fmt;

use runner_core::{DVec2, Event, Events, Material, ObstacleKind, Outcome, Quiz, Tally, World, counted};
use serde::{Serialize, Serializer};

use crate::award::Award;
use crate::layout::rounded;
use crate::output::Report;
use crate::ruler::{PIXELS, Ruler};

const DECIMALS: usize = 3;

#[derive(Serialize)]
pub struct Ending {
    outcome: &'static str,
    ticks: u64,
    #[serde(skip)]
    seconds: f64,
    x: f64,
    y: f64,
    checksum: String,
    state: &'static str,
    seed: Option<u32>,
    cause: Option<Cause>,
    /// On a course, what the player died of.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "name_of_obstacle")]
    obstacle: Option<ObstacleKind>,
    coins: usize,
    #[serde(flatten)]
    bonus: Option<Bonus>,
    #[serde(skip)]
    coins_in_level: usize,
    respawns: u64,
    /// That of the hazard of the latest death. Neither it nor a medal is in the JSON, which a replay gives alike.
    #[serde(skip)]
    hazard_name: Option<String>,
    #[serde(skip)]
    award: Option<Award>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiz: Option<QuizResult>,
    #[serde(skip)]
    ruler: Ruler,
}

impl Ending {
    pub fn of(world: &World, last_events: Events) -> Self {
        let player = world.player();
        let level = world.setup().level();
        Self {
            outcome: world.outcome().name(),
            ticks: world.tick(),
            seconds: world.seconds(),
            x: player.position.x,
            y: player.position.y,
            checksum: world.checksum(),
            state: player.state.name(),
            seed: world.setup().seed(),
            cause: Cause::of_death(world, last_events),
            obstacle: world.fatal_obstacle().filter(|_| world.tally().is_some()),
            coins: world.coins(),
            bonus: world.tally().map(Bonus::of),
            coins_in_level: level.map_or(0, |level| level.count(Material::Coin)),
            respawns: world.respawns(),
            hazard_name: world.last_hazard().and_then(|hazard| level?.name_of(hazard)).map(str::to_owned),
            award: Award::of(world),
            quiz: world.quiz().map(QuizResult::of),
            ruler: Ruler::of_setup(world.setup()),
        }
    }

    /// A table of how a run was `recorded`, beside how it ends `now`.
    pub fn side_by_side(recorded: &Self, now: &Self) -> Vec<[String; 3]> {
        // Both are in the recorded world, so its tiles measure both.
        let ruler = recorded.ruler.or(now.ruler);
        let row = |name: &str, cell: &dyn Fn(&Self) -> String| [name.to_owned(), cell(recorded), cell(now)];
        let quiz_row = |name: &str, cell: fn(&QuizResult) -> String| {
            row(name, &|ending| ending.quiz.as_ref().map(cell).unwrap_or_default())
        };
        let place = |value: f64| rounded(value, DECIMALS) + &ruler.aside(value, PIXELS);
        let has_respawns = recorded.respawns > 0 || now.respawns > 0;
        let mut rows = vec![
            ["", "recorded", "now"].map(String::from),
            row("outcome", &|ending| ending.outcome.to_owned()),
            row("cause", &|ending| ending.cause.map(Cause::in_words).unwrap_or_default().to_owned()),
            row("time, s", &|ending| rounded(ending.seconds, DECIMALS)),
            row("ticks", &|ending| ending.ticks.to_string()),
            row("x, px", &|ending| place(ending.x)),
            row("y, px", &|ending| place(ending.y)),
            row("state", &|ending| ending.state.to_owned()),
            row("coins", &|ending| ending.coins_in_words().unwrap_or_default()),
            row("close calls", &|ending| ending.bonus.map(|bonus| bonus.close_calls.to_string()).unwrap_or_default()),
            row("bonus", &|ending| ending.bonus.map(|bonus| bonus.bonus.to_string()).unwrap_or_default()),
            row("respawns", &|ending| if has_respawns { ending.respawns.to_string() } else { String::new() }),
            quiz_row("right answers", |quiz| format!("{} of {}", quiz.right, quiz.asked)),
            quiz_row("lives left", |quiz| quiz.lives.to_string()),
        ];
        rows.retain(|[_, recorded, now]| !recorded.is_empty() || !now.is_empty());
        rows
    }

    /// `None` where there are no coins to take.
    fn coins_in_words(&self) -> Option<String> {
        if self.bonus.is_some() {
            return Some(self.coins.to_string());
        }
        (self.coins_in_level > 0).then(|| format!("{} of {}", self.coins, self.coins_in_level))
    }
}

impl Report for Ending {}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} after {} ({} s)", self.outcome, counted(self.ticks, "tick"), rounded(self.seconds, DECIMALS))?;
        write!(f, " at {}", self.ruler.point(DVec2::new(self.x, self.y), DECIMALS))?;
        if let Some(seed) = self.seed {
            write!(f, ", on seed {seed}")?;
        }
        writeln!(f)?;
        match (self.cause, &self.hazard_name) {
            (Some(Cause::Hazard), Some(name)) => writeln!(f, "cause: hazard \"{name}\"")?,
            (Some(cause), _) => writeln!(f, "cause: {}", cause.in_words())?,
            (None, _) => {}
        }
        if let Some(kind) = self.obstacle.filter(|kind| !matches!(kind, ObstacleKind::Gap | ObstacleKind::Hazard)) {
            writeln!(f, "{}", kind.explanation())?;
        }
        if let Some(coins) = self.coins_in_words() {
            writeln!(f, "coins: {coins}")?;
        }
        if let Some(Bonus { bonus, close_calls }) = self.bonus {
            writeln!(f, "bonus: {bonus}, with {}", counted(close_calls as usize, "close call"))?;
        }
        match (self.respawns, &self.hazard_name) {
            (0, _) => {}
            (count, Some(name)) => writeln!(f, "respawns: {count}, the last after hazard \"{name}\"")?,
            (count, None) => writeln!(f, "respawns: {count}")?,
        }
        if let Some(award) = self.award {
            writeln!(f, "medal: {award}")?;
        }
        if let Some(quiz) = &self.quiz {
            writeln!(f, "{} right of {} asked; lives left: {}", quiz.right, quiz.asked, quiz.lives)?;
            for fact in &quiz.missed {
                writeln!(f, "missed {fact}")?;
            }
        }
        writeln!(f, "checksum {}", self.checksum)
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Cause {
    Lives,
    Hazard,
    Wall,
    Fall,
}

impl Cause {
    fn of_death(world: &World, last_events: Events) -> Option<Self> {
        // In a level, a wall only stops the player.
        let walls_kill = world.setup().seed().is_some();
        if world.outcome() != Outcome::Died {
            None
        } else if world.quiz().is_some() {
            Some(Self::Lives)
        } else if last_events.contains(Event::Hazard) {
            Some(Self::Hazard)
        } else if walls_kill && last_events.contains(Event::Wall) {
            Some(Self::Wall)
        } else {
            Some(Self::Fall)
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Self::Lives => "no lives left",
            Self::Hazard => "hazard",
            Self::Wall => "wall",
            Self::Fall => "fall",
        }
    }
}

fn name_of_obstacle<S: Serializer>(kind: &Option<ObstacleKind>, serializer: S) -> Result<S::Ok, S::Error> {
    kind.map(ObstacleKind::name).serialize(serializer)
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
struct Bonus {
    bonus: u64,
    close_calls: u32,
}

impl Bonus {
    fn of(tally: &Tally) -> Self {
        Self { bonus: tally.bonus(), close_calls: tally.close_calls() }
    }
}

#[derive(Serialize)]
struct QuizResult {
    asked: u32,
    right: u32,
    lives: u32,
    /// Each sum with its answer.
    missed: Vec<String>,
}

impl QuizResult {
    fn of(quiz: &Quiz) -> Self {
        let missed = quiz.missed().iter().map(|fact| fact.solved()).collect();
        Self { asked: quiz.asked(), right: quiz.score(), lives: quiz.lives(), missed }
    }
}
