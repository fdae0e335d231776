//! Numbers as programs and spreadsheets write them: `5.`, `-1`, `5.30070E+80`.
//!
//! Readers ask only whether one is a digit, or huge. The tables that parse an `f64` would add 15 KB
//! to the WebAssembly module.

pub(super) struct Decimal {
    is_negative: bool,
    /// Without zeros at either end.
    digits: String,
    /// The power of ten of the first of them.
    exponent: i64,
}

impl Decimal {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let all = [whole, fraction].concat();
        if all.is_empty() || !all.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let significant = all.trim_start_matches('0');
        let places = significant.len() as i64 - fraction.len() as i64 - 1;
        Some(Self {
            is_negative: word.starts_with('-'),
            digits: significant.trim_end_matches('0').to_owned(),
            exponent: places + i64::from(exponent.parse::<i32>().ok()?),
        })
    }

    /// Its value, if that is a whole number from -9 to 9.
    pub(super) fn small_whole(&self) -> Option<i8> {
        let size = match *self.digits.as_bytes() {
            [] => 0,
            [only] if self.exponent == 0 => (only - b'0') as i8,
            _ => return None,
        };
        Some(if self.is_negative { -size } else { size })
    }

    /// Whether it is at least ten to this power.
    pub(super) fn reaches(&self, power: i64) -> bool {
        !self.is_negative && !self.digits.is_empty() && self.exponent >= power
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Random;

    #[test]
    fn it_reads_what_the_standard_parser_reads() {
        let (mut random, mut wholes) = (Random::new(1), 0);
        for _ in 0..20_000 {
            let length = random.below(7);
            let word: String =
                (0..length).map(|_| b"000159..eE+-x"[random.below(13)] as char).collect();
            let (decimal, float) = (Decimal::parse(&word), word.parse::<f64>().ok());
            assert_eq!(decimal.is_some(), float.is_some(), "{word}");
            // Floats round the least numbers to zero.
            let Some((decimal, float)) = decimal.zip(float).filter(|(one, _)| one.exponent > -300)
            else {
                continue;
            };
            let whole = (-9..=9).find(|&whole| f64::from(whole) == float);
            assert_eq!(decimal.small_whole(), whole, "{word}");
            assert_eq!(decimal.reaches(40), float >= 1e40, "{word}");
            wholes += usize::from(whole.is_some());
        }
        assert!(wholes > 1000, "{wholes}");
    }
}
