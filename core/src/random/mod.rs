//! Generators, the streams of uniforms that they give, and the laws drawn from those.

mod chacha;
pub mod congruential;
pub mod law;
pub mod presets;
pub mod stream;
