use super::*;

#[test]
fn columns_are_known_in_any_case_and_order_among_others() {
    let ada = &people("Player #,Comments,MOBILE,E-mail,Nick,full_name\n1,a,b,c,d,Ada")[0];
    let fields = [&ada.notes, &ada.phone, &ada.email, &ada.nickname, &ada.name];
    assert_eq!(fields, ["a", "b", "c", "d", "Ada"]);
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
