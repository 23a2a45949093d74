//! The files of the site. All of the page but its program is in one HTML file, which names that program by its hash,
//! so no cache can pair the parts of two releases.

use std::hash::{DefaultHasher, Hash, Hasher};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::compile::Program;

/// zlib's usual level.
const COMPRESSION: u8 = 6;

/// They share one scope, in this order.
const SCRIPTS: [&str; 11] = [
    include_str!("../../page/helpers.js"),
    include_str!("../../page/browser.js"),
    include_str!("../../page/sound.js"),
    include_str!("../../page/load.js"),
    include_str!("../../page/dialogs.js"),
    include_str!("../../page/school.js"),
    include_str!("../../page/opener.js"),
    include_str!("../../page/panel.js"),
    include_str!("../../page/input.js"),
    include_str!("../../page/pads.js"),
    include_str!("../../page/main.js"),
];

pub struct SiteFile {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

fn hash(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn is_a_programs_name(name: &str) -> bool {
    let hash = name.strip_prefix("runner-").and_then(|rest| rest.strip_suffix(".wasm"));
    hash.is_some_and(|hash| hash.len() == 16 && hash.chars().all(|digit| digit.is_ascii_hexdigit()))
}

pub fn assemble(program: &Program) -> Vec<SiteFile> {
    let wasm_name = format!("runner-{}.wasm", hash(&program.wasm));
    let page = include_str!("../../page/index.html")
        .replace("{{program-name}}", &wasm_name)
        .replace("{{program-bytes}}", &program.wasm.len().to_string())
        .replace("/* {{style}} */", include_str!("../../page/page.css"))
        .replace("/* {{check}} */", include_str!("../../page/check.js"))
        .replace("/* {{scripts}} */", &format!("{}\n{}", program.bindings, SCRIPTS.join("\n")));
    let release = hash(&page);
    let page = page.replace("{{release}}", &release);
    let index = page.replace("{{program}}", "");
    let worker = include_str!("../../page/worker/offline.js")
        .replace("{{program-name}}", &wasm_name)
        .replace("{{release}}", &release);
    let whole = page.replace("{{program}}", &STANDARD.encode(compress_to_vec_zlib(&program.wasm, COMPRESSION)));

    let html = "text/html; charset=utf-8";
    vec![
        SiteFile { name: wasm_name, media_type: "application/wasm", bytes: program.wasm.clone() },
        SiteFile { name: "index.html".to_owned(), media_type: html, bytes: index.into() },
        SiteFile { name: "offline.js".to_owned(), media_type: "text/javascript", bytes: worker.into() },
        SiteFile { name: "runner.html".to_owned(), media_type: html, bytes: whole.into() },
    ]
}

#[test]
fn the_page_and_its_worker_name_the_program_that_they_were_built_with() {
    let site = |wasm: &[u8]| assemble(&Program { wasm: wasm.to_vec(), bindings: String::new() });
    let files = site(b"one");
    let [program, index, worker, whole] = &files[..] else { panic!("there are four files") };
    assert!(is_a_programs_name(&program.name) && !is_a_programs_name("runner-mine.wasm"));
    assert_ne!(program.name, site(b"two")[0].name);
    for file in [index, worker, whole] {
        let text = str::from_utf8(&file.bytes).unwrap();
        assert!(text.contains(&program.name) && !text.contains("{{"), "{}", file.name);
    }
}
