use super::*;
use crate::testing::{big, fixture, generator_of, int, lcg, list};

fn walk(m: u64, a: u64, c: u64, x0: u64) -> Orbit {
    let mut seen = vec![None; m as usize];
    let (mut x, mut n) = (x0 % m, 0);
    loop {
        if let Some(tail) = seen[x as usize].replace(n) {
            return Orbit { tail, period: (n - tail).into() };
        }
        (x, n) = ((a * x + c) % m, n + 1);
    }
}

#[test]
fn matches_the_reference_generators() {
    for case in list(&fixture("lcg")["cases"]) {
        let (generator, x0) = generator_of(case);
        let found = analyse(&generator, &x0).unwrap();
        assert_eq!(found.orbit.tail, case["tail"]);
        assert_eq!(big(&case["period"]), found.orbit.period.into());
        let factors = found.parts.iter().map(|p| (p.factor.prime.to_string(), p.factor.exponent));
        assert_eq!(serde_json::json!(factors.collect::<Vec<_>>()), case["m_factors"]);
        let expected = &case["hull_dobell"];
        let keys = ["c_coprime_to_m", "primes_of_m_divide_a_minus_1", "four_divides_a_minus_1_if_it_divides_m"];
        assert_eq!(found.hull_dobell.conditions(), keys.map(|key| expected[key] == true));
        assert_eq!(found.hull_dobell.full_period(), expected["full_period"]);
        let carmichael = Units::new(&factor(generator.m().to_u128().unwrap())).carmichael();
        assert_eq!(big(&case["carmichael"]), carmichael.into());
        assert_eq!(found.multiplicative.map(|m| m.carmichael), (case["c"] == "0").then_some(carmichael));
    }
}

#[test]
fn answers_textbook_exercises() {
    for ([m, a, c, x0], tail, period) in [
        ([256, 57, 1, 10], 0, 256),
        ([1 << 48, 25_214_903_917, 11, 10], 0, 1 << 48),
        ([8, 5, 1, 5], 0, 8),
        ([64, 13, 0, 1], 0, 16),
        ([64, 13, 0, 2], 0, 8),
        ([64, 13, 0, 3], 0, 16),
        ([64, 13, 0, 4], 0, 4),
        ([10, 8, 1, 11], 0, 4),
        ([10, 8, 1, 2], 1, 1),
    ] {
        assert_eq!(analyse(&lcg(m, a, c), &x0.into()).unwrap().orbit, Orbit { tail, period });
    }
    for ([m, a, c, x0], values) in
        [([8, 5, 1, 5], &[5_u8, 2, 3, 0, 1, 6, 7, 4][..]), ([10, 8, 1, 11], &[1, 9, 3, 5]), ([10, 8, 1, 2], &[2, 7])]
    {
        for (n, &x) in values.iter().enumerate() {
            assert_eq!(lcg(m, a, c).jump(&x0.into(), &n.into()), x.into());
        }
    }
}

#[test]
fn agrees_with_walking_every_small_generator() {
    for m in (2..=20).chain([27, 32, 36]) {
        for (a, c, x0) in (0..m * m * m).map(|i| (i % m, i / m % m, i / m / m)) {
            let (found, walked) = (analyse(&lcg(m, a, c), &x0.into()).unwrap(), walk(m, a, c, x0));
            assert_eq!(found.orbit, walked, "{m} {a} {c} {x0}");
            assert_eq!(found.hull_dobell.full_period(), walked.period == m.into());
            assert!(found.multiplicative.is_none_or(|m| m.order == walked.period));
        }
    }
}

#[test]
fn gives_the_reasons() {
    let found = analyse(&lcg(8 * 9 * 5 * 7 * 11, 175 * 11 * 11, 6), &int("4")).unwrap();
    let expected = HullDobell { gcd: 6, offending_primes: vec![5, 7, 11], four_divides: Some(false) };
    assert_eq!(found.hull_dobell, expected);
    for ([m, a, c, x0], reason) in [
        ([8, 5, 0, 2], Reason::FixedSeed),
        ([8, 2, 1, 0], Reason::Collapses),
        ([49, 3, 0, 7], Reason::Order { modulus: 7 }),
        ([8, 5, 2, 0], Reason::Fills { modulus: 4 }),
        ([8, 3, 1, 0], Reason::ThreeModFour { modulus: 8 }),
    ] {
        assert_eq!(analyse(&lcg(m, a, c), &x0.into()).unwrap().parts[0].reason, reason);
    }
}

#[test]
fn lists_low_bits_and_multipliers() {
    for (a, c) in [(13, 5), (11, 0), (6, 1)] {
        let walked = (1..=10).map(|k| walk(1 << k, a, c, 3)).collect();
        assert_eq!(low_bits(&lcg(1024, a, c), &int("3")), Some(walked));
    }
    for (m, c) in [(4096, 1), (4093, 0), (3600, 7)] {
        let walked = (0..m).map(|a| walk(m, a, c, 1)).collect();
        assert_eq!(by_multiplier(&lcg(m, 0, c), &int("1")), Some(walked));
    }
    assert_eq!(low_bits(&lcg(10, 7, 7), &int("1")), None);
    assert_eq!(by_multiplier(&lcg(4097, 7, 7), &int("1")), None);
}

#[test]
fn stops_just_above_two_to_the_64() {
    let top = int("2^64-1");
    let with = |m| analyse(&Congruential::new(int(m), top.clone(), top.clone()).unwrap(), &top);
    assert_eq!(with("2^64").unwrap().orbit, Orbit { tail: 0, period: 2 });
    assert_eq!(with("2^64+1").err(), Some(ModulusTooLarge));
}
