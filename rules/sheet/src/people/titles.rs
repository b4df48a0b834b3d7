//! Recognises the column titles of address book exports, form responses and hand-made lists of
//! people.

use std::sync::LazyLock;

use regex_lite::Regex;

use self::PersonTitle::*;
use super::contact;
use crate::Field;
use crate::table::Table;
use crate::text::is_email_address;
use crate::title::{Certainty, Patterns, Title, TitledColumn, regex, simplify};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PersonTitle {
    FullName,
    Name,
    DisplayName,
    /// A title such as "Member". If the file has a clearer name column, this column holds something
    /// else, such as a number or a yes.
    VagueName,
    /// The name of whoever was signed in to fill in a form.
    RespondentName,
    First,
    Middle,
    Last,
    /// The title "Last". Unless the file also has first names, this column holds something else,
    /// such as a date.
    VagueLast,
    Suffix,
    Nickname,
    Handle,
    Email,
    OtherEmail,
    RespondentEmail,
    Phone,
    Mobile,
    HomePhone,
    OtherPhone,
    Notes,
}

static PATTERNS: LazyLock<Patterns<PersonTitle>> = LazyLock::new(|| {
    let who = "(player|member|participant|attendee|entrant|student|contact|person)";
    let main = "(primary|main|preferred|best|contact|player|member)";
    let place = "(home|personal|private|work|business|office|school|secondary|second|alternate|alternative|other|daytime|evening)";
    let email =
        r"(e?mail|courriel|correo(electrónico)?|почта) \d* (address|adresse|adres|value|id)?";
    let number = r"\d* (numbers?|num|no|\#|value)?";
    let mobile = "(mobile|cell|cellular|iphone|whatsapp)";
    let phone = "(phone|telephone|tel|tele[fp]h?oo?n[eo]?(nummer)?|téléphone|teléfono|телефон)";
    Patterns::new(&[
        (FullName, &format!(
            "{who}? (full|real|legal)+name | first(name)?(and)?(last|sur)names? | name(and)?surname | namefirst(and)?last
             | lastname,?firstname | vorundnachname | nomcomplet | nombrecompleto | imięinazwisko | фио"
        )),
        (Name, &format!(r"{who}?name\d? | name{who} | shouldwecallyou | nom | nombre | nome | naam")),
        (DisplayName, "displayname | anzeigename"),
        (VagueName, "names | (player|member|participant|attendee)s? | person"),
        (RespondentName, "respondentname"),
        (First, &format!(
            "{who}? (first|given|fore|christian)names? | (name)?first
             | vorname | prénom | voornaam | imię | jméno | имя"
        )),
        (Middle, "(middle|additional)(names?|initial) | (name)?middle | weiterevornamen | deuxièmeprénom | segundonombre | drugieimię | отчество"),
        (Last, &format!(
            "{who}? (last|sur|family)name | namelast | nachname | nomdefamille | apellidos?
             | cognome | sobrenome | achternaam | nazwisko | příjmení | фамилия"
        )),
        (VagueLast, "last"),
        (Suffix, "(name)?suffix"),
        (Nickname, "nickname | nick | alias | preferredname | spitzname"),
        (Handle, "screenname | handle | gamertag | ign | ingamename"),
        (RespondentEmail, "respondentemail"),
        (Email, &format!("{main}* e?mail 1? (address|value)?")),
        (OtherEmail, &format!(r"({main}|{place})* {email} ({main}|{place})? \d*")),
        (Phone, &format!(r"{main}* phone 1? (number|no|\#|value)? | {main}*contact(number|no|\#) | {phone}")),
        (Mobile, &format!(
            "{main}* ({mobile}{phone}? | {phone}{mobile}) {number} {mobile}? | {phone}{number}{mobile}
             | mobil(telefon)? | handy | portable | móvil | tél(éphone)?(mobile|portable) | teléfonomóvil
             | telefonkomórkowy | мобильный(телефон)? | телефон(переносной|мобильный)"
        )),
        (HomePhone, &format!("home{phone}{number} | {phone}{number}home | {phone}(privat|domicile|particular|domowy) | домашнийтелефон")),
        (OtherPhone, &format!(
            r"({main}|{place}|car)* ({phone}|{mobile}{phone}?) {number} ({main}|{place})? \d*
              | {phone}(geschäftlich|bureau|deltrabajo|służbowy)\d* | рабочийтелефон\d*"
        )),
        (Notes, "(other|additional|any)? (notes?|comments?|remarks) | notizen"),
    ])
});

/// Matches the titles to ignore: other people's details, and the columns that only describe an
/// email or a phone number.
static UNRELATED: LazyLock<Regex> = LazyLock::new(|| {
    regex("emergency|parent|guardian|spouse|assistant|manager|company|fax|phonetic|(type|label)$")
});

impl Title for PersonTitle {
    const FIELDS: &'static [Field] = &[
        Field::Name,
        Field::FirstName,
        Field::MiddleName,
        Field::LastName,
        Field::Suffix,
        Field::Nickname,
        Field::Email,
        Field::Phone,
        Field::Notes,
    ];

    fn parse(title: &str) -> Option<Self> {
        PATTERNS.find(title)
    }

    fn is_unrelated(title: &str) -> bool {
        UNRELATED.is_match(title)
    }

    fn certainty(self) -> Option<Certainty> {
        match self {
            FullName | Name | DisplayName | RespondentName | First | Last => Some(Certainty::Sure),
            VagueName => Some(Certainty::Vague),
            _ => None,
        }
    }

    fn guess(titles: &[TitledColumn<Self>], table: &Table) -> Vec<(usize, Field)> {
        let has = |any: &[Self]| titles.iter().any(|it| any.contains(&it.title));
        let is_named = has(&[FullName, Name, DisplayName]);
        let is_split = has(&[First]) && has(&[Last, VagueLast]);
        let field = |title| {
            Some(match title {
                VagueName if is_named || is_split => return None,
                RespondentName if is_named || has(&[VagueName, First, Last]) => return None,
                VagueLast if !has(&[First]) => return None,
                RespondentEmail if has(&[Email, OtherEmail]) => return None,
                FullName | Name | DisplayName | VagueName | RespondentName => Field::Name,
                First => Field::FirstName,
                Middle => Field::MiddleName,
                Last | VagueLast => Field::LastName,
                Suffix => Field::Suffix,
                Nickname | Handle => Field::Nickname,
                Email | OtherEmail | RespondentEmail => Field::Email,
                Phone | Mobile | HomePhone | OtherPhone => Field::Phone,
                Notes => Field::Notes,
            })
        };
        let fields = titles.iter().filter_map(|it| Some((it.column, field(it.title)?)));
        let mut fields: Vec<_> = fields.collect();
        for (column, example) in table.examples() {
            let is_free = |field| {
                titles.iter().all(|it| it.column != column) && fields.iter().all(|it| it.1 != field)
            };
            let field = guess_from_example(&simplify(table.header.get(column), &[]), example);
            fields.extend(field.filter(|&field| is_free(field)).map(|field| (column, field)));
        }
        fields
    }
}

/// Guesses an email or phone column from its first value. This handles titles that no pattern could
/// list, such as "Where can we reach you?".
fn guess_from_example(title: &str, example: &str) -> Option<Field> {
    let asks_for_phone = ["phone", "tel", "mobil", "cell", "whatsapp", "reach", "call"];
    if UNRELATED.is_match(title) {
        None
    } else if is_email_address(example) {
        Some(Field::Email)
    } else {
        let is_number = contact::digits(example) >= contact::MIN_PHONE_DIGITS;
        (is_number && asks_for_phone.iter().any(|word| title.contains(word)))
            .then_some(Field::Phone)
    }
}
