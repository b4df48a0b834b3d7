//! How things move. Times are in seconds since a step began, at speed 1.

use podium_holdem::Amount;

/// By this time nothing moves any more, and the shortest step has not ended.
pub const SETTLED: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Time(pub f32);

impl Time {
    /// From 0 to 1 at an even pace, over `length` seconds from `start`.
    pub fn linear(self, start: f32, length: f32) -> f32 {
        ((self.0 - start) / length).clamp(0.0, 1.0)
    }

    /// The same, but quick at first and gentle at the end.
    pub fn eased(self, start: f32, length: f32) -> f32 {
        1.0 - (1.0 - self.linear(start, length)).powi(3)
    }

    /// An amount on its way to another. It shows no finer digits than its two ends have.
    pub fn counted(self, from: Amount, to: Amount) -> Amount {
        let powers = (0..15).map(|power| Amount::pow(10, power));
        let grain = powers.take_while(|it| from % it == 0 && to % it == 0).last().unwrap_or(1);
        let grains = ((to - from) / grain) as f64 * f64::from(self.eased(0.1, 0.45));
        from + grains.round() as Amount * grain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_dollars_count_up_in_whole_dollars() {
        let mut counts: Vec<_> =
            (0..=30).map(|it| Time(it as f32 / 30.0).counted(300, 700)).collect();
        counts.dedup();
        assert_eq!(counts, [300, 400, 500, 600, 700]);
    }

    #[test]
    fn the_largest_amounts_arrive_exactly() {
        assert_eq!(Time(SETTLED).counted(1, 999_999_999_999_999), 999_999_999_999_999);
    }
}
