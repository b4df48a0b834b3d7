use podium_season::{Entry, Points, Record, Row, Scoring, Terms, table};

/// A tournament that the players, who are letters, finished in the order given.
fn night(order: &str) -> Record<char> {
    let entry = |(place, player)| Entry { place: Some(place), ..Entry::new(player) };
    let entries = (1..).zip(order.chars()).map(entry).collect();
    Record { entrants: order.len() as u32, entries, ..Record::default() }
}

fn rows(nights: &[(&str, f64)], terms: Terms, adjustments: &[(char, i64)]) -> Vec<Row<char>> {
    let records = Vec::from_iter(nights.iter().map(|it| night(it.0)));
    let weighted = Vec::from_iter(records.iter().zip(nights.iter().map(|it| it.1)));
    let scoring = Scoring::ByPlace([1000, 600, 300].map(Points).into());
    let adjustments = adjustments.iter().map(|&(player, points)| (player, Points(points)));
    table(&weighted, terms, adjustments, scoring.scorer().expect("a list of points"))
}

fn summary(rows: &[Row<char>]) -> String {
    let each = rows.iter().map(|row| format!("{}.{} {}", row.rank, row.player, row.points));
    Vec::from_iter(each).join(", ")
}

#[test]
fn equal_points_share_a_rank_and_a_weight_multiplies_the_points() {
    let rows = rows(&[("ABCD", 1.0), ("BAC", 1.0), ("C", 0.255)], Terms::default(), &[]);
    assert_eq!(summary(&rows), "1.A 16, 1.B 16, 3.C 8.55, 4.D 0");
}

#[test]
fn the_best_results_count_but_every_one_earns_the_points_for_attending() {
    let terms = Terms { best_results: Some(2), attendance: Points(50), ..Terms::default() };
    let rows = rows(&[("BA", 1.0), ("BA", 1.0), ("BCA", 4.0)], terms, &[]);
    assert_eq!(summary(&rows), "1.B 51.5, 2.C 24.5, 3.A 19.5");
    assert_eq!(
        Vec::from_iter(rows[2].finishes.iter().map(|it| it.is_counted)),
        [true, false, true]
    );
}

#[test]
fn players_who_have_not_qualified_come_last_whatever_their_points() {
    let terms = Terms { min_events: 2, ..Terms::default() };
    let rows = rows(&[("ABC", 1.0), ("BDC", 1.0)], terms, &[('E', 9900), ('B', -150), ('B', 25)]);
    assert_eq!(summary(&rows), "1.B 14.75, 2.C 6, 3.E 99, 4.A 10, 5.D 6");
    assert_eq!(rows.iter().filter(|row| row.is_qualified).count(), 2);
}

#[test]
fn a_tournament_that_is_not_complete_gives_nothing() {
    let running = Record { entrants: 1, entries: vec![Entry::new('A')], ..Record::default() };
    assert_eq!(table(&[(&running, 1.0)], Terms::default(), [], |_, _| Points(1)), []);
}
