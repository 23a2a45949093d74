//! Homework, from the teacher's form to the hand-in.

use runner_core::{AnswerBy, Key, Operation, Tuning};
use runner_school::Class;

use super::player::{Plan, Player};
use crate::testing::FakeHost;
use crate::{Code, Document, Errand, Game, Pad, Start};

fn at_the_form() -> Player {
    let mut teacher = Plan::title().start();
    teacher.click("Math Ninja").click("For teachers").click("Set homework");
    teacher
}

fn last_file(player: &Player) -> Document {
    player.host.outside().given_files.last().unwrap().clone()
}

#[test]
fn the_form_gives_a_file_with_what_was_picked() {
    let mut teacher = at_the_form();
    assert!(teacher.click("Save a file").host.outside().given_files.is_empty() && teacher.sees("Pick a table first"));
    teacher.click("6").click("8").click("÷").click("8 × 7").click("Asked like").click("Jumping").click("Questions");
    // A click on a dial's label turns it down.
    teacher.click("? ÷ 8 = 9").click("Save a file");

    let Document { name, text } = last_file(&teacher);
    let tuning = Tuning::parse(&name, &text).unwrap();
    let tricky: Vec<_> = tuning.focus().iter().map(|fact| (fact.to_string(), fact.answer())).collect();
    assert_eq!((name.as_str(), tuning.tables()), ("homework-6-8.toml", &[6, 8][..]));
    assert_eq!(tuning.operations(), [Operation::Multiply, Operation::Divide]);
    assert_eq!(tricky, [("8 × 7".to_owned(), 56), ("? ÷ 8 = 9".to_owned(), 72)]);
    assert_eq!((tuning.answer_by(), tuning[Key::Questions]), (AnswerBy::Jumping, 15.0));
}

#[test]
fn homework_is_played_as_it_was_set_whatever_is_on_the_device() {
    let mut owner = Plan::title().lab().start();
    owner.set(Key::Lives, 9.0).set(Key::JumpHeight, 150.0).game.save();
    let mut owner = Plan::title().after(&owner).start();
    owner.click("Math Ninja").click("÷").click("Back (Esc)").click("Feel").click("mario-like");

    let plan = Plan::homework("tables = [7]").after(&owner);
    let Start::Homework(file) = plan.0.start.clone() else { panic!() };
    let mut child = plan.start();
    assert!(child.sees("The 7 times table") && !child.sees("Start"), "a name comes first");
    child.keys(&[Code::Tab]).click("Who is playing?").write("Ada").keys(&[Code::Enter]).click("Start");
    assert_eq!(*child.world().setup().tuning(), Tuning::parse("", &file.text).unwrap());
    child.keys(&[Code::Enter, Code::Tab]).pad(&[Pad::Select]).keys(&[Code::Escape, Code::Tab]);
    assert_eq!(child.game.title(), "Runner: paused");
    assert_eq!(child.click("Main menu").game.title().split(',').next(), Some("Runner: homework"));

    child.game.save();
    assert!(Plan::title().after(&child).start().has_said("unsaved changes are back"), "the owner has lost nothing");
}

#[test]
fn one_button_hands_in_the_homework_and_not_the_practice_after_it() {
    let mut child = Plan::homework("facts = ['7 x 8', '6 x 9']\nquestions = 2").start();
    child.game.name_pupil(None, "Ada").unwrap();
    assert!(!child.sees("Hand in"));
    child.click("Start").keys(&[Code::Enter]).answer(2, 2.0, &[(7, 8)]);
    child.wait(3.0).click("Practise these").keys(&[Code::Enter]).answer(3, 0.5, &[]);
    child.wait(3.0).click("Hand in").click("Copy the code");
    let file = last_file(&child);
    let Some(Errand::CopyCode(code)) = child.game.take_errand() else { panic!() };

    let mut class = Class::default();
    class.read(&file.name, &file.text);
    class.read("a message", &code);
    let report = class.report();
    let [ada] = &report.pupils[..] else { panic!() };
    assert_eq!((file.name.as_str(), report.repeats), ("Ada-2024-10-04.replay", 1));
    assert_eq!((ada.name.as_str(), ada.games, ada.marks.asked, ada.marks.right), ("Ada", 1, 2, 1));
    assert!((2.0..2.2).contains(&ada.marks.seconds()), "{}", ada.marks.seconds());

    // It can still be handed in on another day, under a name that was put right, but only for this homework.
    let mut later = Plan::homework("facts = ['7 x 8', '6 x 9']\nquestions = 2").after(&child).start();
    later.game.name_pupil(Some("Ada".to_owned()), "Ada B").unwrap();
    assert_eq!(last_file(later.click("Hand in my last game")).name, "Ada-B-2024-10-04.replay");
    assert!(!Plan::homework("tables = [3]").after(&later).start().sees("Hand in"));
}

#[test]
fn a_hand_in_that_cannot_be_saved_still_has_its_code() {
    let mut child = Plan::homework("facts = ['7 x 8']\nquestions = 1").start();
    child.game.name_pupil(None, "Ada").unwrap();
    child.click("Start").keys(&[Code::Enter]).answer(1, 0.5, &[]);
    child.host.outside().is_read_only = true;
    assert!(child.wait(3.0).click("Hand in").sees("could not be saved") && child.has_said("the disk is full"));
    assert!(matches!(child.click("Copy the code").game.take_errand(), Some(Errand::CopyCode(_))));
}

#[test]
fn broken_homework_is_refused_by_its_name() {
    for (text, error) in [("tabels = [7]", "h.toml:1: unknown key `tabels`"), ("\n", "h.toml: this homework is empty")]
    {
        let plan = Plan::new(Start::Homework(Document { name: "h.toml".to_owned(), text: text.to_owned() }));
        let refusal = Game::new(plan.0, Box::new(FakeHost::default()), None).err().unwrap().to_string();
        assert!(refusal.contains(error), "{refusal}");
    }
}
