use super::{Claim, Drill, tally};
use crate::harness::*;

const SALES: usize = 30;

/// One night: two buy-ins, and rebuys.
pub async fn sell(drill: &Drill, club: &Club) -> Claim {
    let (balancer, admin) = (&drill.balancer, &club.admin);
    let directory =
        format!("{{ club(id: {}) {{ directory {{ nodes {{ player {{ id }} }} }} }} }}", club.id);
    let players =
        each(&balancer.insist(admin, &directory).await["directory"]["nodes"], "/player/id");
    let terms = r#"name: "Friday", buyIn: { cost: 100, chips: 1 }, rebuy: { cost: 100, chips: 1 }"#;
    let create = format!(
        "mutation {{ pokerTournamentCreate(input: {{ clubId: {}, {terms} }}) {{ tournament {{ id }} }} }}",
        club.id
    );
    let id = balancer.insist(admin, &create).await["tournament"]["id"].take();

    let selling = async {
        let mut actions = Vec::new();
        for step in 0..SALES {
            let (name, player) =
                (if step < 2 { "pokerBuyIn" } else { "pokerRebuy" }, &players[step % 2]);
            let field = format!(
                r#"{name}(tournamentId: {id}, idempotencyKey: "{step}", playerId: {player})"#
            );
            let sale = format!("mutation {{ {field} {{ action {{ id receiptNumber }} }} }}");
            actions.push(balancer.insist(admin, &sale).await["action"].take());
            tally(&drill.sales).await;
        }
        actions
    };
    let field = format!("pokerTournamentUpdated(tournamentId: {id}");
    let watching = balancer.follow(admin, &field, "action { id receiptNumber }", |it| {
        it["action"]["receiptNumber"] == SALES
    });
    let (mut actions, events) = tokio::join!(selling, watching);
    let mut heard = each(&json!(events), "/action");
    heard.retain(|it| !it.is_null());
    assert_eq!(heard, actions);

    actions.reverse();
    Claim {
        reader: admin.clone(),
        selection: format!(
            "pokerTournament(id: {id}) {{ prizePool actions(first: 100) {{ nodes {{ id receiptNumber }} }} }}"
        ),
        expected: json!({ "pokerTournament": { "prizePool": SALES * 100, "actions": { "nodes": actions } } }),
    }
}
