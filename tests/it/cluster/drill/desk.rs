use super::{Drill, ExpectedRead, count_write};
use crate::harness::*;

const SALES: usize = 30;

/// Runs one poker tournament's sales: two buy-ins, followed by rebuys.
pub async fn sell(drill: &Drill, club: &Club) -> ExpectedRead {
    let (balancer, admin) = (&drill.balancer, &club.admin);
    let directory =
        format!("{{ club(id: {}) {{ directory {{ nodes {{ player {{ id }} }} }} }} }}", club.id);
    let players = each(
        &balancer.send_idempotent(admin, &directory).await["directory"]["nodes"],
        "/player/id",
    );
    let terms = r#"name: "Friday", buyIn: { cost: 100, chips: 1 }, rebuy: { cost: 100, chips: 1 }"#;
    let create = format!(
        "mutation {{ pokerTournamentCreate(input: {{ clubId: {}, {terms} }}) {{ tournament {{ id }} }} }}",
        club.id
    );
    let id = balancer.send_idempotent(admin, &create).await["tournament"]["id"].take();

    let selling = async {
        let mut actions = Vec::new();
        for step in 0..SALES {
            let (name, player) =
                (if step < 2 { "pokerBuyIn" } else { "pokerRebuy" }, &players[step % 2]);
            let field = format!(
                r#"{name}(tournamentId: {id}, idempotencyKey: "{step}", playerId: {player})"#
            );
            let sale = format!("mutation {{ {field} {{ action {{ id receiptNumber }} }} }}");
            actions.push(balancer.send_idempotent(admin, &sale).await["action"].take());
            count_write(&drill.sales).await;
        }
        actions
    };
    let field = format!("pokerTournamentUpdated(tournamentId: {id}");
    let watching = balancer.collect_events(admin, &field, "action { id receiptNumber }", |it| {
        it["action"]["receiptNumber"] == SALES
    });
    let (mut actions, events) = tokio::join!(selling, watching);
    let mut heard = each(&json!(events), "/action");
    heard.retain(|it| !it.is_null());
    assert_eq!(heard, actions);

    actions.reverse();
    ExpectedRead {
        reader: admin.clone(),
        selection: format!(
            "pokerTournament(id: {id}) {{ prizePool actions(first: 100) {{ nodes {{ id receiptNumber }} }} }}"
        ),
        expected: json!({ "pokerTournament": { "prizePool": SALES * 100, "actions": { "nodes": actions } } }),
    }
}
