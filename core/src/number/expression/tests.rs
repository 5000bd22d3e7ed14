use super::IntegerError::*;
use super::*;

#[test]
fn reads_numbers_as_people_write_them() {
    let mersenne = "2^31-1;2**31 - 1;2³¹−1;2^{31} – 1;0x7fff_FFFF;2 147 483 647;2,147,483,647;\
        2\u{202f}147\u{a0}483\u{2009}647;2_147_483_647;2.147.483.647;2'147'483'647; (2^30 × 2) + -1\n";
    let cases: [(&str, u64); 8] = [
        (mersenne, 2_147_483_647),
        ("5^15;5¹⁵", 30_517_578_125),
        ("0x5DEECE66D;0x5DEECE66DL", 25_214_903_917),
        ("10^18;1e18;1E+18;0.1e19;1.000e18", 1_000_000_000_000_000_000),
        ("3*2^10+1;3 073;3073.0;3,073.00;30730e-1", 3073),
        ("2^3^2;2^11/4;2^512/2^503;520-4-4;-2^2+516", 512),
        ("1^(9^99);0^0;(-1)^2;001", 1),
        ("0;0^5;1-1", 0),
    ];
    for (texts, value) in cases {
        for text in texts.split(';') {
            assert_eq!(read_integer(text), Ok(value.into()), "{text}");
        }
    }
}

#[test]
fn names_the_cause_of_a_refusal() {
    for (texts, error) in [
        ("; \u{a0}", Empty),
        ("2^m;12m;0xm", UnexpectedCharacter('m')),
        ("1);()", UnexpectedCharacter(')')),
        ("2^;(1+2;0x;1e;3*;-", Incomplete),
        ("1.5;16.807;7/2;2^-1;1e-1;1e-999", NotWhole),
        ("-1;2-3", Negative),
        ("12 34;1,5;1.000;1234 567;0,123;1,234 567;1.2.3", AmbiguousGrouping),
        ("1/0", DivisionByZero),
        ("9^9^9;2^512+1;2^513-2^513;1e999999999999;2^300*2^300;2⁹⁹⁹", TooLarge),
        (&"1".repeat(1001), TooLong),
        (&"(".repeat(500), TooDeep),
        (&"1^".repeat(400), TooDeep),
    ] {
        for text in texts.split(';') {
            assert_eq!(read_integer(text), Err(error), "{text}");
        }
    }
}
