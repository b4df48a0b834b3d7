//! Imports of address book exports. The people in them are made up.

use super::*;

/// Makes a CSV file with the header `titles` and one person, who has `values` under the named
/// titles.
fn export(titles: &str, values: &[(&str, &str)]) -> String {
    assert!(values.iter().all(|(title, _)| titles.split(',').any(|it| it == *title)));
    let value = |title| values.iter().find(|it| it.0 == title).map_or("", |it| it.1);
    let cells: Vec<_> = titles.split(',').map(|title| format!("\"{}\"", value(title))).collect();
    format!("{titles}\r\n{}\r\n", cells.join(","))
}

/// The first person's name, nickname, email, phone and notes.
fn details(file: impl AsRef<[u8]>) -> [String; 5] {
    let Person { name, nickname, email, phone, notes, .. } = people(file).remove(0);
    [name, nickname, email, phone, notes]
}

#[test]
fn google_contacts_keeps_every_email_and_phone() {
    let titles = "First Name,Middle Name,Last Name,Phonetic First Name,Name Prefix,Name Suffix,\
                  Nickname,File As,Organization Name,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,\
                  E-mail 2 - Label,E-mail 2 - Value,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,\
                  Phone 2 - Value,Relation 1 - Value";
    let values = [
        ("First Name", "Ada"),
        ("Middle Name", "Jo"),
        ("Last Name", "King"),
        ("Phonetic First Name", "Ay-da"),
        ("Name Prefix", "Dr"),
        ("Name Suffix", "III"),
        ("Nickname", "Ace"),
        ("Organization Name", "Engines Ltd"),
        ("Notes", "Deals"),
        ("E-mail 1 - Label", "* Home"),
        ("E-mail 1 - Value", "ada@example.com ::: ak@example.com"),
        ("E-mail 2 - Value", "ADA@example.com ::: king@example.org"),
        ("Phone 1 - Label", "Mobile"),
        ("Phone 2 - Value", "\u{202A}+44 7700 900001\u{202C} ::: +44 7700 900002"),
    ];
    let notes = "Deals\nOther email: ak@example.com\nOther email: king@example.org\n\
                 Other phone: +44 7700 900002";
    assert_eq!(
        details(export(titles, &values)),
        ["Ada Jo King III", "Ace", "ada@example.com", "+44 7700 900001", notes]
    );
}

#[test]
fn googles_older_export_has_the_whole_name_in_one_column() {
    let titles = "Name,Given Name,Additional Name,Family Name,Yomi Name,Given Name Yomi,Name Suffix,\
                  Short Name,Maiden Name,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value";
    let values = [
        ("Name", "Ada Jo King Jr."),
        ("Given Name", "Ada"),
        ("Additional Name", "Jo"),
        ("Family Name", "King"),
        ("Name Suffix", "Jr"),
        ("Maiden Name", "Byron"),
        ("E-mail 1 - Type", "* Other"),
        ("E-mail 1 - Value", "ada@example.com"),
    ];
    assert_eq!(
        details(export(titles, &values)),
        ["Ada Jo King Jr.", "", "ada@example.com", "", ""]
    );
}

#[test]
fn outlook_gives_the_mobile_first_and_no_fax_or_assistant() {
    let titles = "Title,First Name,Middle Name,Last Name,Suffix,Assistant's Phone,Business Fax,\
                  Business Phone,Company Main Phone,Home Phone,Home Phone 2,Mobile Phone,\
                  Assistant's Name,E-mail Address,E-mail Type,E-mail Display Name,E-mail 2 Address";
    let values = [
        ("Title", "Ms."),
        ("First Name", "Ada"),
        ("Middle Name", "J."),
        ("Last Name", "King"),
        ("Suffix", "Sr."),
        ("Assistant's Phone", "555 0101"),
        ("Business Fax", "555 0102"),
        ("Business Phone", "555 0103"),
        ("Company Main Phone", "555 0104"),
        ("Home Phone 2", "555 0105"),
        ("Mobile Phone", "555 0106"),
        ("Assistant's Name", "Bo"),
        ("E-mail Type", "SMTP"),
        ("E-mail Display Name", "Ada King (ada@example.com)"),
        ("E-mail 2 Address", "ada@example.com"),
    ];
    let notes = "Other phone: 555 0105\nOther phone: 555 0103";
    assert_eq!(
        details(export(titles, &values)),
        ["Ada J. King Sr.", "", "ada@example.com", "555 0106", notes]
    );
}

#[test]
fn thunderbirds_display_name_gives_way_when_it_is_only_the_address() {
    let titles = "First Name,Last Name,Display Name,Nickname,Primary Email,Secondary Email,\
                  Screen Name,Work Phone,Home Phone,Fax Number,Pager Number,Mobile Number,Notes,";
    let values = [
        ("First Name", "Ada"),
        ("Last Name", "King"),
        ("Display Name", "ada@example.com"),
        ("Primary Email", "ada@example.com"),
        ("Secondary Email", "ak@example.com"),
        ("Work Phone", "555 0101"),
        ("Pager Number", "555 0102"),
    ];
    assert_eq!(
        details(export(titles, &values)),
        ["Ada King", "", "ada@example.com", "555 0101", "Other email: ak@example.com"]
    );
}

#[test]
fn apples_contacts_are_read_from_numbers_and_from_a_vcard() {
    let expected = ["Ada King", "Ace", "ada@example.com", "555 0101", "Deals, well;\nmostly"];
    let table = "Last name,First name,Nickname,Phone : mobile,Email : home,Note\n\
                 King,Ada,Ace,555 0101,ada@example.com,\"Deals, well;\nmostly\"";
    assert_eq!(details(table), expected);
    let card = "BEGIN:VCARD\r\nVERSION:3.0\r\nN:King;Ada;;;\r\nFN:Ada King\r\nNICKNAME:Ace\r\n\
                item1.EMAIL;type=INTERNET;type=pref:ada@exam\r\n ple.com\r\nTEL;type=FAX:555 0102\r\n\
                TEL;type=CELL:555 0101\r\nNOTE:Deals\\, well\\;\\nmostly\r\n\
                PHOTO;ENCODING=b:AAAA\r\n AA==\r\nEND:VCARD\r\n";
    assert_eq!(details(card), expected);
    assert_eq!(people(card.repeat(2))[1].line, 14);
    assert_eq!(refusal(&card[..60]), "The card that begins on line 1 is cut short.");
}

#[test]
fn androids_vcards_have_their_accents_encoded() {
    let card = "BEGIN:VCARD\nVERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:No=C3=\n\
                =ABl;=C3=89mile;;;\nTEL;CELL:555-0101\nTEL;HOME:555-0102\nEND:VCARD";
    assert_eq!(details(card), ["Émile Noël", "", "", "555-0101", "Other phone: 555-0102"]);
}

#[test]
fn what_is_no_email_or_phone_goes_in_the_notes_with_a_warning() {
    for (email, phone) in
        [("no email", "ask Bo"), ("ada.example.com", "4.47701E+11"), ("@ada", "0")]
    {
        let ada = &people(format!("Name,Email,Phone\nAda,{email},{phone}"))[0];
        let notes = format!("Email: {email}\nPhone: {phone}");
        assert_eq!([&ada.email, &ada.phone, &ada.notes], ["", "", &notes]);
        assert_eq!(
            ada.warnings,
            [
                format!("“{email}” is not an email address, so it goes in the notes."),
                format!("“{phone}” is not a phone number, so it goes in the notes.")
            ]
        );
    }
}

#[test]
fn a_cell_is_split_only_between_whole_emails_and_phones() {
    let file = "Name\tEmail\tPhone\nAda\tAda <ada@example.com>; mailto:ak@example.com\t555 0101 / 555 0102";
    let notes = "Other email: ak@example.com\nOther phone: 555 0102";
    assert_eq!(details(file), ["Ada", "", "ada@example.com", "555 0101", notes]);
    for phone in ["030/1234567", "555 0101, ext. 12"] {
        assert_eq!(details(format!("Name\tPhone\nAda\t{phone}"))[3], phone);
    }
}

#[test]
fn googles_labels_put_the_mobile_first_and_leave_out_the_fax() {
    let file = "Name,Phone 1 - Type,Phone 1 - Value,Phone 2 - Type,Phone 2 - Value,Phone 3 - Type,Phone 3 - Value\n\
                Ada,Work Fax,555 0101,Home,555 0102,Mobile,555 0103";
    assert_eq!(details(file), ["Ada", "", "", "555 0103", "Other phone: 555 0102"]);
}

#[test]
fn outlook_is_read_in_other_languages() {
    for titles in [
        "Vorname,Weitere Vornamen,Nachname,Telefon geschäftlich,Mobiltelefon",
        "Prénom,Deuxième prénom,Nom de famille,Téléphone (bureau),Tél. mobile",
        "Имя,Отчество,Фамилия,Рабочий телефон,Телефон переносной",
    ] {
        let file = format!("{titles}\nAda,Jo,King,555 0101,555 0102");
        assert_eq!(
            details(file),
            ["Ada Jo King", "", "", "555 0102", "Other phone: 555 0101"],
            "{titles}"
        );
    }
}

#[test]
fn an_address_does_not_become_a_public_name() {
    let cy =
        people("First Name,Last Name,Display Name,Primary Email\n,,cy@example.com,cy@example.com")
            .remove(0);
    assert_eq!((&*cy.name, &*cy.email, cy.warnings.len()), ("cy", "cy@example.com", 1));
}
