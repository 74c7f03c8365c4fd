//! Spreadsheets that were not made from the templates.

use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::{Definition, Skill};
use rules_core::spreadsheets::{
    Assigned, Column, Contents, ImportChoices, Notice, read_catalogue, read_catalogue_with,
    read_headings, read_roster, read_roster_with, write_catalogue,
};

use crate::{apply, campaign_with, messages, starter};

fn imported(text: &str, into: &Catalogue) -> (Catalogue, Vec<Notice>) {
    let import = read_catalogue(text, into).unwrap();
    (into.with(&import.changes()), import.notices)
}

fn skill(catalogue: &Catalogue, id: &str) -> Skill {
    catalogue.skill(&id.into()).unwrap().clone()
}

/// Each character as "name/player/skills", and the notices.
pub fn people(text: &str) -> (Vec<String>, Vec<Notice>) {
    let import = read_roster(text, &campaign_with(starter())).unwrap();
    let people = import.rows.iter().map(|row| {
        let skills = Vec::from_iter(row.read.established.skills.iter().map(|id| id.as_str()));
        format!("{}/{}/{}", row.read.name, row.read.player, skills.join("+"))
    });
    (people.collect(), import.notices)
}

#[test]
fn common_headings_for_names_and_prerequisites_are_known() {
    for headings in [
        "Name,Prereqs",
        "Skill,Requires",
        "Skills,Pre-requisites",
        "Skill name,Requirement(s)",
        "Title,Depends on",
        "Skills\nSkill,Prereq 1",
    ] {
        let text = format!("{headings}\nSword,\nLunge,Sword");
        let (catalogue, notices) = imported(&text, &Catalogue::default());
        assert_eq!(skill(&catalogue, "lunge").needs, [["sword".into()]]);
        assert_eq!((catalogue.skills.len(), notices), (2, vec![]), "{headings}");
    }
}

#[test]
fn a_description_beside_an_effect_is_the_flavour() {
    let text = "Name,Description,Effect\nSword,It shines,It cuts";
    let sword = skill(&imported(text, &Catalogue::default()).0, "sword");
    assert_eq!([sword.flavour, sword.mechanics], ["It shines", "It cuts"]);
}

#[test]
fn skills_may_have_a_column_each() {
    for headings in ["Skill 1,Skill 2,Skill 3", "Slot1,Slot2,Slot3"] {
        let text = format!("Name,{headings}\nBran,Hardy,,Archery");
        assert_eq!(people(&text), (vec!["Bran//hardy+archery".into()], vec![]));
    }
}

#[test]
fn any_column_can_be_assigned_or_left_out() {
    let (text, empty) = (
        "Talent;After;Tier;\nSword;;1;\nLunge;Sword;2;x",
        Catalogue::default(),
    );
    assert!(messages(read_catalogue(text, &empty))[0].starts_with("No column is headed Name."));
    let offered = read_headings(text, Contents::Catalogue, &Assigned::new());
    let offered = Vec::from_iter(
        offered
            .iter()
            .map(|it| (&*it.label, &*it.example, it.column)),
    );
    assert_eq!(
        offered,
        [
            ("Talent", "Sword", None),
            ("After", "Sword", None),
            ("Tier", "1", Some(Column::Tier)),
            ("Column D", "x", None)
        ]
    );
    let columns = [
        Some(Column::Name),
        Some(Column::Needs),
        None,
        Some(Column::Flavour),
    ];
    let assigned = columns.into_iter().enumerate().collect();
    let import = read_catalogue_with(
        text,
        &ImportChoices {
            assigned,
            ..Default::default()
        },
        &empty,
    )
    .unwrap();
    let lunge = skill(&empty.with(&import.changes()), "lunge");
    assert_eq!(lunge.needs, [["sword".into()]]);
    assert_eq!((&*lunge.flavour, import.notices), ("x", vec![]));
}

#[test]
fn an_assignment_displaces_a_guess_but_not_another_assignment() {
    let campaign = campaign_with(starter());
    let read = |text, assigned: &[usize]| {
        let assigned = assigned.iter().map(|&it| (it, Some(Column::Name)));
        read_roster_with(text, &assigned.collect(), &campaign)
    };
    let import = read("Name,Alias\nSam,Bran", &[1]).unwrap();
    assert_eq!(import.rows[0].read.name, "Bran");
    assert_eq!(
        import.notices,
        [Notice::SecondColumn("Name".into(), "Name")]
    );
    assert!(messages(read("Name,Alias\nSam,Bran", &[0, 1]))[0].contains("Two columns are read"));
    let headless = read("Bran\nWren", &[0]).unwrap();
    assert!(headless.notices.contains(&Notice::TakenAsHeadings(1)));
}

#[test]
fn point_costs_are_left_out_with_a_notice() {
    for (text, heading) in [
        ("Name,Cost\nSword,2", "Cost"),
        ("Name,Cost (XP)\nSword,1.5 XP", "Cost"),
        ("Id,Name,Cost\n1,Sword,10 points", "Cost"),
        ("Name,Price\nSword,2", "Price"),
        ("Name,XP cost\nSword,2", "XP cost"),
    ] {
        let (catalogue, notices) = imported(text, &Catalogue::default());
        assert_eq!(catalogue.skills.values().next().unwrap().cost, None);
        assert_eq!(notices, [Notice::PointCosts(heading.into())], "{text}");
    }
    let (after, _) = imported("Name,Cost\nRuin,2\nPact,2 fingers", &starter());
    assert_eq!(skill(&after, "ruin"), skill(&starter(), "ruin"));
    assert_eq!(skill(&after, "pact").cost.unwrap().harm, "2 fingers");
}

#[test]
fn an_export_is_read_as_written_though_its_harm_is_a_number() {
    let empty = Catalogue::default();
    let (catalogue, notices) = imported("Id,Name,Cost\nsword,Sword,2", &empty);
    assert_eq!(skill(&catalogue, "sword").cost.unwrap().harm, "2");
    assert_eq!(notices, []);
    let mut numbered = Definition::Skill(Box::new(skill(&catalogue, "sword")));
    numbered.set_id("7");
    let catalogue = empty.with(&[numbered]);
    assert_eq!(imported(&write_catalogue(&catalogue), &empty).0, catalogue);
}

#[test]
fn a_last_row_of_totals_is_left_out_with_a_notice() {
    for total in [
        "Total,,",
        "Total: 2 players,,",
        "TOTAL PLAYERS,2,",
        ",Grand total,£10.50",
        "Total,2 players,",
        "2 players,,",
    ] {
        let (read, notices) = people(&format!("Name,Player,Skills\nBran,,\nWren,,\n{total}\n,,"));
        assert_eq!(read, ["Bran//", "Wren//"], "{total}");
        assert_eq!(notices, [Notice::SkippedRow(4)]);
    }
    let (catalogue, _) = imported("Name,Tree\nSword,\nTotal,", &Catalogue::default());
    assert_eq!(catalogue.skills.len(), 1);
}

#[test]
fn a_name_that_only_looks_like_a_total_is_kept() {
    for rows in [
        "Total,\nBran,",
        "Bran,\nTotal,Sam",
        "Bran,\nTotal Recall,",
        "Bran,\nSumi,",
    ] {
        let (read, notices) = people(&format!("Name,Player\n{rows}"));
        assert_eq!((read.len(), notices), (2, vec![]), "{rows}");
    }
}

#[test]
fn name_beside_character_is_the_player() {
    for text in ["Name,Character\nSam,Bran", "Character name,Name\nBran,Sam"] {
        let notice = Notice::NameIsPlayer("Name".into());
        assert_eq!(people(text), (vec!["Bran/Sam/".into()], vec![notice]));
    }
    let (read, notices) = people("Name,Player,Character\nS. Lee,Sam,Bran");
    assert_eq!(read, ["Bran/Sam/"]);
    assert_eq!(notices, [Notice::UnknownColumn("“Name”".into())]);
}

fn form(first: &str, second: &str) -> String {
    format!(
        "Timestamp,Your name,What is your character's name?,Which skills do you have?\n\
         {first},Sam,Bran,Hardy\n{first},Jo,Wren,\n{second},sam,Bran,Archery"
    )
}

#[test]
fn the_later_of_one_persons_answers_is_read() {
    for (first, second, later) in [
        ("2026/03/01 9:00:00 AM GMT", "2026/03/01 1:00:00 PM GMT", 4),
        ("2026/03/01 1:00:00 PM GMT", "2026/03/01 9:00:00 AM GMT", 2),
        ("01/04/2026 09:00", "28/03/2026 09:00", 2),
        ("3/28/2026 9:00", "4/1/2026 9:00", 4),
        // Either could be later, or neither can be read.
        ("02/01/2026", "01/02/2026", 4),
        ("Monday", "Tuesday", 4),
    ] {
        let (mut read, notices) = people(&form(first, second));
        read.sort();
        let bran = if later == 4 {
            "Bran/sam/archery"
        } else {
            "Bran/Sam/hardy"
        };
        assert_eq!(read, [bran, "Wren/Jo/"], "{first}, {second}");
        let (name, earlier) = ("Bran".into(), 6 - later);
        assert_eq!(
            notices[1..],
            [Notice::AnsweredAgain {
                name,
                earlier,
                later
            }]
        );
    }
}

#[test]
fn a_slip_in_a_replaced_answer_stops_nothing_but_two_players_of_one_name_do() {
    let text = form("1/1/2026", "2/2/2026");
    assert_eq!(people(&text.replace("Hardy", "Hrady")).0.len(), 2);
    let rivals = read_roster(&text.replace("sam", "Alex"), &campaign_with(starter()));
    assert!(messages(rivals)[0].starts_with("Row 4, column Name: Row 2 has the same"));
}

#[test]
fn a_skill_with_a_builds_id_and_name_leaves_the_build_alone() {
    let (after, _) = imported(
        "Id,Name,Effect\nberserker,Berserker,Call double",
        &starter(),
    );
    assert_eq!(skill(&after, "berserker").mechanics, "Call double");
    assert_eq!(after.builds, starter().builds);
}

#[test]
fn ids_match_every_other_kind_with_no_kind_column() {
    let mut items = starter().definitions();
    items.retain(|it| !matches!(it, Definition::Build(_)));
    let rows = items
        .iter()
        .map(|it| format!("{},\"New {}\"\n", it.id(), it.name()));
    let (after, _) = imported(&format!("Id,Name\n{}", String::from_iter(rows)), &starter());
    for item in &mut items {
        item.set_name(format!("New {}", item.name()));
    }
    assert_eq!(after, starter().with(&items));
}

#[test]
fn an_item_renamed_in_its_own_row_is_renamed_and_can_be_imported_again() {
    let export = write_catalogue(&starter());
    for id in [
        "mortal",
        "direct-left",
        "hollowed-memory",
        "only-questions",
        "old-soldier",
    ] {
        let mut item = (starter().definitions().into_iter().find(|it| it.id() == id)).unwrap();
        let row = |name: &str| format!("\n\"{}\",\"{name}\"", item.category());
        let text = export.replace(&row(item.name()), &row("Renamed"));
        item.set_name("Renamed".into());
        let import = read_catalogue(&text, &starter()).unwrap();
        assert_eq!(import.changes(), [item]);
        if id != "only-questions" {
            let after = starter().with(&import.changes());
            assert_eq!(read_catalogue(&text, &after).unwrap().changes(), [], "{id}");
        }
    }
}

#[test]
fn a_name_given_up_is_free_for_a_new_item() {
    let text = "Id,Name,Needs\nhardy,Tough,\n,Hardy,\n,Giant,Hardy";
    let (after, _) = imported(text, &starter());
    assert_eq!(skill(&after, "hardy").name, "Tough");
    assert_eq!(skill(&after, "giant").needs, [["hardy_2".into()]]);
}

#[test]
fn one_name_in_two_encodings_is_one_name() {
    let (one, two) = ("Zo\u{eb}", "Zoe\u{308}");
    let mut campaign = campaign_with(starter());
    let twice = read_roster(&format!("Name\n{one}\n{two}"), &campaign);
    assert!(messages(twice)[0].contains("Row 2 has the same"));
    let first = read_roster(&format!("Name,Player\n{one},{one}"), &campaign).unwrap();
    apply(&mut campaign, &first.facts());
    let again = read_roster(&format!("Name,Player\n{two},{two}"), &campaign).unwrap();
    assert_eq!(again.facts(), []);

    let text = format!("Name,Needs\n{one},\nHeir,{two}");
    let (catalogue, _) = imported(&text, &Catalogue::default());
    let again = read_catalogue(&format!("Name\n{two}"), &catalogue).unwrap();
    assert_eq!(again.changes(), []);
}
