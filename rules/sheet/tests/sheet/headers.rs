use super::*;

#[test]
fn columns_are_known_in_any_case_and_order_among_others() {
    let ada =
        &people("Player #,Comments,MOBILE,E-mail,Nick,full_name\n1,a,0611,c@example.com,d,Ada")[0];
    let fields = [&ada.notes, &ada.phone, &ada.email, &ada.nickname, &ada.name];
    assert_eq!(fields, ["a", "0611", "c@example.com", "d", "Ada"]);
}

#[test]
fn first_and_last_names_are_joined() {
    assert_eq!(names("Last name,First name\nLovelace,Ada\n,Bo"), ["Ada Lovelace", "Bo"]);
}

#[test]
fn a_name_gains_the_surname_beside_it_unless_it_has_it_already() {
    assert_eq!(names("Name,Surname\nLeena,Lee\nBo Lee,Lee"), ["Leena Lee", "Bo Lee"]);
}

#[test]
fn a_title_is_not_taken_for_the_header() {
    for title in ["Members, spring", "Player", "sep=;", "Club;;"] {
        assert_eq!(names(format!("{title}\nname;email\nAda;")), ["Ada"]);
    }
}

#[test]
fn a_repeated_header_is_not_a_person() {
    assert_eq!(names("name,email\nAda\nname,email\nBo"), ["Ada", "Bo"]);
}

#[test]
fn a_vague_title_gives_way_to_clear_ones() {
    for file in [
        "First name,Last name,Member\nAda,Lovelace,yes",
        "Player,First,Last\n1,Ada,Lovelace",
        "Name,Last\nAda Lovelace,2024-03-01",
        "Member,Paid\nAda Lovelace,yes",
    ] {
        assert_eq!(names(file), ["Ada Lovelace"], "{file}");
    }
}

#[test]
fn a_row_of_data_is_not_taken_for_the_header() {
    for name in ["Name", "Player"] {
        let file =
            format!("{name},Status,Reach by\nAda,Guest,Phone\nBo,Member,Phone\nCy,Guest,Mail");
        assert_eq!(names(file), ["Ada", "Bo", "Cy"]);
    }
}

#[test]
fn a_title_that_is_a_columns_name_is_passed_over() {
    for file in
        ["Names\n\nName,Table\nAda,1", "Names\n\nName\nAda", "Name,Riverside\nName,Email\nAda,"]
    {
        assert_eq!(names(file), ["Ada"], "{file}");
    }
}

#[test]
fn a_placeholder_is_no_value_and_a_wrapped_cell_is_one_line() {
    let ada = &people("Name,E-mail 1 - Value,Phone,Mobile\n\"Ada\nKing\",N/A,-,\"0611\n0622\"")[0];
    assert_eq!([&ada.name, &ada.email, &ada.phone], ["Ada King", "", "0611 0622"]);
}

#[test]
fn a_forms_questions_are_titles() {
    for titles in [
        "Your name,Your email,Your phone number",
        "What's your full name?,What is your e-mail address? We won't share it.,Best contact number",
        "1. Name (first and last),2. Email (required),3. Mobile (with country code)",
        "Please enter your name:,Username,Where can we call you on the day?",
        "\"Name\nAs on your ID\",Email Address *,WhatsApp number",
        "What should we call you?,Email 1,Mobil-Tel.-Nr.",
        "Your name - first and last,Email,Phone",
        "Name of participant,Personal email,Cell #",
        "Imię i nazwisko,E-mail,Telefon",
    ] {
        let file =
            format!("Timestamp,{titles}\n2026-03-14 18:02,Ada King,ada@example.com,07700 900001");
        let ada = &people(file)[0];
        let fields = [&ada.name, &ada.email, &ada.phone, &ada.notes];
        assert_eq!(fields, ["Ada King", "ada@example.com", "07700 900001", ""], "{titles}");
    }
}

#[test]
fn other_peoples_details_are_not_the_persons() {
    let file = "Name (guardian),Emergency contact name,Emergency phone,Parent's email,Name\n\
                Bo King,Cy King,07700 900001,bo@example.com,Ada King";
    assert_eq!(people(file), [Person { line: 2, name: "Ada King".into(), ..Person::default() }]);
}

#[test]
fn in_microsoft_forms_the_answers_beat_whoever_was_signed_in() {
    let start = "ID,Start time,Completion time,Email,Name,Last modified time";
    for (questions, row) in [
        (",Name2,Email2", "anonymous,,,Ada King,ada@example.com"),
        (
            ",First name,Last name,Your email",
            "olive@example.com,Olive Ash,,Ada,King,ada@example.com",
        ),
        (",Shirt size", "ada@example.com,Ada King,,M"),
    ] {
        let ada = &people(format!("{start}{questions}\n1,18:00,18:02,{row}"))[0];
        assert_eq!([&ada.name, &ada.email, &ada.notes], ["Ada King", "ada@example.com", ""]);
    }
}

#[test]
fn names_are_found_under_other_languages_titles() {
    for titles in ["Vorname;Name", "Prénom;Nom", "Nombre;Apellidos", "Imię;Nazwisko", "Имя;Фамилия"]
    {
        assert_eq!(names(format!("{titles}\nAda;King")), ["Ada King"], "{titles}");
    }
}
