use super::{Claim, Drill, tally};
use crate::harness::*;

const RESULT: &str = "match { id } score { home away }";

/// One whole tournament of eight teams.
pub async fn run(drill: &Drill, organiser: &Client) -> Claim {
    let balancer = &drill.balancer;
    let create = r#"mutation { tournamentCreate(input: { name: "Cup", stages: [{ format: DOUBLE_ELIMINATION }] }) { tournament { id } } }"#;
    let id = balancer.insist(organiser, create).await["tournament"]["id"].take();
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
        while let Some(next) = balancer.insist(organiser, &ready).await["matches"].get(0) {
            let home = results.len() as i32 + 1;
            balancer
                .insist(
                    organiser,
                    &format!(
                        "mutation {{ {} {{ __typename }} }}",
                        Cup::reporting(&next["id"], home, 0)
                    ),
                )
                .await;
            results.push(json!({ "match": next, "score": { "home": home, "away": 0 } }));
            tally(&drill.results).await;
        }
        results
    };
    let field = format!("tournamentUpdated(tournamentId: {id}");
    let (results, events) = tokio::join!(
        reporting,
        balancer.follow(organiser, &field, RESULT, |it| it["kind"] == "COMPLETED")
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
    Claim { reader: organiser.clone(), selection, expected }
}
