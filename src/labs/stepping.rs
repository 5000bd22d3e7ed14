//! The settings and the transport of a lab that steps.

use crate::view::block::{Control, Transport};
use crate::view::{Field, Inputs, Kind, Place, Problem, Settings, say};

pub const STEP: Field = Field::new("step", Kind::Text, Place::Stage).or("0");
pub const SPEED: Field = Field::new("speed", Kind::Number, Place::Stage).or("1");

const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 5.0, 10.0, 30.0];

/// The step asked for, `end` being the largest number. It may be past the run's last.
pub fn requested_step(inputs: &Inputs<'_>) -> Result<u64, Problem> {
    if inputs.text("step") == "end" {
        return Ok(u64::MAX);
    }
    inputs.count("step", 0..=u64::MAX).map_err(|_| Problem::new("step", say!(inputs, "step-invalid")))
}

/// A transport that moves one step at a time.
pub fn transport(inputs: &Inputs<'_>, step: u64, last_step: u64) -> Result<Transport, Problem> {
    let speed = inputs.real("speed", 0.1..=60.0)?;
    let name = |speed| say!(inputs, "speed-option", speed = speed);
    Ok(Transport {
        step,
        last_step,
        reading: format!("{} / {}", inputs.integer(step), inputs.integer(last_step)),
        back: step.checked_sub(1).map(|step| Settings::of("step", step)),
        forward: (step < last_step).then(|| Settings::of("step", step + 1)),
        speed,
        controls: vec![Control::among("speed", &SPEEDS, speed, name, inputs)],
    })
}
