//! Made-up recaps, from the usual to the awkward. The tests draw them too.

use podium_render::card::{Block, Card};

pub const FORTY: &str = "The Knights Who Say Ni and Other Friends";

pub fn all() -> Vec<(&'static str, Card)> {
    vec![
        ("champion", champion()),
        ("overall", overall()),
        ("first-round", first_round()),
        ("debut", debut()),
        ("forty", forty()),
        ("forty-matches", forty_matches()),
        ("forty-player", forty_player()),
        ("poker", poker()),
        ("poker-player", poker_player()),
        (
            "long",
            long(
                "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff of the Thursday Night \
                 Irregulars and Their Friends",
            ),
        ),
        ("unbroken", long(&"W".repeat(100))),
        ("scripts", scripts()),
        ("empty", card("Spring Cup", "", "", "")),
    ]
}

/// Each line of `blocks` is `key | label | value`, with `| sublabel` if it has one. A block
/// with a number starts `key=number`.
pub fn card(title: &str, player: &str, team: &str, blocks: &str) -> Card {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let block = |line: &str| {
        let mut parts = line.split('|').map(|part| part.trim().to_owned());
        let [key, label, value] = [(); 3].map(|()| parts.next().unwrap_or_default());
        let (key, number) = key.split_once('=').unwrap_or((&key, ""));
        let key = key.to_owned();
        let number = number.parse().ok();
        Block { key, label, value, sublabel: parts.next(), number, ..Block::default() }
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
    let blocks = "placement=1 | Finish | Champion | Place 1 of 16
        record=100 | Record | 5–0 | 100% won
        scored=50 | Total cups scored | 50
        conceded=31 | Total cups conceded | 31
        biggest_blowout=7 | Biggest win | +7 | Night Owls 10–3 Badgers, Quarter-Final
        win_streak=5 | Longest win streak | 5
        nemesis=2 | Nemesis | Foxes | Difference in cups: +2
        partner=100 | Partner | Bo Lindqvist | 5–0 together
        badge | Badge earned | Hat-trick | Win 3 matches in a row
        badge | Badge earned | Flawless | Win a tournament without a loss";
    Card { place: Some([1, 16]), ..card("Spring Cup 2030", "Ada Okafor", "Night Owls", blocks) }
}

pub fn overall() -> Card {
    let blocks = "champion=1 | Champion | Night Owls
        runner_up=2 | Runner-up | Foxes
        third_place=3 | Third place | Badgers
        third_place=3 | Third place | Otters
        biggest_upset=11 | Biggest upset | Seed 14 beat seed 3 | Otters 10–9 Herons, Round 1
        closest=1 | Closest match | Won by 1 | Otters 10–9 Herons, Round 1
        total_score=512 | Total cups | 512
        total_matches=30 | Matches played | 30
        overtime_matches=0 | Overtime matches | 0 | 0 overtime periods
        mvp=100 | MVP | Ada Okafor, Bo Lindqvist | Night Owls, 100% won
        most_reacted=12 | Most reacted | 🔥 | 12 reactions to Owls 10–8 Foxes, Final
        team_count=16 | Teams | 16";
    card("Spring Cup 2030", "", "", blocks)
}

pub fn first_round() -> Card {
    let blocks = "placement | Finish | Losers Round 1 | Place 13 of 16
        record=0 | Record | 0–2 | 0% won
        scored=13 | Total cups scored | 13
        conceded=20 | Total cups conceded | 20
        win_streak=0 | Longest win streak | 0
        nemesis=-3 | Nemesis | Herons | Difference in cups: −3";
    Card { place: Some([13, 16]), ..card("Spring Cup 2030", "Cy Marsh", "Sitting Ducks", blocks) }
}

pub fn debut() -> Card {
    let blocks = "placement | Finish | Round 1 | Place 9 of 16
        record=0 | Record | 0–1 | 0% won
        scored=0 | Total points scored | 0
        conceded=2 | Total points conceded | 2
        nemesis=-2 | Nemesis | Herons | Difference in points: −2
        partner=0 | Partner | Dee Novak | 0–1 together
        badge | Badge earned | Debut | Play in a tournament";
    Card { place: Some([9, 16]), ..card("Spring Cup 2030", "Cy Marsh", "Sitting Ducks", blocks) }
}

/// An overall recap whose champion is a team of one, named after a player with a name of forty
/// characters.
pub fn forty() -> Card {
    let blocks = format!(
        "champion=1 | Champion | {FORTY}
        runner_up=2 | Runner-up | Foxes
        third_place=3 | Third place | Badgers
        third_place=3 | Third place | Otters
        highest_scoring=19 | Most points in a match | 19 | {FORTY} 10–9 Foxes, Final
        total_score=51 | Total points | 51
        mvp=100 | MVP | {FORTY} | {FORTY}, 100% won"
    );
    let mut card = card("Spring Cup 2030", "", "", &blocks);
    card.blocks[6].team = Some(FORTY.to_owned());
    card
}

pub fn forty_matches() -> Card {
    let blocks = format!(
        "champion=1 | Champion | {FORTY}
        highest_scoring=19 | Most points in a match | 19 | {FORTY} 10–9 {FORTY}, Semi-Final
        mvp=100 | MVP | {FORTY}, {FORTY} | {FORTY}, 100% won
        most_reacted=12 | Most reacted | 🔥 | 12 reactions to {FORTY} 10–8 {FORTY}, Final"
    );
    card(FORTY, "", "", &blocks)
}

pub fn forty_player() -> Card {
    let blocks = format!(
        "placement | Finish | Quarter-Final | Place 5 of 16
        record=33.3 | Record | 1–2 | 33% won
        conceded=27 | Total points conceded | 27
        nemesis=-3 | Nemesis | {FORTY} | Difference in points: −3
        most_reacted=3 | Most reacted | 😱 | 3 reactions to {FORTY} 10–8 Foxes, Round 1"
    );
    Card { place: Some([5, 16]), ..card("Spring Cup 2030", FORTY, "Foxes", &blocks) }
}

pub fn poker() -> Card {
    let blocks = "champion=1 | First place | Ada Okafor | Won 1,250 EUR
        champion=1 | First place | Bo Lindqvist | Won 1,250 EUR
        third_place=3 | Third place | Cy Marsh | Won 700 EUR
        prize_pool=450000 | Prize pool | 4,500 EUR | 5 places paid
        entries=42 | Entries | 42 | 36 players, 6 re-entries
        duration=15120 | Duration | 4 h 12 min
        most_knockouts=7 | Most knockouts | Dee Novak | 7 knockouts
        biggest_bounty=18000 | Biggest bounty | 180 EUR | Ada, for knocking out Bo
        bubble=6 | On the bubble | Eli Stone | 6th, one place from the money";
    card("Friday Deepstack", "", "", blocks)
}

pub fn poker_player() -> Card {
    let blocks = "placement=6 | Finish | 6th place | Place 6 of 36
        time_played=11100 | Time played | 3 h 5 min
        knockouts=0 | Knockouts | 0
        hand | The hand | A♠ A♥ cracked | Dee wins 84,000 with a flush";
    Card { place: Some([6, 36]), ..card("Friday Deepstack", "Eli Stone", "", blocks) }
}

/// A card that has `name` in every field that can hold a name.
pub fn long(name: &str) -> Card {
    let roster = [name; 16].join(", ");
    let blocks = format!(
        "placement=2 | Finish | Runner-up | Place 2 of 4096
        record=92 | Record | 11–1 | 92% won
        biggest_blowout=7 | Biggest win | +7 | {name} 10–3 {name}, Final
        mvp=100 | MVP | {roster} | {name}, 100% won
        nemesis=-3 | Nemesis | {name} | Difference in cups: −3
        partner=92 | Partner | {name} | 11–1 together
        unheard_of | {name} | {name}"
    );
    Card { place: Some([2, 4096]), ..card(name, name, name, &blocks) }
}

pub fn scripts() -> Card {
    let blocks = "champion=1 | Champion | Зоряні Сови 🇺🇦
        runner_up=2 | Runner-up | Νίκος & Nguyễn <3
        third_place=3 | Third place | שלום (עולם) 7!
        mvp=100 | MVP | 👩🏽‍🚀 👨‍👩‍👧‍👦 🏳️‍🌈 1️⃣ ❤️ 👍🏿 🏴󠁧󠁢󠁳󠁣󠁴󠁿 | Zoë \"Łukasz\" O'Brien
        closest=1 | Closest match | Won by 1 | نادي النجوم 10–9 王伟, Final";
    card("Coupe d'été 🏆 Кубок", "", "", blocks)
}
