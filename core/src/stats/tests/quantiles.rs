use crate::stats::Undefined;
use crate::stats::quantiles::{EXACT_UP_TO, Histogram, Quantiles};
use crate::testing::{Draws, assert_close};

fn quantiles_of(values: &[f64]) -> Quantiles {
    let mut quantiles = Quantiles::default();
    values.iter().for_each(|&value| quantiles.add(value));
    quantiles
}

#[test]
fn small_samples_are_read_at_rank_p_times_n_plus_1() {
    let sample = quantiles_of(&[52.0, 48.0, 55.0, 50.0, 45.0]);
    for (p, expected) in [(0.0, 45.0), (0.25, 46.5), (0.5, 50.0), (0.75, 53.5), (0.95, 55.0)] {
        assert_eq!(sample.quantile(p), Ok(expected));
    }
    assert_eq!(sample.quantile(1.5), Err(Undefined::Setting));
    assert_eq!(quantiles_of(&[]).quantile(0.5), Err(Undefined::TooFew { needed: 1, given: 0 }));
    let expected = Histogram { below: 1, counts: vec![1, 1, 1], above: 1 };
    assert_eq!(sample.histogram(48.0, 54.0, 3), Ok(expected));
    assert_eq!(sample.histogram(1.0, 1.0, 3), Err(Undefined::Setting));
}

#[test]
fn long_runs_stay_within_the_stated_error() {
    let mut draws = Draws::new(1);
    // Like waits: a fifth are zero.
    let mut values: Vec<f64> = (0..300_000).map(|_| (draws.exponential(0.1) - 0.022).max(0.0)).collect();
    assert!(quantiles_of(&values[..EXACT_UP_TO]).is_exact());
    let sent = serde_json::to_string(&quantiles_of(&values)).unwrap();
    let quantiles: Quantiles = serde_json::from_str(&sent).unwrap();
    assert!(!quantiles.is_exact());
    assert_eq!(quantiles.count(), 300_000);

    values.sort_by(f64::total_cmp);
    for rank in [1, 30_000, 70_000, 150_000, 285_000, 299_990, 300_000] {
        let found = quantiles.quantile(rank as f64 / 300_001.0).unwrap();
        assert_close(found, values[rank - 1], 1.0 / 1024.0);
    }
    let histogram = quantiles.histogram(0.0, 0.5, 25).unwrap();
    assert_eq!(histogram.counts.iter().sum::<u64>() + histogram.above, 300_000);
    let below = |bin: usize| values.partition_point(|&value| value < bin as f64 * 0.02);
    for (bin, count) in histogram.counts.iter().enumerate() {
        assert!(count.abs_diff((below(bin + 1) - below(bin)) as u64) < 15);
    }
}

#[test]
fn a_constant_is_not_smeared_over_its_bucket() {
    let quantiles = quantiles_of(&vec![0.02; EXACT_UP_TO + 1]);
    assert_eq!(quantiles.quantile(0.95), Ok(0.02));
    assert_eq!(quantiles.histogram(0.0, 0.04, 2).unwrap().counts, [0, 200_001]);
}
