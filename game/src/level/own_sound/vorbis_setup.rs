//! Looks over the tables at the start of a Vorbis file, before the decoder builds them.
//!
//! A few bytes there can ask for gigabytes, or make the decoder panic, and a browser cannot catch a panic. The fields
//! are those of sections 3.2.1, 6.2.1 and 7.2.2 of the Vorbis I specification.

use symphonia::core::io::{BitReaderRtl, ReadBitsRtl};

/// In all its codebooks. The usual encoder needs under 100,000.
const MOST_VALUES: u64 = 2_000_000;
const MOST_DIMENSIONS: u32 = 16;
const LONGEST_CODE: u32 = 32;

struct Bits<'a>(BitReaderRtl<'a>);

pub(super) fn is_safe(setup: &[u8]) -> bool {
    setup.strip_prefix(b"\x05vorbis").and_then(|tables| Bits(BitReaderRtl::new(tables)).tables()).is_some()
}

fn holds(rule: bool) -> Option<()> {
    rule.then_some(())
}

impl Bits<'_> {
    fn take(&mut self, bits: u32) -> Option<u32> {
        self.0.read_bits_leq32(bits).ok()
    }

    fn skip(&mut self, bits: u32) -> Option<()> {
        self.0.ignore_bits(bits).ok()
    }

    fn tables(&mut self) -> Option<()> {
        let mut values = 0;
        for _ in 0..=self.take(8)? {
            let (_sync, dimensions, entries) = (self.take(24)?, self.take(16)?, self.take(24)?);
            values += u64::from(dimensions) * u64::from(entries);
            holds((1..=MOST_DIMENSIONS).contains(&dimensions) && entries > 0 && values <= MOST_VALUES)?;
            self.code_lengths(entries)?;
            self.lookup(dimensions, entries)?;
        }
        let unused = self.take(6)? + 1;
        self.skip(16 * unused)?;
        // No encoder has written the other kind of floor since before Vorbis 1.0.
        (0..=self.take(6)?).try_for_each(|_| holds(self.take(16)? == 1).and_then(|()| self.floor()))
    }

    fn code_lengths(&mut self, entries: u32) -> Option<()> {
        if self.take(1)? == 0 {
            let is_sparse = self.take(1)? == 1;
            return (0..entries)
                .try_for_each(|_| if is_sparse && self.take(1)? == 0 { Some(()) } else { self.skip(5) });
        }
        let mut left = entries;
        for _ in self.take(5)? + 1..=LONGEST_CODE {
            left = left.checked_sub(self.take(left.ilog2() + 1)?)?;
            if left == 0 {
                return Some(());
            }
        }
        None
    }

    fn lookup(&mut self, dimensions: u32, entries: u32) -> Option<()> {
        let count = match self.take(4)? {
            0 => return Some(()),
            1 => {
                // The decoder finds this root in the same way, and panics if it has been rounded wrongly.
                let root = (entries as f32).powf(1.0 / dimensions as f32) as u32;
                holds(root.checked_pow(dimensions)? <= entries && entries < (root + 1).checked_pow(dimensions)?)?;
                root
            }
            _ => entries * dimensions,
        };
        self.skip(64)?;
        let bits = self.take(4)? + 1;
        self.skip(1 + count * bits)
    }

    /// No two of its points may be in one place.
    fn floor(&mut self) -> Option<()> {
        let classes: Vec<u32> = (0..self.take(5)?).map(|_| self.take(4)).collect::<Option<_>>()?;
        let mut sizes = Vec::new();
        for _ in 0..classes.iter().max().map_or(0, |last| last + 1) {
            sizes.push(self.take(3)? + 1);
            let subclasses = self.take(2)?;
            self.skip(8 * (u32::from(subclasses > 0) + (1 << subclasses)))?;
        }
        let (_multiplier, bits) = (self.take(2)?, self.take(4)?);
        let mut points = vec![0, 1 << bits];
        for _ in 0..classes.iter().map(|class| sizes[*class as usize]).sum() {
            let point = self.take(bits)?;
            holds(!points.contains(&point))?;
            points.push(point);
        }
        Some(())
    }
}
