//! The words for a change to a poker tournament's terms, as its log shows them.

use podium_desk::{Charge, Config, Deadline, Offer, PointsFormula};
use podium_service::desk::{Header, format_money, format_time};

/// Describes each term that differs between `old` and `new`, as it is in `new`.
pub(super) fn changed_terms(header: &Header, old: &Config, new: &Config) -> Vec<String> {
    let pairs = describe(header, old).into_iter().zip(describe(header, new));
    let mut changes: Vec<_> = pairs.filter(|(old, new)| old != new).map(|(_, new)| new).collect();
    changes.extend((old.structure != new.structure).then(|| "new levels".into()));
    changes
}

fn describe(header: &Header, terms: &Config) -> Vec<String> {
    let money = |amount| format_money(amount, &header.currency, header.currency_decimals);
    let charge = |Charge { cost, rake, chips }| {
        format!("{} ({} rake) for {} chips", money(cost), money(rake), chips.0)
    };
    let until = |deadline| match deadline {
        Deadline::Level(level) => format!("until the end of level {level}"),
        Deadline::Time(time) => format!("until {}", format_time(&header.time_zone, time)),
    };
    let offer = |name: &str, offer: Option<Offer>| {
        let Some(Offer { charge: price, limit, window }) = offer else {
            return format!("no {name}");
        };
        let parts = [
            Some(format!("{name} at {}", charge(price))),
            limit.map(|limit| format!("at most {limit} each")),
            window.map(|it| format!("from level {}", it.from_level.unwrap_or(1))),
            window.and_then(|it| it.until).map(until),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    };
    let shares = terms.payout_shares.as_ref().map(|shares| {
        let percentages = shares.iter().map(|&share| format!("{}%", f64::from(share) / 100.0));
        percentages.collect::<Vec<_>>().join(" ")
    });
    let points = match terms.points {
        PointsFormula::Linear => "for each player outlasted",
        PointsFormula::SquareRoot => "by square root",
        PointsFormula::TopTen => "for the top ten",
    };
    vec![
        format!("buy-in {}", charge(terms.buy_in)),
        format!(
            "{} bounty {}",
            if terms.progressive { "progressive" } else { "flat" },
            money(terms.bounty)
        ),
        offer("rebuys", terms.rebuy),
        offer("add-ons", terms.add_on),
        offer("re-entries", terms.reentry),
        format!(
            "registration {}",
            terms.late_registration.map_or("until staff close it".into(), until)
        ),
        terms
            .max_players
            .map_or("any number of players".into(), |it| format!("at most {it} players")),
        format!("{} seats a table", terms.seats_per_table),
        format!("tables to start with: {}", terms.starting_tables),
        format!("guarantee {}", money(terms.guarantee)),
        format!("payouts {}", shares.unwrap_or_else(|| "by the default table".into())),
        format!("prizes rounded to {}", money(terms.payout_unit)),
        format!("league points {points}"),
    ]
}
