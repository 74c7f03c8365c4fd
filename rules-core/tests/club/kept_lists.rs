//! Lists whose headings mislead, or whose rows are grouped, repeated or marked up.

use rules_core::aon::campaign::Campaign;
use rules_core::aon::skills::{Catalogue, Category};
use rules_core::aon::stored::Definition;
use rules_core::spreadsheets::{
    Change, Contents, ImportChoices, Notice, preview, read_catalogue_with, read_roster,
    write_roster,
};

use crate::as_clubs_keep_them::people;
use crate::{apply, campaign_with, starter};

/// Each definition but the trees, as "kind name/text/tree/cost".
fn defined_with(text: &str, choices: &ImportChoices) -> (Vec<String>, Vec<Notice>) {
    let import = read_catalogue_with(text, choices, &Catalogue::default()).unwrap();
    let (all, catalogue) = (
        import.changes(),
        Catalogue::default().with(&import.changes()),
    );
    let told =
        all.iter()
            .filter(|it| it.category() != Category::Tree)
            .map(|it| {
                let (tree, cost) = match it {
                    Definition::Skill(skill) => (
                        skill
                            .tree
                            .as_ref()
                            .map(|id| catalogue.tree(id).unwrap().name.clone()),
                        skill.cost.as_ref().map(|it| {
                            format!("{}{}", it.harm, it.soul.clone().unwrap_or_default())
                        }),
                    ),
                    _ => (None, None),
                };
                format!(
                    "{} {}/{}/{}/{}",
                    it.category(),
                    it.name(),
                    it.text(),
                    tree.unwrap_or_default(),
                    cost.unwrap_or_default()
                )
            });
    (told.collect(), import.notices)
}

fn defined(text: &str) -> Vec<String> {
    defined_with(text, &ImportChoices::default()).0
}

fn with_orla() -> Campaign {
    let mut campaign = campaign_with(starter());
    let text = "Name,Player,Skills,Notes\nOrla,Sam,Hardy,Owes a favour\nBran,Jo,,";
    let facts = read_roster(text, &campaign).unwrap().facts();
    apply(&mut campaign, &facts);
    campaign
}

#[test]
fn a_column_of_answers_or_numbers_is_no_name_whatever_its_heading() {
    for text in [
        "Name,Is character\nOrla,yes",
        "Character #,Name\n1,Orla",
        "Name,Player?\nOrla,Y",
        "Name,PC\nOrla,TRUE",
    ] {
        let (people, notices) = people(text);
        assert_eq!(people, ["Orla//"], "{text}");
        assert!(matches!(notices[..], [Notice::NotAsHeaded(_)]), "{text}");
    }
    assert_eq!(people("Name\nNo").0, ["No//"]);
}

#[test]
fn first_and_last_names_are_joined_and_go_to_whom_they_belong() {
    for (text, expected) in [
        ("First name,Last name\nOrla,Finch", "Orla Finch//"),
        ("Surname,Forename\nFinch,Orla", "Orla Finch//"),
        ("First name,Last name\nOrla,", "Orla//"),
        (
            "First name,Surname,Character\nSam,Reed,Orla",
            "Orla/Sam Reed/",
        ),
        ("Name (player),Name (character)\nSam,Orla", "Orla/Sam/"),
        (
            "Full name,First name,Last name\nOrla Finch,Orla,Finch",
            "Orla Finch//",
        ),
        (
            "Player,Character,Player surname\nSam,Orla,Reed",
            "Orla/Sam Reed/",
        ),
        (
            "Name,First name,Last name,Character\nSam Reed,Sam,Reed,Orla",
            "Orla/Sam Reed/",
        ),
        (
            "Name (out of character),Name (in character)\nSam,Orla",
            "Orla/Sam/",
        ),
        ("Name [IC],Name [OOC]\nOrla,Sam", "Orla/Sam/"),
    ] {
        assert_eq!(people(text).0, [expected], "{text}");
    }
}

#[test]
fn skills_that_are_only_wanted_are_left_out_but_a_forms_grid_is_joined() {
    for text in [
        "Name,Skills,Skills (wanted)",
        "Name,Skills,Skills (after the wedding)",
        "Name,Skills (held),Skills [next week]",
    ] {
        let (people, notices) = people(&format!("{text}\nOrla,Hardy,Archery"));
        assert_eq!(people, ["Orla//hardy"], "{text}");
        assert!(matches!(notices[..], [Notice::NotHeldNow(_)]), "{text}");
    }
    for text in [
        "Name,Skills [Body],Skills [Weapons]",
        "Name,Skills,Skills (2)",
        "Name,Skill 1,Skill 2 (optional)",
        "Name,Skill 1 (required),Skill 2",
        "Name,Skills,Skills (continued)",
    ] {
        assert_eq!(
            people(&format!("{text}\nOrla,Hardy,Archery")).0,
            ["Orla//hardy+archery"],
            "{text}"
        );
    }
}

#[test]
fn a_type_says_what_a_row_is_and_the_user_can_say_it_for_a_whole_list() {
    let lantern = ["item Moon Lantern/Glows//"];
    for text in [
        "id,name,type,text\n1,Moon Lantern,artifact,Glows",
        "Name,Category,Text\nMoon Lantern,Items,Glows",
    ] {
        assert_eq!(defined(text), lantern, "{text}");
    }
    assert_eq!(
        defined("Name,Category\nLeap,Acrobatics"),
        ["skill Leap//Acrobatics/"]
    );
    let items = ImportChoices {
        list_of: Some(Category::Item),
        ..Default::default()
    };
    assert_eq!(
        defined_with("Name,Text\nMoon Lantern,Glows", &items).0,
        lantern
    );
}

#[test]
fn a_markdown_table_loses_its_rule_and_its_marks() {
    let text = "| **Name** | Effect |\n|:--|--:|\n| **Leap** | Jump *twice*, 2 * 3 m |\n| [Dive](#dive) | 1. `Roll` |";
    assert_eq!(
        defined(text),
        ["skill Leap/Jump twice, 2 * 3 m//", "skill Dive/1. Roll//"]
    );
}

#[test]
fn a_row_repeated_exactly_counts_once_unless_it_may_be_a_namesake() {
    let (skills, notices) = defined_with(
        "Name,Effect\nLeap,Jump\nDive,Roll\nLeap,Jump",
        &Default::default(),
    );
    assert_eq!((skills.len(), notices), (2, vec![Notice::SameRow(4, 2)]));
    assert_eq!(people("Name,Player\nOrla,Sam\nOrla,Sam").0, ["Orla/Sam/"]);
    assert!(read_roster("Name\nOrla\nOrla", &campaign_with(starter())).is_err());
}

#[test]
fn a_name_changed_in_an_export_is_a_rename_and_a_copied_row_is_someone_new() {
    let mut campaign = with_orla();
    let export = write_roster(&campaign);
    let copied = export
        .lines()
        .find(|it| it.contains("Bran"))
        .unwrap()
        .replace("Bran", "Orla");
    let import = read_roster(
        &format!("{}{copied}", export.replace("Orla", "Orla Finch")),
        &campaign,
    )
    .unwrap();
    assert_eq!(
        Vec::from_iter(import.rows.iter().map(|it| it.change())),
        [Change::Same, Change::Changed, Change::New]
    );
    apply(&mut campaign, &import.facts());
    let roster = Vec::from_iter(
        campaign
            .roster()
            .into_iter()
            .map(|(_, it)| (it.name.as_str(), it.skill_set.slots.len())),
    );
    assert_eq!(roster, [("Bran", 0), ("Orla", 0), ("Orla Finch", 1)]);
}

#[test]
fn a_section_or_a_tree_written_once_is_the_tree_of_its_group_unless_the_user_says_not() {
    let grouped = [
        "skill Leap/Jump/Combat/",
        "skill Dive/Roll/Combat/",
        "skill Mend/Heal/Magic/",
    ];
    for text in [
        "Name,Effect\nCOMBAT SKILLS,\nLeap,Jump\nDive,Roll\nMagic:,\nMend,Heal\nLast updated 3 May,",
        "Tree,Name,Effect\nCombat,Leap,Jump\n,Dive,Roll\nMagic,Mend,Heal",
        "Tree,Name,Effect\nCombat,,\n,Leap,Jump\n,Dive,Roll\nMagic,,\n,Mend,Heal",
        "Tree,Name,Effect\nCombat,Leap,Jump\nditto,Dive,Roll\nMagic,Mend,Heal",
        "Tree,Name,Effect\nCombat,Leap,Jump\n\"\"\"\",Dive,Roll\nMagic,Mend,Heal",
    ] {
        assert_eq!(defined(text), grouped, "{text}");
    }
    let (text, ungrouped) = (
        "Tree,Name\nWar,Leap\n,Dive",
        ImportChoices {
            ignores_groups: true,
            ..Default::default()
        },
    );
    assert!(
        preview(text, Contents::Catalogue, &ungrouped, &Campaign::default())
            .unwrap()
            .asks_about_groups
    );
    assert_eq!(
        defined_with(text, &ungrouped).0,
        ["skill Leap//War/", "skill Dive///"]
    );
    assert_eq!(
        defined("Tree,Name\nWar,Leap\nWar,Dive\n,Mend")[2],
        "skill Mend///"
    );
    assert_eq!(
        people("Name,Player,Skills\nNew players,,\nBOB,,\nOrla,Sam,\nLast updated 3 May,,").0,
        ["BOB//", "Orla/Sam/"]
    );
}

#[test]
fn what_is_free_or_costs_money_has_no_lasting_harm() {
    let (skills, notices) = defined_with(
        "Name,Cost,Soul\nA,Free,\nB,no,no\nC,5 gold,\nD,Two fingers,",
        &Default::default(),
    );
    assert_eq!(
        skills,
        [
            "skill A///",
            "skill B///",
            "skill C///",
            "skill D///Two fingers"
        ]
    );
    assert_eq!(notices, [Notice::PointCosts("Cost".into())]);
}

#[test]
fn a_dash_changes_nothing_but_none_under_skills_is_a_difference() {
    let campaign = with_orla();
    let row = |text| read_roster(text, &campaign).unwrap().rows.remove(0);
    let dashed = row("Name,Player,Notes,Skills\nOrla,-,n/a,-");
    assert_eq!((dashed.change(), dashed.correction), (Change::Same, None));
    assert_eq!(
        row("Name,Skills\nOrla,none").correction.unwrap().forget,
        ["hardy".into()]
    );
}

#[test]
fn an_id_that_has_gone_astray_renames_nobody() {
    let campaign = with_orla();
    let export = write_roster(&campaign);
    let changes = |text: String| {
        Vec::from_iter(
            read_roster(&text, &campaign)
                .unwrap()
                .rows
                .iter()
                .map(|it| it.change()),
        )
    };
    let ids = Vec::from_iter(
        export
            .lines()
            .skip(1)
            .filter_map(|it| it.rsplit(',').next()),
    );
    let swapped = export
        .replace(ids[0], "SWAP")
        .replace(ids[1], ids[0])
        .replace("SWAP", ids[1]);
    assert_eq!(changes(swapped), [Change::Same, Change::Same]);
    assert_eq!(
        changes(export.replace("Orla", "Pip").replace("Sam", "Kit")),
        [Change::Same, Change::New]
    );
}

#[test]
fn a_ditto_repeats_the_last_cell_in_its_own_column_and_counts_towards_the_limit() {
    let text = "First name,Surname,Skill 1,Skill 2\nOrla,Finch,Hardy,Archery\nPip,,,\nBran,ditto,Polearms,ditto";
    assert_eq!(people(text).0[2], "Bran Finch//polearms+archery");
    let headings = String::from_iter((1..=100).map(|it| format!(",Skill {it}")));
    let (first, dittos) = (
        format!(",{}", "x".repeat(9000)).repeat(100),
        format!("\nB{}", ",^".repeat(100)),
    );
    let problems = read_roster(
        &format!("Name{headings}\nA{first}{}", dittos.repeat(99)),
        &Campaign::default(),
    )
    .unwrap_err();
    assert!(problems[0].to_string().contains("64 MB"), "{problems:?}");
}

#[test]
fn a_skill_that_looks_like_a_heading_is_kept_if_it_is_known_needed_or_the_user_says_so() {
    assert_eq!(defined("Name,Needs\nClimb Tree,\nLeap,Climb Tree").len(), 2);
    let literally = ImportChoices {
        ignores_groups: true,
        ..Default::default()
    };
    assert_eq!(
        defined_with("Name,Effect\nClimb Tree,\nLeap,Jump", &literally)
            .0
            .len(),
        2
    );
    let text =
        "Name,XP\nMORTAL SKILLS,\nLeap,2\nDIRECT LEFT-HAND SKILLS,\nHex,3\nMORTAL SKILLS,\nDive,1";
    let after = starter().with(
        &read_catalogue_with(text, &Default::default(), &starter())
            .unwrap()
            .changes(),
    );
    let trees = ["leap", "hex", "dive"].map(|id| {
        after
            .skill(&id.into())
            .unwrap()
            .tree
            .clone()
            .unwrap()
            .to_string()
    });
    assert_eq!(trees, ["mortal", "direct-left", "mortal"]);
}

#[test]
fn a_clubs_own_ids_bars_or_text_column_change_nothing_else() {
    assert_eq!(
        defined("id,name,cost\nSK01,Leap,Free\nSK02,Dive,5 gp 3 sp"),
        ["skill Leap///", "skill Dive///"]
    );
    assert_eq!(
        defined("Name|Effect\nLeap|Deals 2*3*4"),
        ["skill Leap/Deals 2*3*4//"]
    );
    assert_eq!(
        defined("Name,Text,Effect\nLeap,Like a hare,Jump"),
        ["skill Leap/Jump//"]
    );
    assert_eq!(
        people("Name,Is character\nOrla,yes\nBran,tbc\nLast updated,3 May").0,
        ["Orla//", "Bran//"]
    );
}
