use chrono::TimeDelta;
use futures_util::future::join_all;

use crate::harness::*;

fn toggling(id: &Value, emoji: &str) -> String {
    format!("reactionToggle(matchId: {id}, emoji: {})", json!(emoji))
}

async fn shown(client: &Client, id: &Value) -> Value {
    client.read(&format!("node(id: {id}) {{ ... on Match {{ reactionCount reactions {{ emoji count }} viewerReactions }} }}")).await
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reaction_is_one_real_emoji_on_a_match_that_has_its_teams() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 3).await, app.guest("Fan").await);
    let [bye, ready, waiting] = cup.match_ids().await.try_into().unwrap();
    assert_eq!(
        [fan.attempt(&toggling(&bye, "🔥")).await, fan.attempt(&toggling(&waiting, "🔥")).await],
        ["CONFLICT"; 2]
    );
    assert_eq!(app.visitor().attempt(&toggling(&ready, "🔥")).await, "UNAUTHENTICATED");
    for bad in ["", "7", "#", "🔥🔥", " 🔥", "🔥\u{200D}🔥", "🇦", "🇦🇦", "\u{FE0F}"]
    {
        assert_eq!(fan.attempt(&toggling(&ready, bad)).await, "INVALID_INPUT", "{bad:?}");
    }
    for emoji in ["👍🏽", "👩‍👩‍👧", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "❤", "❤\u{FE0F}"]
    {
        fan.run(&toggling(&ready, emoji)).await;
    }
    assert_eq!(shown(&fan, &ready).await["reactionCount"], 3, "the two forms of a heart are one");
    cup.update("visibility: PRIVATE").await;
    assert_eq!(fan.attempt(&toggling(&ready, "🔥")).await, "NOT_FOUND");
}

#[tokio::test(flavor = "multi_thread")]
async fn counts_stay_right_under_a_race_and_go_when_the_match_gets_other_teams() {
    let app = TestApp::start().await;
    let (cup, ada, bo) =
        (app.started("SINGLE", 3).await, app.guest("Ada").await, app.guest("Bo").await);
    let ids = cup.match_ids().await;
    cup.report(&ids[1], 1, 0).await;
    let (clap, fire) = (toggling(&ids[2], "👏"), toggling(&ids[2], "🔥"));
    ada.run(&clap).await;
    join_all([&ada, &bo].into_iter().cycle().take(10).map(|fan| fan.run(&fire))).await;
    assert_eq!(
        shown(&bo, &ids[2]).await,
        json!({ "reactionCount": 3, "reactions": [{ "emoji": "🔥", "count": 2 }, { "emoji": "👏", "count": 1 }], "viewerReactions": ["🔥"] })
    );
    cup.report(&ids[1], 2, 0).await;
    assert_eq!(shown(&bo, &ids[2]).await["reactionCount"], 3);
    cup.report(&ids[1], 0, 1).await;
    assert_eq!(
        shown(&bo, &ids[2]).await,
        json!({ "reactionCount": 0, "reactions": [], "viewerReactions": [] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_burst_reaches_subscribers_as_one_update_with_their_own_reactions() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 4).await, app.guest("Fan").await);
    let (ids, sequence) = (cup.match_ids().await, cup.read("sequence").await);
    let watching = format!(
        "subscription {{ {} {{ matches {{ number reactionCount viewerReactions }} }} }}",
        cup.field("reactionsUpdated", "")
    );
    let (mut own, first) = fan.watch(&watching).await;
    let (mut other, _) = app.visitor().watch(&watching).await;
    assert_eq!(first["matches"], json!([]));
    fan.run(&toggling(&ids[1], "🔥")).await;
    assert_eq!(
        own.event().await["matches"],
        json!([{ "number": 2, "reactionCount": 1, "viewerReactions": ["🔥"] }])
    );
    assert_eq!(other.event().await["matches"][0]["viewerReactions"], json!([]));

    for (id, emoji) in [(1, "👏"), (0, "👏"), (1, "🎉"), (1, "😮")] {
        fan.run(&toggling(&ids[id], emoji)).await;
    }
    app.advance(TimeDelta::milliseconds(500));
    assert_eq!(each(&other.event().await["matches"], "/reactionCount"), [1, 4]);
    assert_eq!(cup.read("sequence").await, sequence, "those who follow only results hear nothing");
}

#[tokio::test(flavor = "multi_thread")]
async fn reactions_to_every_match_take_as_many_statements_as_those_to_one() {
    let app = TestApp::start().await;
    let mut counts = Vec::new();
    for teams in [2, 600] {
        let cup = app.started("SINGLE", teams).await;
        let ready = cup.read("matches(status: READY) { id }").await["matches"][0]["id"].take();
        cup.organiser.run(&toggling(&ready, "🔥")).await;
        let read = async {
            let all = cup.read("matches { reactionCount viewerReactions }").await;
            assert!(
                each(&all["matches"], "")
                    .contains(&json!({ "reactionCount": 1, "viewerReactions": ["🔥"] }))
            );
        };
        counts.push(app.statements(read).await);
    }
    assert_eq!(counts, [3, 3]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reaction_after_the_final_shows_in_recaps_that_were_cached() {
    let app = TestApp::start().await;
    let (cup, fan) = (app.started("SINGLE", 4).await, app.guest("Fan").await);
    cup.claim(4, &fan).await;
    cup.play_out().await;
    app.run_jobs().await;
    let (ids, top) = (cup.match_ids().await, async |player| {
        cup.blocks(player, "most_reacted", "value number sublabel").await
    });
    assert_eq!(top(None).await, json!([]));
    for (id, emoji) in [(2, "🎉"), (2, "🔥"), (1, "👏"), (1, "🎉"), (0, "😮")] {
        fan.run(&toggling(&ids[id], emoji)).await;
    }
    assert_eq!(
        top(None).await,
        json!([{ "value": "👏", "number": 2.0, "sublabel": "2 reactions to T2 2–1 T3, Semi-Final" }])
    );
    assert_eq!(top(Some(&fan.id)).await[0]["value"], "😮");
}
