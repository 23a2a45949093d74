//! Randomness for scenery and sound, which never touches the randomness of a course.

/// A steady value from 0 to 1 for each pair of numbers.
pub fn noise(a: i64, b: i64) -> f32 {
    let mut bits = (a as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (b as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    for _ in 0..2 {
        bits = (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).wrapping_add(1);
    }
    (bits >> 40) as f32 / (1 << 24) as f32
}
