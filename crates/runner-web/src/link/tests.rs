use runner_app::{LevelId, Showing};
use runner_core::{Key, Tuning};
use runner_io::LEVELS;

use super::*;
use crate::packed::pack;

fn refusal(fragment: &str) -> String {
    Link::parse(fragment).unwrap_err().to_string()
}

fn own_level(level: Document) -> Start {
    Start::Level(LevelId::File(level.name.as_str().into()), level)
}

fn showing(start: Start) -> Showing {
    let tuning = Tuning::default().with(&["gravity=1234.567", "facts=7x8,56/7", "tickRate=60"]).unwrap();
    Showing { tuning, start, opens_lab: false, inputs: Some(Script::parse("", "30\n12 right jump\n5 tap").unwrap()) }
}

#[test]
fn a_link_takes_the_games_own_flags() {
    let link = Link::parse("#mode=ninja&seed=7&set=tables=7&set=operations=+,x&set=facts=7%20x%208").unwrap();
    assert!(matches!(link.start, Start::Ninja(Some(7))) && link.tuning.is_none());
    assert_eq!(link.settings, ["tables=7", "operations=+,x", "facts=7 x 8"]);

    let link = Link::parse("bot&seed=3&ticks=600&lab&config=Floaty").unwrap();
    assert!(matches!(link.start, Start::Runner(Some(3))) && link.opens_lab);
    assert_eq!((link.driver, link.last_tick), (Driver::Bot, Some(600)));
    assert_eq!(link.tuning.unwrap().name, "floaty");
    assert!(matches!(Link::parse("").unwrap().start, Start::Unsaid));
}

#[test]
fn a_link_names_a_built_in_level_in_any_letter_case() {
    let link = Link::parse("level=01-Rolling-Hills").unwrap();
    assert!(matches!(link.start, Start::Level(LevelId::BuiltIn("01-rolling-hills"), _)) && link.tuning.is_none());
}

#[test]
fn a_copied_link_gives_back_the_tuning_level_and_run_to_the_bit() {
    let text = "name = \"<b>山</b> & #1\"\nstart = [0, 9]\nbox = { x = 0, y = 0, width = 9, height = 9 }";
    let sent = showing(own_level(Document { name: "l.toml".into(), text: text.into() }));
    let fragment = to(&sent).unwrap();
    assert!(fragment.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=&".contains(letter)), "{fragment}");

    let link = Link::parse(&fragment).unwrap();
    assert_eq!(Tuning::parse("", &link.tuning.unwrap().text).unwrap(), sent.tuning);
    assert!(matches!(link.start, Start::Level(_, level) if level.text == text));
    assert_eq!(link.rival, sent.inputs);
}

#[test]
fn a_link_with_the_defaults_still_says_so_and_names_a_built_in_level() {
    let level = Document { name: "mine.toml".into(), text: LEVELS[0].text.into() };
    let fragment = to(&Showing { tuning: Tuning::default(), inputs: None, ..showing(own_level(level)) }).unwrap();
    assert!(fragment.starts_with("level=1-first-steps&config-text="), "{fragment}");
    assert_eq!(
        Tuning::parse("", &Link::parse(&fragment).unwrap().tuning.unwrap().text).unwrap()[Key::JumpHeight],
        100.0
    );
}

#[test]
fn a_cut_or_a_slip_anywhere_in_a_packed_part_is_refused() {
    let packed = pack("jumpHeight = 120\ntimeToJumpApex = 0.3\n");
    for length in 0..packed.len() {
        assert!(refusal(&format!("config-text={}", &packed[..length])).contains("cut short"), "at {length}");
        let mut slipped = packed.clone();
        slipped.replace_range(length..=length, "!");
        assert!(refusal(&format!("config-text={slipped}")).contains("mistyped"), "at {length}");
    }
    let mut swapped = packed.into_bytes();
    swapped.swap(10, 11);
    assert!(refusal(&format!("config-text={}", str::from_utf8(&swapped).unwrap())).contains("mistyped"));
}

#[test]
fn each_mistake_is_named_with_its_cure() {
    for (fragment, expected) in [
        ("sede=7", "unknown word `sede`"),
        ("seed=-1", "use a whole number from 0 to 4294967295"),
        ("seed=4294967296", "`seed` cannot be `4294967296`"),
        ("mode=level", "use runner or ninja"),
        ("level=castle.toml", "use one of: 1-first-steps"),
        ("level=workshop&seed=1", "a level has no `mode` and no `seed`"),
        ("bot=false", "`bot` takes no value"),
        (&format!("ghost={}", pack("3 jump")), "no `seed` or `level` to race on"),
        (&format!("seed=1&ghost={}", pack("3 hop")), "the link's ghost:1: unknown word `hop`"),
    ] {
        assert!(refusal(fragment).contains(expected), "{fragment}: {}", refusal(fragment));
    }
}

#[test]
fn a_small_link_cannot_unpack_to_much_or_play_for_ever() {
    assert!(Link::parse(&format!("level-text={}", pack(&" ".repeat(MOST_BYTES)))).is_ok());
    let too_much = " ".repeat(MOST_BYTES + 1);
    assert!(refusal(&format!("level-text={}", pack(&too_much))).contains("limit of 2 MiB"));
    assert!(to(&showing(own_level(Document { name: String::new(), text: too_much }))).is_err());

    let replay = include_str!("../../../../tests/replays/level.replay");
    assert!(Link::parse(&format!("replay={}", pack(replay))).is_ok());
    assert!(refusal(&format!("seed=1&replay={}", pack(replay))).contains("its own game"));
    let endless = replay.replace("inputs = '''\n", "inputs = '''\n900000000\n");
    assert!(refusal(&format!("replay={}", pack(&endless))).contains("limit of 5000000 ticks"));
}

#[test]
fn a_link_to_homework_holds_its_file_and_takes_no_other_word() {
    let text = "# Math Ninja homework\ntables = [7]\n";
    let fragment = to_homework("h", text).unwrap();
    assert!(matches!(Link::parse(&fragment).unwrap().start, Start::Homework(file) if file.text == text));
    for extra in ["lab", "bot", "set=tables=1", "seed=1", "config=floaty"] {
        assert!(refusal(&format!("{fragment}&{extra}")).contains("only as it was set"), "{extra}");
    }
    assert!(to_homework("h", "tables = 7, 8").unwrap_err().to_string().contains("h:1"));
}
