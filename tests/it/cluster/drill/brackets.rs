use super::{Drill, ExpectedRead, count_write};
use crate::harness::*;

const RESULT: &str = "match { id } score { home away }";

/// Plays one whole tournament of eight teams.
pub async fn run(drill: &Drill, organiser: &Client) -> ExpectedRead {
    let balancer = &drill.balancer;
    let create = r#"mutation { tournamentCreate(input: { name: "Cup", stages: [{ format: DOUBLE_ELIMINATION }] }) { tournament { id } } }"#;
    let id = balancer.send_idempotent(organiser, create).await["tournament"]["id"].take();
    let teams: String = (1..=8).map(|n| format!(r#"{{ name: "T{n}" }}"#)).collect();
    for field in [
        format!("tournamentAddTeams(tournamentId: {id}, teams: [{teams}])"),
        format!("tournamentStart(tournamentId: {id})"),
    ] {
        balancer.send(organiser, &format!("mutation {{ {field} {{ __typename }} }}")).await;
    }

    let reporting = async {
        let (ready, mut results) = (
            format!("{{ tournament(id: {id}) {{ matches(status: READY) {{ id }} }} }}"),
            Vec::new(),
        );
        while let Some(next) = balancer.send_idempotent(organiser, &ready).await["matches"].get(0) {
            let home = results.len() as i32 + 1;
            balancer
                .send_idempotent(
                    organiser,
                    &format!(
                        "mutation {{ {} {{ __typename }} }}",
                        Cup::reporting(&next["id"], home, 0)
                    ),
                )
                .await;
            results.push(json!({ "match": next, "score": { "home": home, "away": 0 } }));
            count_write(&drill.results).await;
        }
        results
    };
    let field = format!("tournamentUpdated(tournamentId: {id}");
    let (results, events) = tokio::join!(
        reporting,
        balancer.collect_events(organiser, &field, RESULT, |it| it["kind"] == "COMPLETED")
    );
    let heard = events
        .iter()
        .filter(|it| !it["score"].is_null())
        .map(|it| json!({ "match": it["match"], "score": it["score"] }));
    assert_eq!((heard.collect::<Vec<_>>(), results.len()), (results.clone(), 14));

    let mut expected = json!({ "tournament": { "sequence": events.len() } });
    let mut selection = format!("tournament(id: {id}) {{ sequence }} ");
    for (n, result) in results.iter().enumerate() {
        selection += &format!(
            "m{n}: node(id: {}) {{ ... on Match {{ home: homeScore away: awayScore }} }} ",
            result["match"]["id"]
        );
        expected[format!("m{n}")] = result["score"].clone();
    }
    ExpectedRead { reader: organiser.clone(), selection, expected }
}
