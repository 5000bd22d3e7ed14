use serde_json::Value;

use super::*;
use crate::generator_tests::lattice::{Lattice, LatticeChoice};
use crate::number::vector::dot;
use crate::testing::{big, fixture, generator_of, int, list};

fn run(modulus: &str, a: &str) -> Vec<Spectral> {
    spectral_test(&int(modulus), &int(a)).collect()
}

fn nu2(modulus: &str, a: &str) -> Vec<u64> {
    run(modulus, a).iter().map(|s| s.nu2.clone().try_into().unwrap()).collect()
}

fn assert_close(found: f64, expected: &Value) {
    assert!((found / expected.as_f64().unwrap() - 1.0).abs() < 1e-12, "{found} is not {expected}");
}

#[test]
fn matches_every_reference_lattice() {
    for case in list(&fixture("spectral")["cases"]) {
        let (generator, x0) = generator_of(case);
        for expected in list(&case["lattices"]) {
            let modulus = big(&expected["modulus"]);
            for role in list(&expected["roles"]) {
                let choice = match role.as_str().unwrap() {
                    "m" => LatticeChoice::All,
                    "orbit" => LatticeChoice::Orbit,
                    _ => LatticeChoice::Quarter,
                };
                assert_eq!(Lattice::new(&generator, &x0, choice).unwrap().modulus(), modulus);
            }
            for (i, found) in spectral_test(&modulus, generator.a()).enumerate() {
                assert_eq!(found.nu2, big(&expected["nu2"][i]));
                assert_close(found.score, &expected["S"][i]);
                assert_close(found.merit, &expected["mu"][i]);
                assert_eq!(found.shortest.len(), expected["minimal_vectors"][i]);
                let witness = list(&expected["witness"][i]).iter();
                let h: Vector = witness.map(|x| x.as_str().unwrap().parse().unwrap()).collect();
                let opposite = h.iter().map(|x| -x).collect();
                assert!(found.shortest.contains(&h) || found.shortest.contains(&opposite));
            }
        }
    }
}

#[test]
fn matches_knuths_table_and_published_scores() {
    let published = &fixture("spectral")["published"];
    let test = |row: &Value| spectral_test(&big(&row["modulus"]), &big(&row["a"]));
    for row in list(&published["knuth_table_1"]) {
        assert!(test(row).map(|s| s.nu2).eq(list(&row["nu2"]).iter().map(big)), "{row}");
    }
    for row in list(&published["scores"]) {
        test(row).for_each(|s| assert_close(s.score, &row["S"][s.t - 2]));
    }
}

#[test]
fn answers_textbook_exercises() {
    let knuth = &run("10^10", "3141592621")[1];
    assert!((1.0 / knuth.spacing - 1017.210893).abs() < 1e-6);
    assert_eq!(knuth.shortest, [[227, 983, 130].map(BigInt::from)]);
    assert_eq!(nu2("256", "137")[..5], [274, 30, 14, 6, 4]);
    assert_eq!(nu2("2^31-1", "16807")[..5], [282_475_250, 408_197, 21_682, 4439, 895]);
    assert_eq!(nu2("2^29", "65539")[..5], [536_936_458, 118, 116, 116, 116]);
    assert_eq!(nu2("2^31", "65539")[..5], [2_147_221_514, 118, 116, 116, 116]);
}

#[test]
fn degenerate_multipliers_are_exact() {
    for (m, a, expected, ties) in
        [("2^128", "0", 1, 7), ("2^128", "1", 2, 28), ("2^128", "2^128-1", 2, 28), ("1", "5", 1, 8), ("2", "1", 2, 56)]
    {
        assert_eq!(nu2(m, a), [expected; 7]);
        assert_eq!(run(m, a)[6].shortest.len(), ties);
    }
    // (a − 1)² ≡ 0, so (1, −2, 1) and (1, −1, −1, 1) are dual vectors.
    let found: Vec<_> = run("2^128", "2^64+1").into_iter().map(|s| s.nu2).collect();
    assert_eq!(found, ["2^128-2^65+2", "6", "4", "4", "4", "4", "4"].map(int));
}

/// Counts the dual vectors of squared length `norm` that end with coordinates worth `sum`.
fn count_dual(m: i64, a: i64, t: usize, norm: i64, sum: i64) -> usize {
    if t == 0 {
        return usize::from(norm == 0 && sum == 0);
    }
    let each = |h: i64| count_dual(m, a, t - 1, norm - h * h, (sum * a + h) % m);
    (-norm.isqrt()..=norm.isqrt()).map(each).sum()
}

#[test]
fn agrees_with_brute_force() {
    for m in (1..=32_u32).chain([101, 128]) {
        for a in 0..m {
            for found in spectral_test(&m.into(), &a.into()) {
                let count = |norm| count_dual(m.into(), a.into(), found.t, norm, 0);
                let least = (1..).find(|&norm| count(norm) > 0).unwrap();
                assert_eq!(BigInt::from(found.nu2.clone()), least.into());
                assert_eq!(2 * found.shortest.len(), count(least));
                assert!(found.shortest.iter().all(|h| dot(h, h) == least.into()));
            }
        }
    }
}

#[test]
fn reduction_alone_can_miss_the_shortest_vector() {
    // 1 + 2·31 + 2·31³ = 755·79.
    let found = &run("79", "31")[2];
    assert_eq!(found.shortest, [[1, 2, 0, 2].map(BigInt::from)]);
    assert_eq!((&found.nu2, &found.reduced_nu2), (&int("9"), &int("10")));
}
