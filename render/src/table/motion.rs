//! Timing functions for animations. Times are in seconds since a step began, at speed 1.

use podium_holdem::Amount;

/// The time by which all of a step's animations have ended. Every step lasts longer than this.
pub const SETTLED: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub struct Time(pub f32);

impl Time {
    /// Returns progress from 0 to 1 at a constant rate, over the `length` seconds after `start`.
    pub fn linear(self, start: f32, length: f32) -> f32 {
        ((self.0 - start) / length).clamp(0.0, 1.0)
    }

    /// Returns progress from 0 to 1 over the `length` seconds after `start`, starting fast and
    /// slowing down.
    pub fn eased(self, start: f32, length: f32) -> f32 {
        1.0 - (1.0 - self.linear(start, length)).powi(3)
    }

    /// Returns the amount to show while counting from `from` to `to`. It moves in the largest power
    /// of ten that divides both, so whole dollars count up in whole dollars.
    pub fn counted(self, from: Amount, to: Amount) -> Amount {
        let powers = (0..15).map(|power| Amount::pow(10, power));
        let increment = powers.take_while(|it| from % it == 0 && to % it == 0).last().unwrap_or(1);
        let increments = ((to - from) / increment) as f64 * f64::from(self.eased(0.1, 0.45));
        from + increments.round() as Amount * increment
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
