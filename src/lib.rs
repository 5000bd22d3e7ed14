//! Échéancier: an interactive textbook companion for discrete-event simulation.
