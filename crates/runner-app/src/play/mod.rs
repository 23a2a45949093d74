//! What is being played: starting runs, and ending them.

mod attempt;
mod changes;
mod config;
mod demo;
mod draft;
mod ending;
mod follow;
mod homework;
pub mod notes;
mod practice;
mod progress;
mod quest;
pub mod saving;
mod venue;

pub use attempt::Attempt;
pub use config::Config;
pub use demo::course_problems;
pub use draft::Drafts;
pub use ending::{Ending, Standing};
pub use follow::follow_files;
pub use homework::{HandIn, of_misses};
pub use practice::{PracticeGround, Refit};
pub use progress::{Onward, Progress, first_unfinished};
pub use quest::Quest;
use runner_core::{Belt, Button, Key, Material, Outcome, Problem, Problems, Run, Script, Tuning, World};
pub use venue::{Venue, WholeQuiz};

use crate::records::{Choice, Feel};
use crate::services::Services;
use crate::session::{Ghost, Phase, Pilot, Session, Tempo, Whose, Worth, inputs_of};
use crate::sound::Sound;
use crate::workbench::{Benches, Workbench};

/// Who plays a run that is not a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Driver {
    Person,
    Bot,
}

/// Somebody else's run, to race in place of the player's own ghost.
#[derive(Debug, Clone)]
pub struct Rival {
    /// With any other, it would not be the same run.
    pub tuning: Tuning,
    pub inputs: Script,
}

pub struct Play {
    benches: Benches,
    venue: Venue,
    driver: Driver,
    session: Session,
    rival: Option<Rival>,
    /// The try before the one in the session.
    attempt: Option<Attempt>,
    /// The best score for what is being played, as the run began.
    best: Option<f64>,
    /// The level has medals, and the tuning in play is not the one that they are for.
    forfeits_medals: bool,
    quest: Option<Quest>,
    /// The pupil's, as the run began.
    belt_before: Belt,
}

impl Play {
    /// `benches` must have been opened on the source of `venue`.
    pub fn new(
        benches: Benches,
        mut venue: Venue,
        driver: Driver,
        rival: Option<Rival>,
        phase: Phase,
        services: &mut Services,
    ) -> Result<Self, Problems> {
        let tuning = benches.in_play().tuning();
        venue.follow(tuning, Refit::Always);
        let run = Run::new(venue.setup(tuning, services))?;
        venue.follow_files(&mut *services.host);
        let session = Session::new(run.clone());
        let mut play = Self {
            benches,
            venue,
            driver,
            session,
            rival,
            attempt: None,
            best: None,
            forfeits_medals: false,
            quest: None,
            belt_before: Belt::White,
        };
        play.begin(run, phase, services);
        Ok(play)
    }

    /// The one in play.
    pub fn workbench(&self) -> &Workbench {
        self.benches.in_play()
    }

    pub fn benches(&self) -> &Benches {
        &self.benches
    }

    pub fn tuning(&self) -> &Tuning {
        self.benches.in_play().tuning()
    }

    pub fn venue(&self) -> &Venue {
        &self.venue
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn world(&self) -> &World {
        self.session.world()
    }

    pub fn best(&self) -> Option<f64> {
        self.best
    }

    /// That of an endless run, while it counts.
    pub fn quest(&self) -> Option<&Quest> {
        self.quest.as_ref().filter(|_| self.session.worth() == Worth::Ranked)
    }

    /// The day, if this is today's course, whether or not the run counts.
    pub fn day(&self) -> Option<u32> {
        self.quest.as_ref()?.day()
    }

    pub fn belt_before(&self) -> Belt {
        self.belt_before
    }

    pub fn forfeits_medals(&self) -> bool {
        self.forfeits_medals
    }

    pub fn can_earn_medals(&self) -> bool {
        self.session.worth() == Worth::Ranked && !self.forfeits_medals
    }

    pub fn has_ladders(&self) -> bool {
        self.world().setup().level().is_some_and(|level| level.count(Material::Ladder) > 0)
    }

    /// A button that does nothing is kept from the run, so that it neither starts that nor gets into its replay.
    pub fn has_a_use_for(&self, button: Button) -> bool {
        let is_on_foot = self.world().setup().level().is_some();
        match button {
            Button::Jump => true,
            Button::Sprint => is_on_foot && self.tuning().is_on(Key::SprintSpeed),
            Button::Down => self.has_ladders() || (is_on_foot && self.tuning().is_on(Key::DropThrough)),
            Button::Up => self.has_ladders(),
            _ => is_on_foot,
        }
    }

    /// The name of the feel, if this is a level that it does not suit, so that the tuning file is played.
    pub fn unsuited_feel<'a>(&self, services: &'a Services) -> Option<&'a str> {
        let has_no_config = matches!(self.venue, Venue::Level { config: Config::Unsaid, .. });
        services
            .feel
            .as_ref()
            .filter(|feel| has_no_config && !feel.suits_levels())
            .map(|feel| feel.preset().name.as_str())
    }

    /// Why the last save of the tuning or the level is not the one in play.
    pub fn file_problems(&self) -> Option<&Problems> {
        let of_level = if let Venue::Level { file, .. } = &self.venue { file.problems() } else { None };
        self.workbench().file().problems().or(of_level).or(self.benches.main().file().problems())
    }

    /// Refuses a replay that the lab's unsaved changes would keep from playing as it was recorded.
    pub fn check_replay(&self, venue: &Venue, services: &Services) -> Result<(), Problems> {
        let Venue::Replay { replay, name } = venue else { return Ok(()) };
        if self.benches.prepared(&venue.source(services))?.tuning() == replay.setup().tuning() {
            return Ok(());
        }
        let fault = "the lab has unsaved changes, which would be played over this replay's own tuning";
        Err(Problem::new(name, fault, "save or undo them in the lab, and open it again").into())
    }

    /// Plays something else, or says why it cannot be played and stays as it is.
    pub fn start(&mut self, mut venue: Venue, phase: Phase, services: &mut Services) -> Result<(), Problems> {
        let bench = self.benches.prepared(&venue.source(services))?;
        venue.follow(bench.tuning(), Refit::Always);
        let run = Run::new(venue.setup(bench.tuning(), services))?;
        venue.follow_files(&mut *services.host);
        self.benches.put_in_play(bench);
        self.leave(services);
        self.venue = venue;
        self.rival = None;
        self.attempt = None;
        self.begin(run, phase, services);
        Ok(())
    }

    /// Leaves the run for the bot behind the title. If that cannot be played, the last run stays there.
    pub fn start_demo(&mut self, services: &mut Services) {
        self.driver = Driver::Person;
        if let Err(problems) = self.start(Venue::Demo, Phase::Playing, services) {
            services.warn(problems);
            self.session.hold();
        }
    }

    /// From the title, changes to the preset with this name, or with none to the tuning file, and remembers that.
    pub fn pick_feel(&mut self, name: Option<String>, services: &mut Services) -> Result<(), Problems> {
        let feel = Feel::named(name.as_deref(), &*services.host)?;
        let before = std::mem::replace(&mut services.feel, feel);
        if let Err(problems) = self.start(Venue::Demo, Phase::Playing, services) {
            services.feel = before;
            return Err(problems);
        }
        services.records.choose(Choice::Feel(name));
        Ok(())
    }

    pub fn start_again(&mut self, phase: Phase, services: &mut Services) {
        let setup = self.venue.setup(self.benches.in_play().tuning(), services);
        let run = Run::new(setup).unwrap_or_else(|_| self.session.run().restarted());
        self.leave(services);
        self.begin(run, phase, services);
    }

    /// Goes back to `tick` of a run that has ended, and may have set a best.
    pub fn retry_from(&mut self, tick: u64, services: &Services) {
        self.session.retry_from(tick);
        self.look_up_records(services);
    }

    /// Puts `run` in play from its start, with its pilot and its ghost.
    fn begin(&mut self, run: Run, phase: Phase, services: &Services) {
        let setup = run.world().setup();
        let pilot = match &self.venue {
            Venue::Replay { replay, .. } if replay.setup().tuning() == setup.tuning() => {
                Pilot::Replay(inputs_of(replay.inputs()))
            }
            Venue::Demo => Pilot::Bot,
            _ if self.driver == Driver::Bot => Pilot::bot(setup),
            _ => Pilot::Keys,
        };
        let ghost = match (&pilot, self.rival()) {
            (Pilot::Keys | Pilot::Bot, Some(rival)) => Some(Ghost::new(run.world(), &rival.inputs, Whose::Friend)),
            (Pilot::Keys, None) => {
                services.records.ghost(setup).map(|best| Ghost::new(best.start(), best.inputs(), Whose::Best))
            }
            _ => None,
        };
        self.session.begin(run, pilot, phase);
        self.look_up_records(services);
        if let Some(ghost) = ghost {
            self.session.race(ghost);
        }
    }

    /// Call when the level or the tuning has changed.
    fn look_up_records(&mut self, services: &Services) {
        self.best = services.records.best(self.world().setup());
        self.belt_before = services.records.pupils().history().belt();
        self.quest = Quest::new(&self.venue, self.world(), services);
        self.judge_medals();
    }

    fn judge_medals(&mut self) {
        self.forfeits_medals = match &self.venue {
            Venue::Level { level, config, .. } if level.medals().is_some() => {
                let setup = self.world().setup();
                // A key that has no say in a level, such as the quiz's, is in no fingerprint.
                let is_the_same = |own| setup.with_tuning(own).fingerprint() == setup.fingerprint();
                !config.medal_tuning(level, self.workbench()).is_some_and(is_the_same)
            }
            _ => false,
        };
    }

    /// Where the run leads, if it has finished a level or some homework.
    pub fn onward(&self, services: &Services) -> Option<Onward> {
        match &self.venue {
            Venue::Level { id, .. } if self.world().outcome() == Outcome::Finished => {
                Onward::from_level(id, &*services.host)
            }
            _ if services.assignment.is_some() && HandIn::is_ready(services) => Some(Onward::HandIn),
            _ => None,
        }
    }

    fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref().filter(|rival| rival.tuning == *self.tuning())
    }

    pub fn is_racing_a_rival(&self) -> bool {
        self.rival().is_some() && self.session.ghost().is_some() && !self.session.run().is_practice()
    }

    /// Plays one frame, and returns how the run ended if it has just done so.
    pub fn advance(&mut self, tempo: Tempo, services: &mut Services) -> Option<Ending> {
        if let Err(problems) = self.session.follow_plan(&mut *services.host) {
            services.warn(problems);
        }
        self.session.advance(tempo);
        for sound in self.session.take_sounds() {
            if !matches!(self.venue, Venue::Demo) {
                services.sound(sound);
            }
        }
        if let Some(quest) = &mut self.quest
            && self.session.worth() == Worth::Ranked
            && quest.follow(self.session.world())
        {
            services.sound(Sound::Mission);
        }
        if self.session.take_ending() { Some(self.conclude(services)) } else { None }
    }

    fn conclude(&mut self, services: &mut Services) -> Ending {
        self.bank(services);
        // The best may have been set a moment ago, by this same run, when the game was put away.
        let best_now = services.records.best(self.world().setup());
        let has_the_best = best_now != self.best && best_now == self.world().score().map(|score| score.value);
        let is_best = has_the_best && self.session.worth() == Worth::Ranked;
        if is_best {
            services.sound(Sound::NewBest);
        }
        let standing = match self.session.worth() {
            Worth::Watched => return Ending::without_advice(Standing::Unranked),
            Worth::Practice => Standing::Practice,
            Worth::Ranked if is_best => Standing::NewBest,
            Worth::Ranked => best_now.map_or(Standing::Unranked, Standing::Behind),
        };
        Ending::with_advice(standing, self.session.run())
    }

    /// Call before a run is given up: its distance still counts.
    pub fn leave(&mut self, services: &mut Services) {
        self.attempt = self.last_attempt();
        if self.session.phase() != Phase::Over {
            self.bank(services);
        }
    }

    /// Saves the run.
    fn bank(&mut self, services: &mut Services) {
        // The title's bot and a run that has not begun never replace a real one.
        if self.world().tick() == 0 || matches!(self.venue, Venue::Demo) {
            return;
        }
        let run = self.session.run();
        if let Err(problems) = services.host.run_ended(run) {
            services.warn(problems);
        }
        // Pupils share a device, and are not to be ranked by it.
        let has_records = !matches!(self.venue, Venue::Homework(_) | Venue::Misses(..));
        match self.session.worth() {
            Worth::Ranked if has_records => {
                services.records.keep(run, run.world().score().filter(|score| score.value > 0.0));
            }
            Worth::Ranked | Worth::Practice => services.records.keep(run, None),
            Worth::Watched => {}
        }
        if let Some(quest) = self.quest() {
            services.records.keep_feat(run.world().setup(), &quest.feat(run.world()));
        }
        if self.session.worth() == Worth::Ranked && self.world().quiz().is_some() {
            self.keep_answers(services);
        }
    }
}
