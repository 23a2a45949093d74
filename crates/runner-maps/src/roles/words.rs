//! Guesses what a name means from the words in it.

use runner_core::import::Role;

/// What a name suggests.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Role(Role),
    /// Solid, unless it is only a line or it moves.
    Platform,
    /// A living thing that the game's own code moves.
    Foe,
    /// Something that the player passes through, or only sees.
    Decoration,
}

/// Of the words in a name, the one that comes first here decides: `Enemy spawn` is no start, and `Wall spikes` no wall.
/// A word also stands for its plural, and for two words that are written apart, as `One way` is.
const WORDS: [(Hint, &str); 14] = [
    (
        Hint::Decoration,
        "background foreground backdrop bg fg decor deco decoration decorative detail parallax shadow scenery camera \
         nocollision nocollide nonsolid notsolid passable",
    ),
    (Hint::Role(Role::OneWay), "oneway jumpthrough jumpthru passthrough dropthrough semisolid"),
    (
        Hint::Role(Role::Hazard),
        "hazard spike lava danger dangerous deadly death lethal kill killzone damage hurt acid saw thorn trap poison",
    ),
    (Hint::Foe, "enemy enemies foe mob monster boss npc slime patrol"),
    (Hint::Role(Role::Ladder), "ladder climb climbable vine"),
    (Hint::Role(Role::Spring), "spring trampoline jumppad bouncer bouncy"),
    (Hint::Role(Role::Checkpoint), "checkpoint savepoint respawn"),
    (Hint::Role(Role::Coin), "coin gem collectible collectable pickup"),
    (Hint::Decoration, "water"),
    (Hint::Platform, "platform"),
    (
        Hint::Role(Role::Solid),
        "solid collision collide collider collidable ground wall floor ceiling terrain block brick obstacle slope ramp",
    ),
    (Hint::Role(Role::Goal), "goal exit finish levelend endpoint flagpole"),
    (Hint::Role(Role::Start), "start spawn spawnpoint player hero"),
    (Hint::Decoration, "back front sky cloud light"),
];
/// These mean the goal only as a whole name, unlike in `Path end`.
const WHOLE_NAMES_OF_A_GOAL: [&str; 2] = ["end", "flag"];

/// What `name` suggests, and how sure a sign that is. The surest is 0.
pub fn hint(name: &str) -> Option<(usize, Hint)> {
    let mut words = words_of(name);
    let pairs: Vec<_> = words.windows(2).map(|pair| pair.concat()).collect();
    let is_a_goal = matches!(&words[..], [only] if WHOLE_NAMES_OF_A_GOAL.contains(&only.as_str()));
    words.extend(pairs);
    let has = |known: &str| words.iter().any(|word| word == known || word.strip_suffix('s') == Some(known));
    let found = WORDS.iter().position(|(_, known)| known.split_whitespace().any(has));
    found.map(|index| (index, WORDS[index].0)).or(is_a_goal.then_some((WORDS.len(), Hint::Role(Role::Goal))))
}

/// In lower case. They end at anything that is no letter, and before a capital that starts a new one.
pub fn words_of(name: &str) -> Vec<String> {
    /// No word that is known lies further into a name than this.
    const MOST_LETTERS: usize = 100;
    let letters: Vec<_> = name.chars().take(MOST_LETTERS).collect();
    let mut words = vec![String::new()];
    for (index, letter) in letters.iter().enumerate() {
        let follows_a_small_one = index > 0 && letters[index - 1].is_lowercase();
        let leads_small_ones = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if !letter.is_alphabetic() || letter.is_uppercase() && (follows_a_small_one || leads_small_ones) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| letter.is_alphabetic()) {
            word.extend(letter.to_lowercase());
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

#[test]
fn a_name_is_read_by_whole_words_and_the_surest_one_decides() {
    let role = |role| Some(Hint::Role(role));
    for (name, expected) in [
        ("Collisions", role(Role::Solid)),
        ("GROUND_2", role(Role::Solid)),
        ("Back ground", Some(Hint::Decoration)),
        ("Underground", None),
        ("Wall_shadows", Some(Hint::Decoration)),
        ("wall spikes", role(Role::Hazard)),
        ("game:isOneWayPlatform", role(Role::OneWay)),
        ("mainPlayer", role(Role::Start)),
        ("NPCSpawn", Some(Hint::Foe)),
        ("Tile Layer 1", None),
        ("No collision", Some(Hint::Decoration)),
        ("Cloud platforms", Some(Hint::Platform)),
        ("End", role(Role::Goal)),
        ("Path end", None),
    ] {
        assert_eq!(hint(name).map(|(_, hint)| hint), expected, "{name}");
    }
}
