//! Continuous simulation: the crowd as a level x of fluid, with dx/dt = λ(t) − min(x, c) / s.

use super::RushHour;

/// Integration steps in a minute.
const STEPS: u32 = 128;

/// The level at each minute from 0, by the classical Runge–Kutta method.
pub fn levels(hall: &RushHour) -> Vec<f64> {
    let h = 1.0 / f64::from(STEPS);
    let mut x = 0.0;
    let mut levels = vec![x];
    for minute in 0..hall.until {
        let slope = |x: f64| hall.rate(minute) - x.min(hall.servers.into()) / hall.mean_service;
        for _ in 0..STEPS {
            let k1 = slope(x);
            let k2 = slope(x + h / 2.0 * k1);
            let k3 = slope(x + h / 2.0 * k2);
            let k4 = slope(x + h * k3);
            x += h / 6.0 * (k1 + 2.0 * k2 + 2.0 * k3 + k4);
        }
        levels.push(x);
    }
    levels
}
