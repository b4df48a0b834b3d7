use std::num::NonZeroU32;

use chrono::{DateTime, TimeDelta};
use podium_service::Error;
use podium_service::platform::rate::{Key, Window};

fn take(window: &Window, count: u64, second: i64) -> Result<(), u64> {
    let now = DateTime::UNIX_EPOCH + TimeDelta::seconds(second);
    window.take(Key::Username("ada".into()), count, now).map_err(|error| match error {
        Error::RateLimited { retry_after, .. } => retry_after.as_secs(),
        other => panic!("{other}"),
    })
}

#[test]
fn no_minute_holds_more_than_the_limit_and_the_wait_is_exact() {
    let window = Window::new(NonZeroU32::new(10).unwrap(), TimeDelta::minutes(1), "a minute");
    assert_eq!(take(&window, 1, 0), Ok(()));
    assert_eq!(take(&window, 9, 50), Ok(()));
    assert_eq!(take(&window, 1, 55), Err(5));
    assert_eq!(take(&window, 2, 60), Err(50));
    assert_eq!(take(&window, 1, 60), Ok(()));
    assert_eq!(take(&window, 9, 110), Ok(()));
}

#[test]
fn keys_that_fall_idle_are_forgotten() {
    let window = Window::new(NonZeroU32::MIN, TimeDelta::minutes(1), "a minute");
    window.take(Key::Username("gone".into()), 1, DateTime::UNIX_EPOCH).unwrap();
    take(&window, 1, 61).unwrap();
    assert_eq!(window.key_count(), 1);
}
