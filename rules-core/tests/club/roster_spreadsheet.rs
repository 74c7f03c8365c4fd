use rules_core::aon::campaign::Campaign;
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::stored::Worn;
use rules_core::journal::{Game, Stamp};
use rules_core::spreadsheets::{
    Cause, Change, Notice, check_decoded, read_roster, roster_template, write_catalogue,
    write_roster,
};
use rules_core::time::Timestamp;

use crate::{apply, campaign_with, messages, starter};

const CLEAN: &str = include_str!("../../../tests/fixtures/sheets/roster.csv");

fn read(text: &str) -> Vec<NewCharacter> {
    let import = read_roster(text, &campaign_with(starter())).unwrap();
    import.rows.into_iter().map(|row| row.read).collect()
}

fn refusal(text: &str) -> Vec<String> {
    messages(read_roster(text, &campaign_with(starter())))
}

fn with_roster(text: &str) -> Campaign {
    let mut campaign = campaign_with(starter());
    let facts = read_roster(text, &campaign).unwrap().facts();
    apply(&mut campaign, &facts);
    campaign
}

#[test]
fn every_column_is_read() {
    let [bran, isolde, wren] = read(CLEAN).try_into().unwrap();
    assert_eq!((&*bran.name, &*bran.player), ("Bran", "Zoë"));
    assert_eq!(
        bran.established.skills,
        ["hardy".into(), "light-armour".into()]
    );
    assert_eq!(bran.backgrounds, ["old-soldier".into()]);
    assert_eq!(bran.established.earned[0].interactives, 3);
    let physique = &bran.physique;
    assert_eq!(
        (physique.body, physique.worn, physique.armour),
        (2, Worn::Full, 1)
    );
    assert_eq!(isolde.notes, "Says \"no\", often.\nOwes Bran a knife.");
    assert_eq!((wren.physique.body, wren.established.skills.len()), (1, 0));
}

#[test]
fn the_layouts_of_spreadsheet_programs_read_as_the_clean_file_does() {
    for saved in [
        include_str!("../../../tests/fixtures/sheets/roster-semicolons.csv"),
        include_str!("../../../tests/fixtures/sheets/roster-titled.csv"),
        include_str!("../../../tests/fixtures/sheets/roster-pasted.tsv"),
        include_str!("../../../tests/fixtures/sheets/roster-exported.csv"),
    ] {
        assert_eq!(read(saved), read(CLEAN), "{saved}");
    }
}

#[test]
fn typed_forms_read_alike() {
    let clean = read("Name,Skills,Body\nBran,Hardy; Stag's Charge,2");
    for typed in [
        "sep=;\r\nBODY HITS;skill;Character name\r\n2,0;\"hardy;stag’s  charge;\";Bran\r\n",
        "Name, Skills, Body\rBran , \"Hardy, Stag's Charge\", 2.0\r",
        "```\n| Name | Skills | Body |\n|---|---|---|\n| Bran | Hardy, Stag's Charge | 2 |\n```",
        "Name,Skills,Body,Age\n# checked\nBran,\"Hardy\nStag's Charge\",2,30\nTotal,,2,30",
    ] {
        assert_eq!(read(typed), clean, "{typed}");
    }
    assert_eq!(
        read("Name\tPlayer\n\"Mad\" Jack\tJo")[0].name,
        "\"Mad\" Jack"
    );
}

#[test]
fn problems_name_row_column_and_cause_counting_rows_as_a_spreadsheet_does() {
    let spreadsheet = "Our club\r\n\r\nName,Notes,Skills,Body\r\nBran,\"two\r\nlines\",Frist Aid,9\r\n\
        \r\n,x,,\r\nbran,,#REF!,\r\nWren,,Hardy,1,Archery";
    assert_eq!(
        refusal(spreadsheet),
        [
            "Row 4, column Skills: There is no skill called “Frist Aid”. Did you mean First Aid?",
            "Row 4, column Body: “9” is not a number of body hits from 0 to 4.",
            "Row 6, column Name: A name is needed.",
            "Row 7, column Skills: The cell holds the spreadsheet's own error, #REF!. Mend its \
             formula.",
            "Row 7, column Name: Row 4 has the same one. Keep one row, or change one.",
            "Row 8, column E: “Archery” is past the last heading. A cell that holds a separator \
             needs quotation marks.",
        ]
    );
}

#[test]
fn a_spreadsheet_that_could_be_misread_is_refused() {
    for (spreadsheet, said) in [
        ("", "is empty"),
        (&" ".repeat(64 * 1024 * 1024 + 1), "at most 64 MB"),
        ("Bran,Hardy", "No column is headed Name"),
        ("Name,Skills\n", "no rows"),
        ("Name,Skils\nBran,Hardy", "Did you mean Skills?"),
        ("Name,Body,body\nBran,1,2", "Two columns"),
        (
            "Name,Notes\nBran,\"open\nWren,x",
            "Row 2, column B: A quotation mark",
        ),
        (
            "Name,Notes\nBran,\"open\nWren,\"x\"",
            "Row 2, column B: A quotation mark",
        ),
        (&write_catalogue(&starter()), "headings of a catalogue"),
        (&format!("Name\n{}", "n".repeat(81)), "at most 80"),
        (
            &format!("Name,Notes\nA,{}", "n".repeat(10_001)),
            "at most 10,000",
        ),
        (
            &format!("Name\n{}", "A\n".repeat(2001)),
            "at most 2,000 characters",
        ),
    ] {
        let found = refusal(spreadsheet);
        assert!(
            found.len() == 1 && found[0].contains(said),
            "{said}: {found:?}"
        );
    }
    assert_eq!(
        check_decoded(&String::from_utf8_lossy(b"Name\nZo\xeb"), 8)
            .unwrap_err()
            .cause,
        Cause::NotUtf8
    );
}

#[test]
fn a_later_spreadsheet_edits_details_but_erases_nothing_and_keeps_skills_unless_asked() {
    let mut campaign = with_roster(CLEAN);
    let later = "Name,Player,Skills,Notes\nBRAN,,Archery,Limps\nWren,,,\nOsric,,,";
    let import = read_roster(later, &campaign).unwrap();
    let changes: Vec<_> = import.rows.iter().map(|row| row.change()).collect();
    assert_eq!(changes, [Change::Changed, Change::Same, Change::New]);
    apply(&mut campaign, &import.facts());
    let bran = read(&write_roster(&campaign)).remove(0);
    assert_eq!((&*bran.player, &*bran.notes), ("Zoë", "Limps"));
    assert_eq!(bran.established, read(CLEAN)[0].established);
    apply(&mut campaign, &import.corrections());
    let bran = read(&write_roster(&campaign)).remove(0);
    assert_eq!(bran.established.skills, ["archery".into()]);
    assert_eq!(bran.backgrounds, ["old-soldier".into()]);
    assert_eq!(read_roster(later, &campaign).unwrap().corrections(), []);
}

#[test]
fn what_is_left_out_is_said() {
    let spreadsheet = "Name,Age,,Body\nBran,30,x,1\nTotal,30,,1";
    let notices = read_roster(spreadsheet, &campaign_with(starter()))
        .unwrap()
        .notices;
    let column = |name: &str| Notice::UnknownColumn(name.into());
    assert_eq!(
        notices,
        [column("“Age”"), column("C"), Notice::SkippedRow(3)]
    );
}

#[test]
fn two_phones_that_import_one_spreadsheet_make_the_same_characters() {
    let mut campaign = with_roster(CLEAN);
    let elsewhere = read_roster(CLEAN, &campaign_with(starter())).unwrap();
    apply(&mut campaign, &elsewhere.facts());
    assert_eq!(campaign.roster().len(), 3);
}

#[test]
fn an_id_cannot_be_made_from_the_names_alone() {
    let ids = [1, 2].map(|founded| {
        let mut campaign = campaign_with(starter());
        let name = ClubFact::Name("Thornwood".into());
        campaign.apply(&name.into(), Stamp::at(Timestamp(founded)));
        read_roster(CLEAN, &campaign).unwrap().rows[0].read.who
    });
    assert_ne!(ids[0], ids[1]);
}

#[test]
fn exported_text_is_not_a_formula() {
    let spreadsheet = write_roster(&with_roster("Name,Notes\n=1+1,@SUM(A1)"));
    assert!(spreadsheet.contains("\"'=1+1\"") && spreadsheet.contains("\"'@SUM(A1)\""));
    assert_eq!(read(&spreadsheet)[0].name, "=1+1");
}

#[test]
fn the_template_imports() {
    assert_eq!(
        read(&roster_template(&starter()))[0]
            .established
            .skills
            .len(),
        2
    );
}
