//! The tuning and levels, or the homework, that a saved copy of the page holds.

use std::collections::BTreeMap;

use runner_core::{Problem, Problems};
use serde::{Deserialize, Serialize};

use crate::packed::{pack, unpack};

/// More than a browser's storage could have given it.
const MOST_BYTES: usize = 128 << 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    pub tuning: Option<String>,
    /// It was saved from Math Ninja, and opens there.
    pub opens_quiz: bool,
    /// It opens on this, and has nothing else.
    pub homework: Option<String>,
    /// Texts by their files' names.
    pub levels: BTreeMap<String, String>,
    /// The same, for the tuning files that those name as their `config`.
    #[serde(default)]
    pub level_tunings: BTreeMap<String, String>,
}

impl Bundle {
    /// Letters that mean nothing to HTML, whatever the files hold.
    pub fn packed(&self) -> String {
        pack(&toml::to_string(self).expect("it holds only text"))
    }

    /// A page that is not a saved copy has nothing here.
    pub fn unpack(packed: &str) -> Result<Self, Problems> {
        if packed.trim().is_empty() {
            return Ok(Self::default());
        }
        let bundle = unpack(packed.trim(), MOST_BYTES).ok().and_then(|text| toml::from_str(&text).ok());
        bundle.ok_or_else(|| {
            Problem::new("this page", "its tuning and levels are damaged", "ask for the file again").into()
        })
    }
}

#[test]
fn a_bundle_holds_any_text_in_harmless_letters() {
    let hostile = "name = \"</script><script>alert(1)</script>\"".to_owned();
    let bundle = Bundle {
        tuning: Some("fuel = 0".into()),
        opens_quiz: true,
        homework: Some("tables = 7".into()),
        levels: [("<l>.toml".to_owned(), hostile)].into(),
        level_tunings: [("feel.toml".to_owned(), "fuel = 1".to_owned())].into(),
    };
    assert!(!bundle.packed().contains(['<', '>', '&']));
    assert_eq!(Bundle::unpack(&bundle.packed()).unwrap(), bundle);
    assert!(Bundle::unpack(&bundle.packed()[1..]).is_err());
}
