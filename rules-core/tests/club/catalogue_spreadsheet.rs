use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::Uses;
use rules_core::spreadsheets::{CATALOGUE_TEMPLATE, Change, read_catalogue, write_catalogue};

use crate::{messages, starter};

fn imported(text: &str, into: &Catalogue) -> Catalogue {
    into.with(&read_catalogue(text, into).unwrap().changes())
}

#[test]
fn the_starter_catalogue_comes_back_unchanged() {
    let spreadsheet = write_catalogue(&starter());
    assert_eq!(imported(&spreadsheet, &Catalogue::default()), starter());
    assert_eq!(
        read_catalogue(&spreadsheet, &starter()).unwrap().changes(),
        []
    );
}

#[test]
fn the_template_stands_alone_and_imports_once() {
    let catalogue = imported(CATALOGUE_TEMPLATE, &Catalogue::default());
    let lash = catalogue.skill(&"briar-lash".into()).unwrap();
    assert_eq!(lash.needs, [["herb-lore".into(), "thorn-pact".into()]]);
    assert_eq!(lash.time[0].interactives, 2);
    assert_eq!(catalogue.monsters[0].physique.armour, 1);
    let again = read_catalogue(CATALOGUE_TEMPLATE, &catalogue).unwrap();
    assert_eq!(again.changes(), []);
}

#[test]
fn a_plain_list_makes_its_trees_and_may_name_later_rows() {
    let spreadsheet = "Name,Tree,Prerequisites,Ability\nLunge,Swords,\"Stance or Grip, Guard\",3 per day\n\
        Stance,swords,,\nGrip,,,\nGuard,Shields,,";
    let catalogue = imported(spreadsheet, &Catalogue::default());
    let lunge = catalogue.skill(&"lunge".into()).unwrap();
    let needs = [vec!["stance".into(), "grip".into()], vec!["guard".into()]];
    assert_eq!(lunge.needs, needs);
    assert_eq!(lunge.grants.ability.clone().unwrap().uses, Uses::Day(3));
    let trees: Vec<_> = catalogue.trees.iter().map(|tree| &tree.name).collect();
    assert_eq!(trees, ["Swords", "Shields"]);
}

#[test]
fn an_id_renames_and_missing_columns_are_kept() {
    let import = read_catalogue("Id,Name\nhardy,Tough", &starter()).unwrap();
    assert_eq!(import.items[0].0, Change::Changed);
    let after = starter().with(&import.changes());
    let renamed = after.skill(&"hardy".into()).unwrap();
    assert_eq!((&*renamed.name, renamed.grants.body), ("Tough", 1));
}

#[test]
fn a_copied_row_does_not_overwrite_the_one_whose_id_it_kept() {
    let found = messages(read_catalogue(
        "Id,Name\nhardy,Hardy\nhardy,Tough",
        &starter(),
    ));
    assert!(found[0].starts_with("Row 3, column Id: Row 2 has the same"));
}

#[test]
fn replacing_retires_what_the_spreadsheet_neither_lists_nor_uses() {
    let import = read_catalogue("Name\nHardy", &starter()).unwrap();
    let after = starter().with(&import.retiring_the_rest(&starter()));
    let mut left = after.definitions();
    left.retain(|item| !item.is_retired());
    assert_eq!(
        left.iter().map(|it| it.id()).collect::<Vec<_>>(),
        ["mortal", "hardy"]
    );
}

#[test]
fn bad_cells_are_placed_and_explained() {
    let spreadsheet = "Name,Tree,Calls,Price,Time,Tier\nA,Mortl,cleeve,single,Hardy,2";
    assert_eq!(
        messages(read_catalogue(spreadsheet, &starter())),
        [
            "Row 2, column Tree: There is no tree called “Mortl”. Did you mean Mortal?",
            "Row 2, column Calls: There is no call called “cleeve”. Did you mean cleave?",
            "Row 2, column Time: “Hardy” is not a list of skills with interactives, such as \
             “Hardy: 3”.",
            "Row 2, column Tier: A skill has nothing in this column. Empty the cell, or change \
             its kind.",
            "Row 2, column Price: This belongs to an ability. Say how often it can be used, \
             under Ability.",
        ]
    );
}

#[test]
fn a_cycle_through_the_existing_catalogue_is_placed_at_the_row_that_makes_it() {
    let found = messages(read_catalogue("Name,Needs\nHardy,Hard to Kill", &starter()));
    assert!(found[0].starts_with("Row 2, column Needs: These go round in a circle"));
}

#[test]
fn the_limit_is_two_thousand_skills() {
    let spreadsheet =
        |count| (0..count).fold("Name\n".to_owned(), |all, n| all + &format!("S{n}\n"));
    assert!(read_catalogue(&spreadsheet(2000), &Catalogue::default()).is_ok());
    let found = messages(read_catalogue(&spreadsheet(2001), &Catalogue::default()));
    assert_eq!(found, ["An import can bring at most 2,000 skills."]);
}

#[test]
fn a_full_stop_after_a_new_trees_name_makes_no_second_tree() {
    for rows in [
        "Leap,Tumbling.\nRoll,Tumbling",
        "Leap,Tumbling\nRoll,Tumbling.",
    ] {
        let catalogue = imported(&format!("Name,Tree\n{rows}"), &Catalogue::default());
        assert_eq!(catalogue.trees.len(), 1);
    }
}
