//! Claiming a directory entry, and merging entries.

use chrono::TimeDelta;

use super::cup_between;
use crate::harness::*;

async fn redeeming(club: &Club, name: &str) -> String {
    let create = format!(
        "mutation {{ directoryClaimLinkCreate(entryId: {}) {{ code }} }}",
        club.entry(name).await["id"]
    );
    format!("directoryClaimRedeem(code: {})", club.admin.ask(&create, json!({})).await["code"])
}

async fn merging(club: &Club, keep: &str, duplicate: &str) -> String {
    format!(
        "directoryMerge(keepId: {}, duplicateId: {})",
        club.entry(keep).await["id"],
        club.entry(duplicate).await["id"]
    )
}

#[tokio::test(flavor = "multi_thread")]
async fn a_claim_link_works_once_and_for_a_week_and_brings_the_results_along() {
    let app = TestApp::start().await;
    let (club, ada, bo) =
        (app.club(&["Ada", "Bo"]).await, app.guest("Ada L.").await, app.guest("Bo").await);
    let cup = cup_between(&club, &["Ada", "Bo"]).await.started().await;
    cup.play_out().await;

    let (replaced, expired) = (redeeming(&club, "Ada").await, redeeming(&club, "Ada").await);
    assert_eq!(ada.attempt(&replaced).await, "NOT_FOUND");
    app.advance(TimeDelta::days(7));
    assert_eq!(ada.attempt(&expired).await, "NOT_FOUND");
    let good = redeeming(&club, "Ada").await;
    assert_eq!([ada.attempt(&good).await, bo.attempt(&good).await], ["OK", "NOT_FOUND"]);
    assert_eq!(ada.attempt(&redeeming(&club, "Bo").await).await, "CONFLICT");

    assert_eq!(
        cup.read("champion { players { id name } }").await["champion"]["players"],
        json!([{ "id": ada.id, "name": "Ada L." }])
    );
    let entry = club.entry("Ada").await;
    assert_eq!([&entry["player"]["id"], &entry["name"]], [&ada.id, &json!("Ada")]);
    assert_eq!(ada.read(&format!("node(id: {}) {{ id }}", entry["id"])).await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_keeps_the_name_fills_the_blanks_moves_the_results_and_logs_both_records() {
    let app = TestApp::start().await;
    let club = app.club(&["Bo"]).await;
    club.import(&club.admin, "name,phone,notes\nAda King,111,\nA. Lovelace,222,Owes 20").await;
    let cup = cup_between(&club, &["Lovelace", "Bo"]).await;
    let merge = merging(&club, "King", "Lovelace").await;
    assert_eq!(club.recruit("STAFF").await.attempt(&merge).await, "FORBIDDEN");
    app.advance(TimeDelta::seconds(1));
    club.admin.run(&merge).await;

    let kept = club.entry("King").await;
    assert_eq!(
        [&kept["name"], &kept["phone"], &kept["notes"]],
        ["Ada King", "111", "Owes 20\nOther phone: 222"]
    );
    assert_eq!(club.entry("Lovelace").await, Value::Null);
    assert_eq!(
        cup.read("teams { players { id } }").await["teams"][0]["players"][0],
        kept["player"]
    );
    assert_eq!(
        club.read("auditLog(first: 1) { nodes { kind before { name phone } } }").await["auditLog"]
            ["nodes"][0],
        json!({ "kind": "MERGED", "before": [{ "name": "Ada King", "phone": "111" }, { "name": "A. Lovelace", "phone": "222" }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_keeps_in_the_notes_whatever_differs() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let file = "name,nickname,email,phone,notes\n\
                King,Ace,ada@example.com,111,Deals\n\
                Lovelace,Countess,al@example.com,222,Owes 20\n\
                Byron,ace,ADA@example.com,111,\n";
    club.import(&club.admin, file).await;
    for duplicate in ["Lovelace", "Byron"] {
        club.admin.run(&merging(&club, "King", duplicate).await).await;
    }
    let kept = club.entry("King").await;
    let notes =
        "Deals\nOwes 20\nOther nickname: Countess\nOther email: al@example.com\nOther phone: 222";
    assert_eq!(
        ["nickname", "email", "phone", "notes"].map(|field| &kept[field]),
        ["Ace", "ada@example.com", "111", notes]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_is_refused_rather_than_cut_the_notes_short() {
    let app = TestApp::start().await;
    let club = app.club(&[]).await;
    let [first, second] = ["a", "b"].map(|letter| letter.repeat(5000));
    club.import(&club.admin, format!("name,notes\nAda,{first}\nBo,{second}")).await;
    assert_eq!(club.admin.attempt(&merging(&club, "Ada", "Bo").await).await, "CONFLICT");
    assert_eq!(club.entry("Bo").await["notes"], second);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_merge_is_refused_for_rivals_an_account_or_another_clubs_entry() {
    let app = TestApp::start().await;
    let (club, other) = (app.club(&["Ada", "Bo", "Cy"]).await, app.club(&["Di"]).await);
    cup_between(&club, &["Ada", "Bo"]).await;
    app.guest("Cy").await.run(&redeeming(&club, "Cy").await).await;
    let foreign = format!(
        "directoryMerge(keepId: {}, duplicateId: {})",
        club.entry("Ada").await["id"],
        other.entry("Di").await["id"]
    );
    for (field, code) in [
        (merging(&club, "Ada", "Bo").await, "CONFLICT"),
        (merging(&club, "Ada", "Cy").await, "CONFLICT"),
        (merging(&club, "Ada", "Ada").await, "INVALID_INPUT"),
        (foreign, "NOT_FOUND"),
    ] {
        assert_eq!(club.admin.attempt(&field).await, code);
    }
    assert_eq!(club.names("").await.len(), 3);
    assert_eq!(club.admin.attempt(&merging(&club, "Cy", "Ada").await).await, "OK");
}
