//! Hands each customer its durations, in the clock's unit. Exponential ones are drawn a block ahead, for speed alone.

use super::fact::Source;
use super::{Arrivals, Fault, Spec};
use crate::engine::TimeScale;
use crate::models::durations::{Draw, Durations, UniformSource, listed};
use crate::random::chacha::DrawnAhead;
use crate::random::distribution::Distribution;
use crate::random::inversion::Inversion;
use crate::random::stream::Streams;

#[derive(Clone)]
pub struct Sampler {
    inversion: Inversion,
    scale: TimeScale,
    streams: Streams,
    /// The draws made ahead, by source.
    ahead: [DrawnAhead; 3],
}

impl Sampler {
    pub fn new(spec: &Spec, replication: u32) -> Self {
        Self::on_scale(spec, replication, spec.time_scale())
    }

    pub fn on_scale(spec: &Spec, replication: u32, scale: TimeScale) -> Self {
        let streams = spec.generator.streams(spec.seed, 3, replication);
        Self { inversion: spec.inversion, scale, streams, ahead: Default::default() }
    }

    pub fn scale(&self) -> TimeScale {
        self.scale
    }

    /// When `customer` arrives, the one before having come at `now`; `None` past the end of a list.
    #[inline(always)]
    pub fn arrival(&mut self, spec: &Spec, customer: u64, now: f64) -> Result<Option<(f64, Draw)>, Fault> {
        if let Some(interarrival) = self.drawn_ahead(Source::Interarrivals) {
            return Ok(Some((now + interarrival.duration, interarrival)));
        }
        // Customers present at time 0 have no place in a list of arrivals.
        let place = customer - spec.present;
        match &spec.arrivals {
            Arrivals::Times(times) => {
                let time = listed(times, place).map(|time| self.scale.typed(time));
                Ok(time.map(|time| (time, Draw { duration: time - now, uniform: None })))
            }
            Arrivals::Rates(_) => unreachable!("only a network has rates"),
            Arrivals::Interarrivals(Durations::List(interarrivals)) if listed(interarrivals, place).is_none() => {
                Ok(None)
            }
            Arrivals::Interarrivals(interarrivals) => {
                let interarrival = self.draw(interarrivals, Source::Interarrivals, place)?;
                Ok(Some((now + interarrival.duration, interarrival)))
            }
        }
    }

    /// A `source` must always come with the same `durations`.
    #[inline(always)]
    pub fn draw(&mut self, durations: &Durations, source: Source, customer: u64) -> Result<Draw, Fault> {
        if let Some(draw) = self.drawn_ahead(source) {
            return Ok(draw);
        }
        // Taken apart, so that the usual draw need not go through memory as this one does.
        let Draw { duration, uniform } = self.draw_afresh(durations, source, customer)?;
        Ok(Draw { duration, uniform })
    }

    #[inline(always)]
    fn drawn_ahead(&mut self, source: Source) -> Option<Draw> {
        self.ahead[source as usize].take().map(|(duration, uniform)| Draw { duration, uniform: Some(uniform) })
    }

    #[inline(never)]
    fn draw_afresh(&mut self, durations: &Durations, source: Source, customer: u64) -> Result<Draw, Fault> {
        // No other source reads a ChaCha stream, so drawing a block ahead changes no number.
        if let Durations::Distribution(Distribution::Exponential { rate }) = *durations
            && let Some(stream) = self.streams.of(source as usize).as_chacha()
        {
            let scale = self.scale;
            self.ahead[source as usize].refill(stream, self.inversion, |exponential| scale.drawn(exponential / rate));
            return self.draw(durations, source, customer);
        }
        let stream = self.streams.of(source as usize);
        let draw = durations
            .take(customer, || UniformSource::Stream(stream), self.inversion, self.scale)
            .map_err(Fault::Draw)?;
        draw.ok_or(Fault::ListTooShort { source, customer })
    }
}
