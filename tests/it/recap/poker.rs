use crate::harness::*;

/// Returns each block of a recap as a line with its key, value and sublabel.
async fn lines(poker: &Poker, reader: &Client, player: Option<&str>) -> Vec<String> {
    let field = match player {
        Some(name) => poker.field("playerRecap", &format!("playerId: @{name}")),
        None => poker.field("tournamentRecap", ""),
    };
    let recap = reader.read(&format!("{field} {{ blocks {{ key value sublabel }} }}")).await;
    let line = |it: &Value| {
        ["key", "value", "sublabel"].map(|field| it[field].as_str().unwrap_or("-")).join(" | ")
    };
    each(&recap["blocks"], "").iter().map(line).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_poker_night_has_both_recaps_and_no_private_sum() {
    let app = TestApp::start().await;
    let buy_in = json!({ "cost": 131_050, "rake": 1_000, "chips": 20_000 });
    let poker = app.poker(json!({ "buyIn": buy_in, "bounty": 2_000, "progressive": true, "currency": "EUR", "payoutUnit": 1 })).await.started(5).await;
    let fan = app.guest("Fan").await;
    let asking = format!("{{ {} {{ blocks {{ key }} }} }}", poker.field("tournamentRecap", ""));
    let mut busts = Vec::new();
    for (out, hitman) in [("Ed", "Di"), ("Di", "Bo"), ("Cy", "Bo"), ("Bo", "Ada")] {
        assert_eq!(code_of(&fan.send(&asking, json!({})).await), "NOT_COMPLETE");
        app.advance(chrono::TimeDelta::minutes(25));
        busts.push(poker.act("pokerBust", &format!("playerId: @{out}, hitmanId: @{hitman}")).await);
    }
    assert_eq!(
        poker.read_as(&fan, "hasRecap viewerHasRecap").await,
        json!({ "hasRecap": true, "viewerHasRecap": false })
    );
    assert_eq!(
        lines(&poker, &fan, None).await,
        [
            "champion | Ada | Won 3,201.25 EUR",
            "runner_up | Bo | Won 1,920.75 EUR",
            "third_place | Cy | Won 1,280.50 EUR",
            "prize_pool | 6,402.50 EUR | 3 places paid",
            "entries | 5 | -",
            "duration | 1 h 40 min | -",
            "most_knockouts | Bo | 2 knockouts",
            "biggest_bounty | 45 EUR | Ada, for knocking out Bo",
            "bubble | Di | 4th, one place from the money",
        ]
    );

    let hand = poker.club.admin.hand(SAMPLE_HAND).await;
    hand.change("handAttach", &format!("actionId: {}", busts[1]), "id").await;
    assert_eq!(
        lines(&poker, &poker.club.admin, Some("Di")).await.len(),
        4,
        "the hand is not shared yet"
    );
    hand.shared_with(&fan, "").await;
    assert_eq!(
        lines(&poker, &fan, Some("Di")).await,
        [
            "placement | 4th place | Place 4 of 5",
            "time_played | 50 min | -",
            "knockouts | 1 | -",
            "nemesis | Bo | Dealt the knockout",
            "hand | No-Limit Hold'em | 6 players · Hero on the BTN · 100 BB",
        ]
    );
    let outsider = format!("{{ {} {{ cardUrl }} }}", poker.field("playerRecap", "playerId: @Hal"));
    assert_eq!(code_of(&fan.send(&outsider, json!({})).await), "NOT_FOUND");

    poker.undo(&busts[3]).await;
    assert_eq!(code_of(&fan.send(&asking, json!({})).await), "NOT_COMPLETE");
}
