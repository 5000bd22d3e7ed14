//! Well-known congruential generators, written as people type them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub m: &'static str,
    pub a: &'static str,
    pub c: &'static str,
    pub x0: &'static str,
}

pub const PRESETS: [Preset; 12] = [
    preset("toy-8", ["8", "5", "1", "0"]),
    preset("toy-7", ["7", "5", "0", "1"]),
    preset("toy-10", ["10", "7", "7", "7"]),
    preset("ansic", ["2^31", "1103515245", "12345", "12345"]),
    preset("minstd", ["2^31-1", "16807", "0", "1"]),
    preset("simscript", ["2^31-1", "630360016", "0", "1"]),
    preset("bcslib", ["2^35", "5^15", "7261067085", "0"]),
    preset("apple", ["2^35", "5^13", "0", "1"]),
    preset("randu", ["2^31", "65539", "0", "1"]),
    preset("drand48", ["2^48", "0x5DEECE66D", "11", "0x1234ABCD330E"]),
    preset("mmix", ["2^64", "6364136223846793005", "1442695040888963407", "0"]),
    // MINSTD with a digit of 2147483647 dropped.
    preset("misprint", ["214783647", "16807", "0", "1"]),
];

const fn preset(id: &'static str, [m, a, c, x0]: [&'static str; 4]) -> Preset {
    Preset { id, m, a, c, x0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{big, fixture, int};

    #[test]
    fn presets_have_the_reference_parameters() {
        let reference = fixture("lcg");
        for (i, Preset { id, m, a, c, x0 }) in PRESETS.into_iter().enumerate() {
            let expected = ["m", "a", "c", "x0"].map(|key| big(&reference["cases"][i][key]));
            assert_eq!([m, a, c, x0].map(int), expected, "{id}");
        }
    }
}
