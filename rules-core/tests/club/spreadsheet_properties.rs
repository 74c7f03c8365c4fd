use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rules_core::aon::CharacterId;
use rules_core::aon::club::{ClubFact, NewCharacter};
use rules_core::aon::skills::Catalogue;
use rules_core::aon::stored::{Definition, Skill, TimeHeld};
use rules_core::spreadsheets::{
    CATALOGUE_TEMPLATE, read_catalogue, read_roster, write_catalogue, write_roster,
};

use crate::{apply, campaign_with};

/// Text made of everything that means something to a spreadsheet, with no space around it.
fn awkward() -> impl Strategy<Value = String> {
    "[=+@'\"#aé🐺-]([ ,;|:\t\n'\"=aé]{0,6}[\"',b])?"
}

fn scraps() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let scraps = [
        ",", ",", ",", "\n", "\n", "\r", ";", "\t", "|", "\"", " ", ":", "'", "=", "é", "\u{feff}",
        "0", "2", "4294967296", "A", "B", "Herb Lore", " or ", "tree", "monster", "full +", "day:",
    ];
    vec(select(scraps.to_vec()), 0..24).prop_map(|scraps| scraps.concat())
}

fn hedge_magic() -> Catalogue {
    let empty = Catalogue::default();
    empty.with(
        &read_catalogue(CATALOGUE_TEMPLATE, &empty)
            .unwrap()
            .changes(),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_roster_is_refused_with_a_cause_or_imports_once(rows in scraps()) {
        let mut campaign = campaign_with(hedge_magic());
        let spreadsheet = format!("Name,Skills,Body,Armour,Earned\n{rows}");
        match read_roster(&spreadsheet, &campaign) {
            Err(problems) => prop_assert!(!problems.is_empty()),
            Ok(import) => {
                apply(&mut campaign, &import.facts());
                prop_assert_eq!(campaign.roster().len(), import.rows.len());
                prop_assert_eq!(read_roster(&spreadsheet, &campaign).unwrap().facts(), []);
            }
        }
    }

    #[test]
    fn any_catalogue_is_refused_with_a_cause_or_is_sound_and_imports_once(rows in scraps()) {
        let spreadsheet = format!("Name,Needs,Kind,Tree,Ability,Id\n{rows}");
        match read_catalogue(&spreadsheet, &hedge_magic()) {
            Err(problems) => prop_assert!(!problems.is_empty()),
            Ok(import) => {
                let after = hedge_magic().with(&import.changes());
                prop_assert_eq!(after.faults(), []);
                prop_assert_eq!(read_catalogue(&spreadsheet, &after).unwrap().changes(), []);
            }
        }
    }

    #[test]
    fn a_roster_comes_back_unchanged_and_holds_no_formula(
        name in awkward(), player in awkward(), notes in awkward(),
    ) {
        let empty = campaign_with(Catalogue::default());
        let (mut campaign, who) = (empty.clone(), CharacterId(1));
        let new = NewCharacter { who, week: 1, name, player, notes, ..Default::default() };
        apply(&mut campaign, &[ClubFact::Add(Box::new(new.clone())).into()]);
        let spreadsheet = write_roster(&campaign);
        let row = spreadsheet.split_once("\r\n").unwrap().1;
        prop_assert!(!row[1..].starts_with(['=', '+', '-', '@']));
        let read = read_roster(&spreadsheet, &empty).unwrap().rows.remove(0).read;
        prop_assert_eq!(NewCharacter { who, ..read }, new);
    }

    #[test]
    fn a_catalogue_comes_back_unchanged_whatever_its_names(texts in vec(awkward(), 4)) {
        let skill = |place: usize| Skill {
            id: format!("s{place}").as_str().into(),
            name: format!("{}{place}", texts[place]),
            flavour: texts[place].clone(),
            ..Skill::default()
        };
        let last = Skill {
            needs: vec![vec!["s0".into(), "s1".into()], vec!["s2".into()]],
            time: vec![TimeHeld { skill: "s1".into(), interactives: 2 }],
            ..skill(3)
        };
        let skills = [skill(0), skill(1), skill(2), last].map(|it| Definition::Skill(Box::new(it)));
        let (empty, catalogue) = (Catalogue::default(), Catalogue::default().with(&skills));
        let import = read_catalogue(&write_catalogue(&catalogue), &empty).unwrap();
        prop_assert_eq!(empty.with(&import.changes()), catalogue);
    }
}
