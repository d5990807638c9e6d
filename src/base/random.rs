//! Seeded randomness. Only ChaCha's raw stream is used, because that does not change between
//! versions of the library, while its distributions may.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// What the numbers are for. Each purpose has a stream of its own, so that drawing more for one
/// never changes another. The values are part of the file formats.
#[derive(Clone, Copy)]
pub enum Stream {
    Data = 0,
    Weights = 1,
    Order = 2,
    Control = 3,
    /// Resampling for the report: bootstrap intervals, flipped pixels, thinned tables.
    Analysis = 4,
}

#[derive(Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream as u64);
        Self(generator)
    }

    /// Uniform in [0, 1), from the top 53 bits of a word.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Standard normal, by the Box–Muller transform.
    pub fn normal(&mut self) -> f64 {
        let radius = (-2.0 * libm::log(1.0 - self.unit())).sqrt();
        radius * libm::cos(std::f64::consts::TAU * self.unit())
    }

    pub fn below(&mut self, count: usize) -> usize {
        draw_below(&mut self.0.next_u64(), count)
    }

    /// Fisher–Yates. One word serves several draws while that keeps the bias under 2⁻³².
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let draws_per_word = match items.len() {
            ..=256 => 4,
            257..=65_536 => 2,
            _ => 1,
        };
        let mut count = items.len();
        while count > 1 {
            let mut word = self.0.next_u64();
            for _ in 0..draws_per_word.min(count - 1) {
                items.swap(count - 1, draw_below(&mut word, count));
                count -= 1;
            }
        }
    }
}

/// Reads `word` as a fraction: the whole part of fraction × `count` is the draw, and the rest is kept.
fn draw_below(word: &mut u64, count: usize) -> usize {
    let product = u128::from(*word) * count as u128;
    *word = product as u64;
    (product >> 64) as usize
}
