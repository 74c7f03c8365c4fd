use rules_core::aon::skills::{Aspect, Category, Flaw, SkillList, offered_prices};
use rules_core::aon::stored::{BaseCall, Definition, Price, Skill};

use crate::starter;

#[test]
fn only_calls_that_a_resistance_or_a_grant_changes_are_offered() {
    use BaseCall::*;
    assert_eq!(
        starter().words_for(Aspect::Resists),
        [Blast, Cleave, Strikedown, Disarm, Repel, Attract, Drop].map(Into::into)
    );
    let mut open = BaseCall::ALL.to_vec();
    open.retain(|&call| !starter().words_for(Aspect::Calls).contains(&call.into()));
    assert_eq!(open, [Mark, Single]);
    assert!(offered_prices().contains(&Price::Call(Blast)));
    assert!(!offered_prices().contains(&Price::Call(Heal)));
}

#[test]
fn whatever_a_list_offers_a_new_skill_is_sound_and_can_be_taken_out_again() {
    use SkillList::*;
    let catalogue = starter();
    let blank = Skill {
        name: "New".into(),
        ..Skill::default()
    };
    for list in [Needs(0), With, Time, Excludes, Bars, Strictures, Breaks] {
        let offered = list.candidates(&blank, &catalogue);
        for item in [&offered[0], &offered[offered.len() - 1]] {
            let mut skill = blank.clone();
            list.add(&mut skill, item.id());
            assert_eq!(list.names(&skill, &catalogue), [item.name()]);
            assert!(!list.candidates(&skill, &catalogue).contains(item));
            let draft = Definition::Skill(Box::new(skill.clone()));
            assert!(catalogue.checked(&draft).is_ok(), "{list:?}");
            list.remove(&mut skill, 0);
            assert_eq!(skill, blank);
        }
    }
}

#[test]
fn a_draft_is_tidied_given_an_id_and_checked() {
    let mut draft = Category::Background.blank();
    draft.set_name(" Foundling ".into());
    let item = starter().checked(&draft).unwrap();
    assert_eq!((item.id(), item.name()), ("foundling", "Foundling"));
    assert_eq!(item.category(), Category::Background);
    draft.set_name("hardy".into());
    assert_eq!(
        starter().checked(&draft).unwrap_err()[0].flaw,
        Flaw::NameTaken
    );
}
