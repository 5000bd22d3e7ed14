//! The servers of a station that does not simply take the lowest-numbered.

use super::{Choice, Station};

/// Such a station soon uses every server, however few are busy at once. Each busy one borrows a seat in the facility,
/// so that a copy of the run holds the services under way and not a thousand empty places.
#[derive(Clone)]
pub struct Pool {
    /// In order of preference.
    idle: Vec<u16>,
    /// By server.
    seats: Vec<Option<u16>>,
}

impl Pool {
    pub fn of(station: &Station) -> Option<Self> {
        let chooses = matches!(station.choice, Choice::Random | Choice::LongestIdle) || !station.ranks.is_empty();
        let servers = station.servers.filter(|_| chooses)?;
        let mut idle = Vec::from_iter(0..servers as u16);
        (0..).zip(&station.ranks).for_each(|(server, &rank)| idle[rank] = server);
        Some(Self { idle, seats: vec![None; servers as usize] })
    }

    /// Takes the idle server that the station chooses, and gives it a `seat`. `uniform` is called only to choose among
    /// several.
    #[cold]
    pub fn seize(
        &mut self,
        station: &Station,
        uniform: impl FnOnce() -> f64,
        seat: impl FnOnce() -> u32,
    ) -> Option<u32> {
        let place = match self.idle.len() {
            0 => return None,
            several @ 2.. if station.choice == Choice::Random => (uniform() * several as f64) as usize,
            _ => 0,
        };
        let server = self.idle.remove(place);
        self.seats[usize::from(server)] = Some(seat() as u16);
        Some(server.into())
    }

    #[cold]
    pub fn release(&mut self, station: &Station, server: u32) {
        let rank = |server: u32| station.ranks.get(server as usize).copied().unwrap_or(server as usize);
        let place = match station.choice {
            Choice::LongestIdle => self.idle.len(),
            _ => self.idle.partition_point(|&other| rank(other.into()) < rank(server)),
        };
        self.idle.insert(place, server as u16);
        self.seats[server as usize] = None;
    }

    #[cold]
    pub fn seat(&self, server: u32) -> Option<u32> {
        self.seats.get(server as usize)?.map(u32::from)
    }
}
