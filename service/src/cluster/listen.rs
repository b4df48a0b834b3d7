//! Takes in every node's frames, one at a time, and notices those that stop.

use tokio::sync::mpsc::UnboundedReceiver;

use super::carrier::Carrier;
use super::message::Frame;
use super::roster::Fit;
use super::{Cluster, HEARTBEAT, Message, Whereabouts, ask, signal};
use crate::id::NodeId;
use crate::{App, game};

pub(super) async fn listen(
    app: &App,
    cluster: &Cluster,
    mut frames: UnboundedReceiver<(Carrier, String)>,
) {
    let mut reviews = tokio::time::interval(HEARTBEAT / 2);
    reviews.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some((carrier, text)) = frames.recv() => match serde_json::from_str(&text) {
                Ok(frame) => take(app, cluster, carrier, frame),
                Err(error) => tracing::warn!(%error, ?carrier, "could not read another node's frame"),
            },
            _ = reviews.tick() => review(app, cluster),
        }
    }
}

fn take(app: &App, cluster: &Cluster, carrier: Carrier, frame: Frame) {
    if frame.boot == cluster.boot {
        let is_back = cluster.change_roster(|roster| {
            roster.has_left |= frame.bearing.is_leaving;
            roster.echo(carrier)
        });
        if is_back {
            cluster.start_afresh(app);
        }
        return;
    }
    if frame.from == cluster.node() {
        return tracing::error!(
            "another process has this node's id; each needs a data directory of its own"
        );
    }
    let fit = cluster.change_roster(|roster| roster.hear(&frame));
    if fit == Fit::AfterGap {
        tracing::info!(node = %frame.from, "catching up with a node");
        signal::raise_all(app);
        cluster.send(Message::Resend(frame.from));
        game::share_all(app);
    }
    for message in frame.messages.iter().filter_map(|it| serde_json::from_str(it.get()).ok()) {
        act(app, cluster, &frame, fit, message);
    }
    if frame.bearing.is_leaving {
        review(app, cluster);
    }
}

fn act(app: &App, cluster: &Cluster, frame: &Frame, fit: Fit, message: Message) {
    match message {
        Message::Signal(signal) => signal.wake(app),
        // Finding the gap that this left has asked for something newer.
        Message::Games(_) if fit == Fit::Late => {}
        Message::Games(news) => {
            let is_whole = news.is_whole();
            game::hear(app, frame.from, news);
            if is_whole {
                cluster.change_roster(|roster| roster.set_stale(frame.from, false));
            }
        }
        Message::Resend(node) if node == cluster.node() => game::share_all(app),
        Message::Question { to, id, expires_at, question }
            if to == cluster.node() && app.clock.now() < expires_at =>
        {
            ask::answer(app, cluster, (frame.boot, id), question);
        }
        Message::Answer { to_boot, id, answer } if to_boot == cluster.boot => {
            cluster.answered(id, answer)
        }
        _ => {}
    }
}

fn review(app: &App, cluster: &Cluster) {
    for (node, whereabouts) in cluster.change_roster(|roster| roster.review(app.timeouts.inactive))
    {
        if whereabouts == Whereabouts::Away {
            tracing::warn!(%node, "a node is away");
            // It may have committed something, and not lived to say so.
            signal::raise_all(app);
        }
        game::note_whereabouts(app, node, whereabouts);
    }
}

impl Cluster {
    /// For when anything may have been missed.
    pub fn start_afresh(&self, app: &App) {
        signal::raise_all(app);
        let peers: Vec<NodeId> = self.roster.borrow().present().map(|(node, _)| node).collect();
        for node in peers {
            self.change_roster(|roster| roster.set_stale(node, true));
            self.send(Message::Resend(node));
        }
        game::share_all(app);
    }

    /// Where a node is that another has spoken of.
    pub fn hear_of(&self, node: NodeId) -> Whereabouts {
        self.change_roster(|roster| roster.hear_of(node))
    }

    pub(super) fn change_roster<T: Default>(
        &self,
        change: impl FnOnce(&mut super::Roster) -> T,
    ) -> T {
        let mut outcome = T::default();
        self.roster.send_modify(|roster| outcome = change(roster));
        outcome
    }
}
