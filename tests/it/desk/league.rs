//! The league table and the export of results.

use chrono::TimeDelta;

use crate::harness::*;

/// Plays out a tournament of Ada, Bo and Cy, in which the two players in `out` bust in that order.
async fn night(club: &Club, terms: Value, out: [&str; 2]) -> Poker {
    let poker = Poker::create(club, terms).await.started(3).await;
    for name in out {
        poker.bust(name).await;
    }
    poker
}

/// Returns the rank, name and points of each row of the league table, read in pages of two.
async fn table(club: &Club, client: &Client, arguments: &str) -> Value {
    let (mut rows, mut after) = (Vec::new(), Value::Null);
    loop {
        let selection = "nodes { rank player { name } points } pageInfo { hasNextPage endCursor }";
        let field =
            format!("pokerLeaderboard(first: 2, after: {after} {arguments}) {{ {selection} }}");
        let mut page = club.read_as(client, &field).await["pokerLeaderboard"].take();
        rows.extend(
            each(&page["nodes"], "")
                .iter()
                .map(|it| json!([it["rank"], it["player"]["name"], it["points"]])),
        );
        if page["pageInfo"]["hasNextPage"] == false {
            return rows.into();
        }
        after = page["pageInfo"]["endCursor"].take();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leaderboard_sums_the_complete_tournaments_in_a_range_that_the_caller_may_list() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo", "Cy"]).await;
    night(&club, json!({ "visibility": "PUBLIC" }), ["Cy", "Bo"]).await;
    app.advance(TimeDelta::weeks(1));
    night(&club, json!({}), ["Cy", "Ada"]).await;
    night(&club, json!({ "visibility": "PRIVATE" }), ["Ada", "Bo"]).await;
    Poker::create(&club, json!({})).await.started(3).await.bust("Ada").await;

    let (member, visitor) = (club.recruit("MEMBER").await, app.visitor());
    let first_night = json!([[1, "Ada", 3], [2, "Bo", 2], [3, "Cy", 1]]);
    for (client, arguments, expected) in [
        (&member, "", json!([[1, "Ada", 5], [1, "Bo", 5], [3, "Cy", 2]])),
        (&member, r#"until: "2030-05-08T19:00:00Z""#, first_night.clone()),
        (
            &member,
            r#"from: "2030-05-08T19:00:00Z", formula: TOP_TEN"#,
            json!([[1, "Bo", 25], [2, "Ada", 18], [3, "Cy", 15]]),
        ),
        (&visitor, "", first_night),
    ] {
        assert_eq!(table(&club, client, arguments).await, expected, "{arguments}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_results_export_with_decimal_money_and_names_as_text() {
    let app = TestApp::start().await;
    let poker = app.poker(json!({ "currency": "EUR", "bounty": 1050 })).await;
    let sly = app.guest("=SUM(A1), Esq.").await;
    poker.buy_in_outsider(&sly).await;
    let poker = poker.started(1).await;
    poker.act("pokerBust", &format!("playerId: @Ada, hitmanId: {}", sly.id)).await;

    let file = poker.club.admin.download(&poker.read("resultsCsvUrl").await["resultsCsvUrl"]).await;
    assert_eq!(file.headers()["content-type"], "text/csv; charset=utf-8");
    assert_eq!(
        file.text().await.unwrap().lines().skip(1).collect::<Vec<_>>(),
        [
            r#"1,"'=SUM(A1), Esq.",Active,2,111.88,21.00,110.00,22.88,0.00,EUR,0,0,0,1,,"#,
            r#"2,Ada,Busted,1,67.12,0.00,110.00,-42.88,0.00,EUR,0,0,0,0,2030-05-01T19:00:00Z,"'=SUM(A1), Esq.""#,
        ]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_key_reads_its_owners_table_and_a_partial_table_says_so() {
    let app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo", "Cy"]).await;
    let poker = night(&club, json!({}), ["Cy", "Bo"]).await;
    let extent = async |client: &Client| {
        let read = club.read_as(client, "pokerLeaderboard { isPartial nodes { rank } }").await;
        (
            each(&read["pokerLeaderboard"]["nodes"], "").len(),
            read["pokerLeaderboard"]["isPartial"] == true,
        )
    };
    for target in [None, Some(&club.id), Some(&poker.id)] {
        assert_eq!(extent(&club.admin.key(target).await).await, (3, false));
    }
    assert_eq!(extent(&app.visitor()).await, (0, true));

    let publish = club.field("clubUpdate", "input: { publishesLeague: true }");
    assert_eq!(club.recruit("STAFF").await.attempt(&publish).await, "FORBIDDEN");
    club.admin.run(&publish).await;
    assert_eq!(extent(&app.visitor()).await, (3, false));
    night(&club, json!({ "visibility": "PRIVATE" }), ["Ada", "Bo"]).await;
    assert_eq!(extent(&app.visitor()).await, (3, true));
}

#[tokio::test(flavor = "multi_thread")]
async fn players_who_share_a_rank_are_in_the_order_of_their_names_on_every_page() {
    let app = TestApp::start().await;
    let names = ["zoo", "Player 10", "écart", "Player 2", "Winner"];
    let club = app.club(&names).await;
    let poker = Poker::create(&club, json!({})).await;
    let mut ids = Vec::new();
    for name in names {
        ids.push(club.entry(name).await["player"]["id"].take());
        poker.act("pokerBuyIn", &format!("playerId: {}", ids[ids.len() - 1])).await;
    }
    poker.act("pokerStart", "").await;
    let busts = ids[..4].iter().map(|id| format!("{{ playerId: {id} }}")).collect::<String>();
    poker.act("pokerBustMany", &format!("busts: [{}]", busts)).await;
    let rows = table(&club, &club.admin, "").await;
    assert_eq!(each(&rows, "/1"), ["Winner", "écart", "Player 2", "Player 10", "zoo"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_leaderboard_follows_an_undo_and_reads_no_log() {
    let mut app = TestApp::start().await;
    let club = app.club(&["Ada", "Bo", "Cy"]).await;
    let poker = Poker::create(&club, json!({})).await.started(3).await;
    poker.bust("Cy").await;
    let last = poker.bust("Bo").await;
    assert_eq!(
        table(&club, &club.admin, "").await,
        json!([[1, "Ada", 3], [2, "Bo", 2], [3, "Cy", 1]])
    );
    poker.undo(&last).await;
    assert_eq!(table(&club, &club.admin, "").await, json!([]));
    poker.bust("Ada").await;

    app.run_jobs().await;
    app.restart(&[]).await;
    sql(&app.service().db, "DELETE FROM desk_actions").await;
    assert_eq!(
        table(&club, &club.admin, "").await,
        json!([[1, "Bo", 3], [2, "Ada", 2], [3, "Cy", 1]])
    );
}
