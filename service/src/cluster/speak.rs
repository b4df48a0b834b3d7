//! Puts this node's messages in frames, and keeps up its heartbeat.

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;

use super::carrier::Carrier;
use super::message::{Bearing, Frame};
use super::{Cluster, HEARTBEAT, Message};

/// The most messages in a frame.
const BATCH: usize = 128;

pub(super) async fn speak(
    cluster: &Cluster,
    mut unsent: UnboundedReceiver<Message>,
    carriers: [UnboundedSender<String>; 2],
    stop: CancellationToken,
) {
    let mut heartbeats = interval(HEARTBEAT);
    heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    for number in 1.. {
        let mut messages = Vec::new();
        let (is_heartbeat, is_leaving) = tokio::select! {
            biased;
            _ = heartbeats.tick() => (true, false),
            _ = unsent.recv_many(&mut messages, BATCH) => (false, false),
            () = stop.cancelled() => (false, true),
        };
        let (bearing, chosen) = {
            let roster = cluster.roster.borrow();
            let hears = Carrier::BOTH.map(|carrier| roster.hears(carrier));
            let (is_host, is_draining) = (cluster.settings.address.is_some(), roster.is_draining);
            (Bearing { hears, is_host, is_draining, is_leaving }, roster.carriers())
        };
        let text = |number, messages: &[Message]| {
            let messages =
                messages.iter().filter_map(|it| serde_json::value::to_raw_value(it).ok()).collect();
            let frame =
                Frame { from: cluster.node(), boot: cluster.boot, number, bearing, messages };
            serde_json::to_string(&frame).unwrap_or_default()
        };
        for (carrier, is_chosen) in carriers.iter().zip(chosen) {
            if is_chosen || is_heartbeat {
                let _ = carrier.send(if is_chosen {
                    text(Some(number), &messages)
                } else {
                    text(None, &[])
                });
            }
        }
        if is_leaving {
            break;
        }
    }
    let _ = timeout(
        HEARTBEAT,
        cluster.roster.subscribe().wait_for(|it| it.has_left || it.epoch().is_none()),
    )
    .await;
}
