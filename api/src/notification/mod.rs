//! Notifications and Web Push.

mod operations;
mod types;

pub(crate) use self::operations::{
    NotificationMutation, NotificationQuery, NotificationSubscription,
};
pub(crate) use self::types::{Notification, NotificationConnection, NotificationSetting};
