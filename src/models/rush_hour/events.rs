//! Discrete-event simulation: the day's customers go through a station with a single queue.

use super::{Day, Path, RushHour};
use crate::engine::{Simulation, TimeScale};
use crate::models::station::{Arrivals, Durations, Order, Sampler, Spec, Station, Stop, Ties};
use crate::random::law::Inversion;
use crate::random::stream::Generator;

pub fn start(hall: &RushHour, day: &Day) -> Simulation<Station> {
    let spec = Spec {
        arrivals: Arrivals::Dates(day.arrivals[..].into()),
        services: Durations::List(day.services[..].into()),
        patience: None,
        servers: hall.servers,
        capacity: None,
        present: 0,
        ties: Ties::DepartureFirst,
        order: Order::Service,
        stop: Stop { time: Some(hall.until.into()), ..Stop::default() },
        warmup: 0,
        generator: Generator::ChaCha,
        seed: hall.seed,
        inversion: Inversion::OneMinusU,
    };
    let station = Station::with_sampler(Sampler::on_scale(&spec, 0, TimeScale::FLOATING), spec.into());
    Simulation::start(station, &mut ()).expect("every customer has a service time")
}

pub fn path(hall: &RushHour, day: &Day) -> Path {
    Path::of(start(hall, day), Station::present)
}
