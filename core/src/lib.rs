//! The engine of Échéancier: all that computes, with no human language, HTML or I/O.
//!
//! # A model of your own
//!
//! A [`Model`] is a state and its event routines. Here is one server, with customers every 2 minutes
//! who each need 3:
//!
//! ```
//! use std::convert::Infallible;
//!
//! use echeancier_core::{Executive, Model, Scene, Simulation};
//!
//! #[derive(Clone, Copy)]
//! enum Event {
//!     Arrival,
//!     Departure,
//! }
//!
//! struct Desk {
//!     present: u32,
//! }
//!
//! impl Model for Desk {
//!     type Event = Event;
//!     type Fact = &'static str;
//!     type Fault = Infallible;
//!
//!     fn start(&mut self, executive: &mut impl Executive<Self>) -> Result<(), Infallible> {
//!         executive.schedule(0.0, 1, Event::Arrival);
//!         Ok(())
//!     }
//!
//!     // Departures have priority 0, so on a tie they go first.
//!     fn handle(&mut self, event: Event, executive: &mut impl Executive<Self>) -> Result<(), Infallible> {
//!         let starts_a_service = match event {
//!             Event::Arrival => {
//!                 self.present += 1;
//!                 executive.schedule(executive.now() + 2.0, 1, Event::Arrival);
//!                 self.present == 1
//!             }
//!             Event::Departure => {
//!                 self.present -= 1;
//!                 executive.report(self, "departure");
//!                 self.present > 0
//!             }
//!         };
//!         if starts_a_service {
//!             executive.schedule(executive.now() + 3.0, 0, Event::Departure);
//!         }
//!         Ok(())
//!     }
//! }
//!
//! // Any closure observes the facts that a model reports, and `()` ignores them.
//! let mut log = Vec::new();
//! let mut observer = |fact, scene: Scene<'_, Desk>| log.push((fact, scene.now, scene.model.present));
//!
//! let mut simulation = Simulation::start(Desk { present: 0 }, &mut ())?;
//! simulation.run(6, &mut observer)?;
//! assert_eq!(log, [("departure", 3.0, 1), ("departure", 6.0, 1)]);
//! assert_eq!((simulation.now(), simulation.model().present), (6.0, 2));
//! # Ok::<(), Infallible>(())
//! ```
//!
//! # Stability
//!
//! The items listed here keep working in later releases. The modules are hidden because they are
//! public only for the book's own pages, and may change.

// Each module uses only those before it.
#[doc(hidden)]
pub mod number;

#[doc(hidden)]
pub mod random;

#[doc(hidden)]
pub mod stats;

#[doc(hidden)]
pub mod variates;

#[doc(hidden)]
pub mod generator_tests;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod models;

#[doc(hidden)]
pub mod theory;

#[cfg(test)]
#[path = "../../tests/support/mod.rs"]
mod testing;

#[doc(inline)]
pub use engine::{EventList, Executive, Model, Notice, Observer, Rank, Scene, Simulation};
