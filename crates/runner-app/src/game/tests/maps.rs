//! A level that a host has read from a map.

use runner_maps::{File, Source};

use super::player::Plan;

fn as_a_host_reads(text: &str) -> String {
    let mut no_files = |_: &str| unreachable!("the text names no file");
    Source::new(&File::new("m.txt", text), &mut no_files).level(None).unwrap().to_text()
}

#[test]
fn guesses_go_to_the_terminal_and_what_is_left_out_on_screen_too() {
    let mut player = Plan::level_text("m.txt", &as_a_host_reads("P G\n###")).start();
    assert!(player.has_said("note: m.txt: guessed: a character is 50 px") && !player.sees("guessed"));
    assert!(player.edit_level(&as_a_host_reads("P G P\n#####")).sees("left out: what could be another start"));
}

#[test]
fn a_start_that_was_moved_is_said() {
    let mut player = Plan::level_text("m.txt", &as_a_host_reads(" P#\n###")).set("playerWidth=60").start();
    assert!(player.x() == 40.0 && player.sees("no room at the start"));
}

#[test]
fn the_lab_says_where_the_player_is_stuck_in_the_editor_and_that_parts_are_left_out() {
    let mut player = Plan::level_text("m.txt", &as_a_host_reads("#####\nP#G#P\n#####")).lab().start();
    assert!(player.think().sees("Cannot be finished, with parts left out"));
    assert!(player.sees("goal at line 2, column 3"));
}
