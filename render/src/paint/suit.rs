//! The four suits, as outlines in a square of side 1.

use podium_holdem::Suit;
use tiny_skia::{Path, PathBuilder};

/// Returns a suit's outline, to be filled with the non-zero winding rule. All its parts run
/// clockwise, so that overlaps leave no holes.
pub fn outline(suit: Suit) -> Option<Path> {
    let mut path = PathBuilder::new();
    match suit {
        Suit::Diamonds => {
            path.move_to(0.5, 0.0);
            path.quad_to(0.68, 0.28, 0.91, 0.5);
            path.quad_to(0.68, 0.72, 0.5, 1.0);
            path.quad_to(0.32, 0.72, 0.09, 0.5);
            path.quad_to(0.32, 0.28, 0.5, 0.0);
        }
        Suit::Hearts => {
            path.move_to(0.5, 0.22);
            path.cubic_to(0.59, -0.06, 0.99, -0.02, 0.99, 0.31);
            path.cubic_to(0.99, 0.57, 0.68, 0.73, 0.5, 0.99);
            path.cubic_to(0.32, 0.73, 0.01, 0.57, 0.01, 0.31);
            path.cubic_to(0.01, -0.02, 0.41, -0.06, 0.5, 0.22);
        }
        Suit::Spades => {
            path.move_to(0.5, 0.0);
            path.cubic_to(0.66, 0.22, 0.96, 0.36, 0.96, 0.59);
            path.cubic_to(0.96, 0.84, 0.62, 0.89, 0.5, 0.66);
            path.cubic_to(0.38, 0.89, 0.04, 0.84, 0.04, 0.59);
            path.cubic_to(0.04, 0.36, 0.34, 0.22, 0.5, 0.0);
            stem(&mut path);
        }
        Suit::Clubs => {
            for (x, y) in [(0.5, 0.23), (0.77, 0.59), (0.23, 0.59)] {
                path.push_circle(x, y, 0.225);
            }
            path.push_circle(0.5, 0.52, 0.12);
            stem(&mut path);
        }
    }
    path.close();
    path.finish()
}

fn stem(path: &mut PathBuilder) {
    path.close();
    path.move_to(0.54, 0.55);
    path.quad_to(0.54, 0.88, 0.68, 1.0);
    path.line_to(0.32, 1.0);
    path.quad_to(0.46, 0.88, 0.46, 0.55);
}
