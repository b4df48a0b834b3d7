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
