//! One game that a pupil has handed in. Its results come from playing it again.

use runner_core::{Answer, Event, Key, Mode, Outcome, Problem, Problems, Quiz, Replay, Signature, Tuning};

use crate::code;

/// Longer than any lesson, so that no file can hold the teacher's page up.
const MOST_HOURS: f64 = 12.0;
const ASK_AGAIN: &str = "ask the pupil to press Hand in again";

#[derive(Debug, Clone)]
pub(crate) struct HandIn {
    pub signature: Signature,
    pub tuning: Tuning,
    pub answers: Vec<Answer>,
    /// It was played to its end.
    pub is_whole: bool,
    /// The same for one game, whoever hands it in and however its file was saved.
    pub game: String,
}

impl HandIn {
    /// `name` is what errors call it.
    pub fn read(name: &str, text: &str) -> Result<Self, Problems> {
        let refuse = |fault: &str, cure: &str| Problems::from(Problem::new(name, fault, cure));
        if !Replay::is_meant(text) {
            let fault = if text.trim().is_empty() { "this is empty" } else { "this is not a hand-in" };
            return Err(refuse(fault, "use the file that Hand in saves, or its whole code, which has RUNNER[ in it"));
        }
        let replay = Replay::parse(name, text).map_err(|problems| {
            if Replay::is_from_a_later_release(text) { problems } else { damaged(name, &problems) }
        })?;
        let setup = replay.setup();
        let Some(signature) = replay.signature().filter(|_| setup.mode() == Mode::Ninja) else {
            return Err(refuse("this is a replay, but no pupil has handed it in", "use the file that Hand in saves"));
        };
        if replay.inputs().ticks() as f64 / setup.tuning()[Key::TickRate] > MOST_HOURS * 3600.0 {
            return Err(refuse(&format!("this game lasts longer than the limit of {MOST_HOURS} hours"), ASK_AGAIN));
        }

        let mut answers = Vec::new();
        let (end, divergence) = replay.play(|world, events| {
            if events.contains(Event::PlayerActionEvaluated) {
                answers.extend(world.quiz().and_then(Quiz::last_answer));
            }
            Ok(())
        })?;
        if divergence.is_some() {
            return Err(refuse("this hand-in has been changed: it does not play as it was recorded", ASK_AGAIN));
        }
        Ok(Self {
            game: format!("{:?} {} {}", setup.seed(), setup.fingerprint(), replay.inputs()),
            signature: signature.clone(),
            tuning: setup.tuning().clone(),
            answers,
            is_whole: end.outcome() != Outcome::Running,
        })
    }
}

/// In a teacher's words. The first fault says where, for whoever wants to mend it.
fn damaged(name: &str, problems: &Problems) -> Problems {
    let Some(first) = problems.iter().next() else { return problems.clone() };
    let line = first.line().map(|line| format!("line {line}: ")).unwrap_or_default();
    Problem::new(name, format!("this hand-in is damaged ({line}{})", first.fault()), ASK_AGAIN).into()
}

/// Whether `text` is a hand-in or holds the code of one, even a damaged one.
pub fn is_meant_as_hand_in(text: &str) -> bool {
    const KEY: &str = "pupil";
    let names_a_pupil =
        |line: &str| line.trim_start().get(..KEY.len()).is_some_and(|key| key.eq_ignore_ascii_case(KEY));
    code::is_in(text) || (Replay::is_meant(text) && text.lines().any(names_a_pupil))
}

/// The same for each spelling of one pupil's name. Children type theirs in any letter case.
pub(crate) fn pupil_key(name: &str) -> String {
    name.to_lowercase()
}

/// Whether two names are one pupil's.
pub fn is_same_pupil(name: &str, other: &str) -> bool {
    pupil_key(name) == pupil_key(other)
}

/// For a hand-in's file, such as `Ada-2026-12-29.replay`. It has nothing that a system forbids or gives a meaning.
pub fn file_name(signature: &Signature) -> String {
    let words = signature.pupil().split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).chain([signature.date()]).collect();
    format!("{}.replay", words.join("-"))
}
