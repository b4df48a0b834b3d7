//! Made-up recaps, from the usual to the awkward. The tests draw them too.

use podium_render::card::{Block, Card};

pub fn all() -> Vec<(&'static str, Card)> {
    vec![
        ("champion", champion()),
        ("overall", overall()),
        ("first-round", first_round()),
        ("poker", poker()),
        ("poker-player", poker_player()),
        (
            "long",
            long(
                "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of the Thursday Night Irregulars and Their Friends",
            ),
        ),
        ("unbroken", long(&"W".repeat(100))),
        ("scripts", scripts()),
        ("empty", card("Spring Cup", "", "", "")),
    ]
}

/// Each line of `blocks` is `key | label | value`, with `| sublabel` if it has one.
pub fn card(title: &str, player: &str, team: &str, blocks: &str) -> Card {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let block = |line: &str| {
        let mut parts = line.split('|').map(|part| part.trim().to_owned());
        let [key, label, value] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Block { key, label, value, sublabel: parts.next(), ..Block::default() }
    };
    Card {
        title: title.to_owned(),
        date: given("6 April 2030"),
        player: given(player),
        team: given(team),
        place: None,
        blocks: blocks.lines().map(block).collect(),
    }
}

pub fn champion() -> Card {
    let blocks = "placement | Finish | Champion | Place 1 of 16
        record | Record | 5–0 | 100% won
        scored | Total cups scored | 50
        conceded | Total cups conceded | 31
        biggest_blowout | Biggest win | +7 | Night Owls 10–3 Badgers, Quarter-Final
        win_streak | Longest win streak | 5
        nemesis | Nemesis | Foxes | Difference in cups: +2
        partner | Partner | Bo Lindqvist | 5–0 together
        badge | Badge earned | Hat-trick | Win 3 matches in a row
        badge | Badge earned | Flawless | Win a tournament without a loss";
    card("Spring Cup 2030", "Ada Okafor", "Night Owls", blocks)
}

pub fn overall() -> Card {
    let blocks = "champion | Champion | Night Owls
        runner_up | Runner-up | Foxes
        third_place | Third place | Badgers
        biggest_upset | Biggest upset | Seed 14 beat seed 3 | Otters 10–9 Herons, Round 1
        closest | Closest match | Won by 1 | Otters 10–9 Herons, Round 1
        total_score | Total cups | 512
        total_matches | Matches played | 30
        overtime_matches | Overtime matches | 0 | 0 overtime periods
        mvp | MVP | Ada Okafor, Bo Lindqvist | Night Owls, 100% won
        most_reacted | Most reacted | 🔥 | 12 reactions to Owls 10–8 Foxes, Final
        team_count | Teams | 16";
    card("Spring Cup 2030", "", "", blocks)
}

pub fn first_round() -> Card {
    let blocks = "placement | Finish | Losers Round 1 | Place 13 of 16
        record | Record | 0–2 | 0% won
        scored | Total cups scored | 13
        conceded | Total cups conceded | 20
        win_streak | Longest win streak | 0
        nemesis | Nemesis | Herons | Difference in cups: −3";
    card("Spring Cup 2030", "Cy Marsh", "Sitting Ducks", blocks)
}

pub fn poker() -> Card {
    let blocks = "champion | Champion | Ada Okafor | Won 1,250 EUR
        champion | Champion | Bo Lindqvist | Won 1,250 EUR
        third_place | Third place | Cy Marsh | Won 700 EUR
        prize_pool | Prize pool | 4,500 EUR | 5 places paid
        entries | Entries | 42 | 36 players, 6 re-entries
        duration | Duration | 4 h 12 min
        most_knockouts | Most knockouts | Dee Novak | 7 knockouts
        biggest_bounty | Biggest bounty | 180 EUR | Ada, for knocking out Bo
        bubble | On the bubble | Eli Stone | 6th, one place from the money";
    card("Friday Deepstack", "", "", blocks)
}

pub fn poker_player() -> Card {
    let blocks = "placement | Finish | 6th place | Place 6 of 36
        time_played | Time played | 3 h 5 min
        knockouts | Knockouts | 0
        hand | The hand | A♠ A♥ cracked | Dee wins 84,000 with a flush";
    card("Friday Deepstack", "Eli Stone", "", blocks)
}

/// With the name wherever a name can be.
pub fn long(name: &str) -> Card {
    let roster = [name; 16].join(", ");
    let blocks = format!(
        "placement | Finish | Runner-up | Place 2 of 4096
        record | Record | 11–1 | 92% won
        biggest_blowout | Biggest win | +7 | {name} 10–3 {name}, Final
        mvp | MVP | {roster} | {name}, 100% won
        nemesis | Nemesis | {name} | Difference in cups: −3
        partner | Partner | {name} | 11–1 together
        unheard_of | {name} | {name}"
    );
    card(name, name, name, &blocks)
}

pub fn scripts() -> Card {
    let blocks = "champion | Champion | Зоряні Сови 🇺🇦
        runner_up | Runner-up | Νίκος & Nguyễn <3
        third_place | Third place | שלום (עולם) 7!
        mvp | MVP | 👩🏽‍🚀 👨‍👩‍👧‍👦 🏳️‍🌈 1️⃣ ❤️ 👍🏿 🏴󠁧󠁢󠁳󠁣󠁴󠁿 | Zoë \"Łukasz\" O'Brien
        closest | Closest match | Won by 1 | نادي النجوم 10–9 王伟, Final";
    card("Coupe d'été 🏆 Кубок", "", "", blocks)
}
