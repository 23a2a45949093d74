//! Keys that are held, rebound and named.

use runner_core::{Outcome, State};
use strum::VariantArray;

use super::player::{Plan, Player};
use crate::input::{Action, key_label};
use crate::records::Choice;
use crate::{Code, Control, Signal};

#[test]
fn a_key_that_is_down_counts_whatever_was_on_top_when_it_went_down() {
    // The player starts at x = 100, and walks 300 px a second.
    let mut paused = Plan::level("workshop").start();
    assert_eq!(paused.keys(&[Code::Escape]).down(Code::KeyD).wait(1.0).keys(&[Code::Escape]).wait(0.25).x(), 175.0);

    let mut listed = Plan::title().start();
    assert_eq!(listed.down(Code::KeyD).click("Levels").click("Extras").click("First steps").wait(0.25).x(), 175.0);

    let mut fallen = Plan::ledge().start();
    assert_eq!(fallen.down(Code::KeyD).wait(5.0).world().outcome(), Outcome::Died);
    assert_eq!(fallen.keys(&[Code::Enter]).wait(0.25).x(), 175.0);
}

#[test]
fn the_key_that_closes_a_menu_does_not_jump_too() {
    let mut player = Plan::title().start();
    assert_eq!(player.down(Code::Space).wait(0.25).world().tick(), 30);
    assert_eq!(player.world().player().state, State::Grounded);
}

#[test]
fn a_key_held_across_a_loss_of_focus_comes_up() {
    let mut player = Plan::level("workshop").start();
    assert!(player.down(Code::KeyD).wait(0.25).signal(Signal::FocusLost).wait(1.0).sees("Paused"));
    assert_eq!(player.keys(&[Code::Escape]).wait(1.0).x(), 175.0);
}

#[test]
fn a_rebound_key_jumps_and_the_old_one_does_not() {
    let mut first = Plan::title().start();
    first.click("Settings").click("Keys").click("Jump").keys(&[Code::KeyJ]);
    let mut player = Plan::seed(1).after(&first).start();
    assert_eq!(player.keys(&[Code::Space]).wait(0.1).world().tick(), 0);
    assert_eq!(player.keys(&[Code::KeyJ]).wait(0.1).world().player().state, State::Rising);
}

#[test]
fn a_swap_is_announced_and_the_swapped_key_does_its_new_job() {
    let mut first = Plan::title().start();
    first.click("Settings").click("Keys").click("Jump").keys(&[Code::KeyR]);
    assert!(first.sees("R was the key for Retry. Retry is now Space."));
    first.click("Jump").keys(&[Code::KeyJ]);

    let mut player = Plan::seed(0).after(&first).start();
    assert!(player.keys(&[Code::KeyJ]).wait(5.0).sees("Retry jump (Space)") && player.sees("Again (J)"));
    assert!(player.keys(&[Code::Space]).game.run().unwrap().is_practice());
}

/// After a death, with `key` bound to `action`.
fn dead_with(action: Action, key: Code) -> Player {
    let mut player = Plan::seed(0).start();
    player.game.director.services.records.choose(Choice::Bind(action, key));
    // A key that does nothing comes last, so that the hints name keys.
    player.hold(Control::Pad(crate::Pad::South), 0.0).keys(&[Code::F9]).wait(5.0);
    player
}

#[test]
fn under_any_binding_the_key_on_a_button_does_what_a_click_on_it_does() {
    let keys = [Code::Space, Code::Enter, Code::ArrowUp, Code::ArrowLeft, Code::KeyW, Code::KeyR, Code::Escape];
    let mut checked = 0;
    for &action in Action::VARIANTS {
        for bound in keys.into_iter().filter(|&key| key != Code::Escape) {
            for (label, _) in dead_with(action, bound).texts() {
                let Some(name) = label.strip_suffix(')').and_then(|label| label.split('(').nth(1)) else { continue };
                let bindings = dead_with(action, bound).game.director.services.settings().keys().clone();
                let mut all = Action::VARIANTS.iter().flat_map(|&action| bindings.keys(action)).chain(&keys);
                let &named = all.find(|&&key| key_label(key) == name).unwrap();
                let pressed = dead_with(action, bound).keys(&[named]).game.title();
                let clicked = dead_with(action, bound).click(&label).game.title();
                assert_eq!(pressed, clicked, "{label} with {action} on {bound}");
                checked += 1;
            }
        }
    }
    assert!(checked > 120, "only {checked} buttons named a key");
}

#[test]
fn the_lab_names_no_key_that_a_binding_has_taken() {
    let mut player = Plan::title().lab().start();
    player.game.director.services.records.choose(Choice::Bind(Action::Jump, Code::KeyT));
    player.game.director.services.records.choose(Choice::Bind(Action::Lab, Code::F2));
    assert!(player.sees("Close (F2)") && player.sees("Save a test") && !player.sees("(T)"));
}
