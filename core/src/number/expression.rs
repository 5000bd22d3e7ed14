//! Whole numbers as people write them: `2^31-1`, `2³¹−1`, `0x5DEECE66D`, `2 147 483 647`, `1e18`.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// No value, final or intermediate, may pass 2 to this power.
pub const MAX_BITS: u32 = 512;
pub const MAX_CHARACTERS: usize = 1000;
pub const MAX_NESTING: u32 = 32;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntegerError {
    Empty,
    UnexpectedCharacter(char),
    /// `2^`, `(1+2`.
    Incomplete,
    /// `1.5`, `7/2`, `2^-1`.
    NotWhole,
    Negative,
    /// `12 34`, `1,5`, `1.000`.
    AmbiguousGrouping,
    DivisionByZero,
    TooLarge,
    TooLong,
    TooDeep,
}

type Reading<T = BigInt> = Result<T, IntegerError>;

pub fn read_integer(text: &str) -> Result<BigUint, IntegerError> {
    let text = text.trim_matches(is_space);
    if text.is_empty() {
        return Err(IntegerError::Empty);
    }
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(IntegerError::TooLong);
    }
    let mut reader = Reader { rest: text, depth: 0 };
    let value = reader.sum()?;
    if !reader.rest.is_empty() {
        return Err(reader.unexpected());
    }
    value.to_biguint().ok_or(IntegerError::Negative)
}

/// Recursive descent, with one method per level of precedence.
struct Reader<'a> {
    rest: &'a str,
    depth: u32,
}

impl<'a> Reader<'a> {
    fn sum(&mut self) -> Reading {
        let mut value = self.product()?;
        loop {
            value = match self.sign() {
                Some(sign) => bounded(value + sign * self.product()?)?,
                None => return Ok(value),
            };
        }
    }

    fn product(&mut self) -> Reading {
        let mut value = self.signed()?;
        loop {
            value = if self.accept(&["*", "×", "·", "⋅"]) {
                bounded(value * self.signed()?)?
            } else if self.accept(&["/", "÷"]) {
                divide(&value, &self.signed()?)?
            } else {
                return Ok(value);
            };
        }
    }

    /// Every recursion passes through here, so this is where depth is counted.
    fn signed(&mut self) -> Reading {
        if self.depth > MAX_NESTING {
            return Err(IntegerError::TooDeep);
        }
        self.depth += 1;
        let value = self.sign().unwrap_or(1) * self.power()?;
        self.depth -= 1;
        Ok(value)
    }

    fn power(&mut self) -> Reading {
        let base = self.operand()?;
        let raised = self.take_while(|c| SUPERSCRIPTS.contains(&c));
        if !raised.is_empty() {
            let digits = raised.chars().filter_map(|c| SUPERSCRIPTS.iter().position(|&s| s == c));
            raise(&base, &digits.fold(BigInt::zero(), |n, digit| n * 10 + digit))
        } else if self.accept(&["^", "**"]) {
            raise(&base, &self.signed()?)
        } else {
            Ok(base)
        }
    }

    fn operand(&mut self) -> Reading {
        for (open, close) in [("(", ")"), ("{", "}")] {
            if self.accept(&[open]) {
                let value = self.sum()?;
                return if self.accept(&[close]) { Ok(value) } else { Err(self.unexpected()) };
            }
        }
        let value = if self.accept(&["0x", "0X"]) { self.digits(16)? } else { self.decimal()? };
        // Constants copied from C or Java end in a type, as in `0x5DEECE66DL`.
        self.take_while(|c| "uUlL".contains(c));
        bounded(value)
    }

    fn digits(&mut self, radix: u32) -> Reading {
        let digits = self.take_while(|c| c.is_digit(radix) || c == '_');
        BigInt::parse_bytes(digits.replace('_', "").as_bytes(), radix).ok_or_else(|| self.unexpected())
    }

    /// Digits, perhaps in groups, then perhaps decimals and a power of ten: `1 500`, `1.5e3`.
    fn decimal(&mut self) -> Reading {
        if !self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(self.unexpected());
        }
        let mut groups = vec![self.take_while(|c| c.is_ascii_digit())];
        let mut separators = Vec::new();
        while let Some(separator) = self.separator() {
            separators.push(separator);
            groups.push(self.take_while(|c| c.is_ascii_digit()));
        }
        let mut value = BigInt::parse_bytes(groups.concat().as_bytes(), 10).unwrap_or_default();
        let scientific = self.rest.starts_with(['e', 'E']);
        let mut decimals = 0;
        if separators.last() == Some(&'.') && separators.iter().filter(|&&s| s == '.').count() == 1 {
            // `1.000` is one in London and a thousand in Berlin.
            if !scientific && in_thousands(&groups) && groups[1..] == ["000"] {
                return Err(IntegerError::AmbiguousGrouping);
            }
            separators.pop();
            decimals = groups.pop().map_or(0, str::len);
        }
        let free = separators.iter().all(|&s| s == '_');
        let regular = separators.iter().all(|&s| s == separators[0]) && in_thousands(&groups);
        if !free && !regular {
            return Err(IntegerError::AmbiguousGrouping);
        }
        let mut exponent = -BigInt::from(decimals);
        if scientific && self.accept(&["e", "E"]) {
            exponent += self.sign().unwrap_or(1) * self.digits(10)?;
        }
        let scale = raise(&BigInt::from(10), &exponent.abs());
        if exponent.is_negative() {
            value = divide(&value, &scale.or(Err(IntegerError::NotWhole))?)?;
        } else {
            value *= scale?;
        }
        Ok(value)
    }

    /// Takes what separates two groups of digits. Any run of spaces counts as one space.
    fn separator(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        let (separator, after) = if is_space(first) {
            (' ', self.rest.trim_start_matches(is_space))
        } else {
            (first, self.rest.strip_prefix([',', '.', '_', '\'', '’'])?)
        };
        after.starts_with(|c: char| c.is_ascii_digit()).then(|| {
            self.rest = after;
            separator
        })
    }

    fn sign(&mut self) -> Option<i32> {
        if self.accept(&["-", "−", "–", "‑"]) { Some(-1) } else { self.accept(&["+"]).then_some(1) }
    }

    /// Skips spaces, then takes one of `symbols` if it comes next.
    fn accept(&mut self, symbols: &[&str]) -> bool {
        self.take_while(is_space);
        let after = symbols.iter().find_map(|symbol| self.rest.strip_prefix(symbol));
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn unexpected(&self) -> IntegerError {
        let next = self.rest.chars().find(|&c| !is_space(c));
        next.map_or(IntegerError::Incomplete, IntegerError::UnexpectedCharacter)
    }
}

/// Zero-width spaces come along unseen when text is pasted.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

fn in_thousands(groups: &[&str]) -> bool {
    let head = groups[0];
    head.len() <= 3 && !head.starts_with('0') && groups[1..].iter().all(|group| group.len() == 3)
}

fn bounded(value: BigInt) -> Reading {
    if *value.magnitude() > BigUint::one() << MAX_BITS { Err(IntegerError::TooLarge) } else { Ok(value) }
}

fn divide(value: &BigInt, divisor: &BigInt) -> Reading {
    if divisor.is_zero() {
        return Err(IntegerError::DivisionByZero);
    }
    let (quotient, remainder) = value.div_rem(divisor);
    remainder.is_zero().then_some(quotient).ok_or(IntegerError::NotWhole)
}

fn raise(base: &BigInt, exponent: &BigInt) -> Reading {
    if exponent.is_negative() {
        return Err(IntegerError::NotWhole);
    }
    if base.bits() <= 1 && !exponent.is_zero() {
        // The powers of 0, 1 and −1 stay small whatever the exponent.
        return Ok(if exponent.is_odd() { base.clone() } else { base.abs() });
    }
    let affordable = |&n: &u32| base.bits().saturating_sub(1) * u64::from(n) <= MAX_BITS.into();
    let exponent = exponent.to_u32().filter(affordable).ok_or(IntegerError::TooLarge)?;
    bounded(base.pow(exponent))
}

#[cfg(test)]
mod tests;
