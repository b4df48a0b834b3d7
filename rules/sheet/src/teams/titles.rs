//! The many ways to title a team's players, brought to `player2` and `player2surname`.

const KINDS: [&str; 4] = ["player", "teammember", "member", "teammate"];
const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub fn number_players(titles: &mut [String]) {
    let is_bare = |title: &str| KINDS.contains(&title.trim_end_matches("name"));
    let is_repeated =
        |title: &str| is_bare(title) && titles.iter().filter(|it| *it == title).count() > 1;
    let repeated: Vec<usize> = (0..titles.len()).filter(|&at| is_repeated(&titles[at])).collect();
    for (number, at) in (1..).zip(repeated) {
        titles[at] = format!("player{number}");
    }
    for title in titles {
        match numbered(title) {
            Some((number, "" | "name" | "fullname" | "firstname" | "givenname")) => {
                *title = format!("player{number}");
            }
            Some((number, "lastname" | "surname" | "familyname")) => {
                *title = format!("player{number}surname");
            }
            _ => {}
        }
    }
}

/// The player whom a title is about, and the rest of it.
fn numbered(title: &str) -> Option<(usize, &str)> {
    fn word<'a>(words: &[&str], text: &'a str) -> Option<(usize, &'a str)> {
        (1..).zip(words).find_map(|(number, word)| Some((number, text.strip_prefix(word)?)))
    }
    if let Some((number, rest)) = word(&ORDINALS, title) {
        return Some((number, word(&KINDS, rest)?.1));
    }
    let rest = word(&KINDS, title)?.1.trim_start_matches('#');
    let (digits, tail) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    digits.parse().ok().map(|number| (number, tail)).or_else(|| word(&NUMBERS, rest))
}
