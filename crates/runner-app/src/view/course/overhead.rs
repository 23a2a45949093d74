//! What hangs or stands over a roof: a toothed beam, and the walkway of a high road.

use glam::DVec2;
use runner_core::Rect;

use super::Easel;
use crate::picture::Picture;
use crate::view::geometry::how_many_fit;
use crate::view::palette::{CREAM, DANGER, INK, MIST, SCARF, TIMBER, faded, mix};
use crate::view::spikes::{self, Pointing};

const ROPE_PITCH: f64 = 260.0;
const LEG_PITCH: f64 = 190.0;
/// The light under a beam reaches this far down, so that it is seen by a player who is watching the roof.
const GLARE: f64 = 110.0;

pub fn beam(picture: &mut Picture, easel: &Easel, rect: &Rect) {
    let lens = easel.art();
    let spans = how_many_fit(rect.width(), ROPE_PITCH);
    for (_, x) in lens.repeats(rect.left + 12.0, (rect.width() - 24.0).max(1.0) / spans, spans as i64 + 1) {
        let rope = Rect { left: x - 1.5, right: x + 1.5, bottom: rect.top, top: lens.surroundings().top };
        picture.rect(lens.area(&rope), if easel.is_stark() { MIST } else { INK });
    }
    let under = Rect { top: rect.top, bottom: rect.bottom - GLARE, ..*rect };
    picture.gradient(lens.area(&under), faded(DANGER, 0.3), faded(DANGER, 0.0));
    // Its teeth would be lost against a pink sky.
    picture.rect(lens.area(rect), INK);
    spikes::hazard(picture, &lens, rect, Pointing::Down);
    let timber = lens.area(&Rect { bottom: rect.top - 0.2 * rect.height(), top: rect.top + 8.0, ..*rect });
    picture.rounded(timber.grown(2.0), 4.0, INK);
    picture.rounded(timber, 3.0, DANGER);
}

/// Its legs go down to `roof_top`. They are faint, since the player runs through them.
pub fn walkway(picture: &mut Picture, easel: &Easel, rect: &Rect, roof_top: f64) {
    let lens = easel.art();
    let spans = how_many_fit(rect.width(), LEG_PITCH);
    let pitch = (rect.width() - 20.0).max(1.0) / spans;
    let legs = if easel.is_stark() { faded(MIST, 0.12) } else { faded(INK, 0.4) };
    for (index, x) in lens.repeats(rect.left + 10.0, pitch, spans as i64 + 1) {
        picture.rect(lens.area(&Rect { left: x - 2.5, right: x + 2.5, bottom: roof_top, top: rect.bottom }), legs);
        for side in [-1.0, 1.0].into_iter().filter(|&side| (0.0..=spans).contains(&(index as f64 + side))) {
            let [knee, under] = [DVec2::new(x, rect.bottom - 46.0), DVec2::new(x + 46.0 * side, rect.bottom)];
            picture.line(lens.point(knee), lens.point(under), 3.0, legs);
        }
    }
    let deck = lens.area(rect);
    picture.rounded(deck.grown(2.0), 4.0, INK);
    picture.rounded(deck, 3.0, if easel.is_stark() { MIST } else { TIMBER });
    picture.rect(lens.area(&Rect { bottom: rect.top - 3.0, ..*rect }), mix(SCARF, CREAM, 0.5));
}
