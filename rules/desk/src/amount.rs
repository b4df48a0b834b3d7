//! Money and chips, which never mix.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub i64);

        impl $name {
            pub const ZERO: Self = Self(0);
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, Add::add)
            }
        }
    };
}

amount! {
    /// An amount in the currency's smallest unit.
    Money
}

amount! {
    /// Tournament chips, which have no cash value.
    Chips
}

impl Money {
    /// Divides the amount in proportion to `weights`, so that the parts sum to it exactly. Units
    /// that are left over go to the largest remainders, and to the earliest of equal remainders.
    pub(crate) fn apportion(self, weights: &[i64]) -> Vec<Self> {
        let whole = weights.iter().copied().map(i128::from).sum::<i128>().max(1);
        let scaled = |index: usize| i128::from(self.0) * i128::from(weights[index]);
        let mut order: Vec<usize> = (0..weights.len()).collect();
        let mut parts: Vec<Self> =
            order.iter().map(|&i| Self((scaled(i) / whole) as i64)).collect();
        let odd = self - parts.iter().copied().sum();
        order.sort_by_key(|&index| Reverse(scaled(index) % whole));
        for index in order.into_iter().take(odd.0 as usize) {
            parts[index] += Self(1);
        }
        parts
    }

    /// Divides the amount evenly. Units that are left over go to the earliest parts.
    pub(crate) fn split(self, ways: usize) -> Vec<Self> {
        self.apportion(&vec![1; ways])
    }
}
