//! What `page/browser.js`, `page/check.js` and `page/sound.js` provide.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from some fixed moment.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    #[wasm_bindgen(js_namespace = console)]
    pub fn log(line: &str);

    /// Ends the game, and says why in its place.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(sentence: &str);

    pub fn download(name: &str, text: &str);

    #[wasm_bindgen(js_name = download)]
    pub fn download_bytes(name: &str, bytes: &[u8]);

    /// Each throws if the browser refuses.
    #[wasm_bindgen(catch, js_name = storedKeys)]
    pub fn stored_keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    pub fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    pub fn remove_item(key: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(family: &str, bytes: &[u8]);

    /// One line in white, with its middle in the middle: `height` rows of opacities.
    #[wasm_bindgen(js_name = drawLine)]
    pub fn draw_line(text: &str, family: &str, em_pixels: f32, height: u32) -> Vec<u8>;

    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(samples: &[f32], sample_rate: u32);
    /// By the order in which they were added.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(index: usize, gain: f32);
    #[wasm_bindgen(js_name = musicWanted)]
    pub fn music_wanted() -> usize;
    #[wasm_bindgen(js_name = speakerRate)]
    pub fn speaker_rate() -> u32;
    #[wasm_bindgen(js_name = queueMusic)]
    pub fn queue_music(samples: &[f32]);
    #[wasm_bindgen(js_name = soundDelaySeconds)]
    pub fn sound_delay_seconds() -> f64;
}
