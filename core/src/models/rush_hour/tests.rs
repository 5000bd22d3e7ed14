use proptest::prelude::*;

use super::agents::Rules;
use super::*;
use crate::testing::seeded;

fn hall(servers: u32, seed: u64) -> RushHour {
    RushHour { rates: [1.0, 2.4], rush: 30..90, until: 150, servers, mean_service: 1.5, seed }
}

#[test]
fn agents_follow_their_rules_as_worked_by_hand() {
    // The first customer holds lane 0 until 10. The third stands behind, and sees lane 1 empty at 4.
    let day = Day { arrivals: vec![0.0, 1.0, 2.0], services: vec![10.0, 3.0, 1.0] };
    let departures = |balk, switching| -> Vec<f64> {
        let path = agents::path(&hall(2, 1), &day, Rules { balk, switching });
        path.0[3..].iter().map(|point| point.0).collect()
    };
    assert_eq!(departures(None, false), [4.0, 10.0, 11.0]);
    assert_eq!(departures(None, true), [4.0, 5.0, 10.0]);
    assert_eq!(departures(Some(1), true), [4.0, 10.0]);
}

#[test]
fn a_day_with_no_customer_stays_empty() {
    let hall = RushHour { rates: [0.0, 0.0], ..hall(3, 1) };
    assert_eq!(events::path(&hall, &hall.day(0)).0, [(150.0, 0.0)]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn one_lane_is_one_queue(seed: u64, switching: bool) {
        let hall = hall(1, seed);
        let day = hall.day(0);
        let (lane, queue) = (agents::path(&hall, &day, Rules { balk: None, switching }), events::path(&hall, &day));
        prop_assert!((0..=150).all(|minute| lane.at(minute) == queue.at(minute)));
    }

    #[test]
    fn switching_keeps_the_lanes_within_one_of_each_other(seed: u64, servers in 1..6_u32) {
        let hall = hall(servers, seed);
        let mut run = agents::start(&hall, &hall.day(0), Rules { balk: None, switching: true });
        while let Ok(Some(_)) = run.step(&mut ()) {
            let lengths = || run.model().lanes.iter().map(|lane| lane.len());
            prop_assert!(lengths().max().unwrap() - lengths().min().unwrap() <= 1);
        }
    }
}
