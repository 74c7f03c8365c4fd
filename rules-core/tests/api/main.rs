//! The surface that other programs use.

use rules_core::api::{Call, Campaign, Error, Target, rule_on};

const BACKUP: &str = include_str!("../../../tests/fixtures/api-backup.txt");
/// When the backup's last entry left Bran wounded, out of the fight.
const WOUNDED_AT: i64 = 1_772_910_000_000;

fn campaign() -> Campaign {
    Campaign::read_backup(BACKUP, WOUNDED_AT).unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_ruling_gives_the_state_its_reasons_and_advice() {
    let call = Call::new("Flaming TRIPLE!").at("Left Leg");
    let ruling = rule_on(&Target::new(1, 1), &call).unwrap();
    assert_eq!((ruling.state.body, ruling.state.armour), (0, 0));
    assert_eq!(ruling.state.triage, "wounded");
    assert_eq!(ruling.state.injuries, [("left-leg", "wounded")]);
    assert!(ruling.reasons.iter().any(|it| it.authority == "source"));
    assert!(!ruling.advice.is_empty());
}

#[test]
fn a_reply_and_an_earlier_injury_count() {
    let negated = rule_on(&Target::new(1, 0), &Call::new("quad").reply("negate"));
    assert_eq!(negated.unwrap().state.triage, "fine");
    let cured = rule_on(&Target::new(2, 0).triage("dead"), &Call::new("heal"));
    assert_eq!(cured.unwrap().state.triage, "dead");
}

#[test]
fn words_that_are_not_understood_are_named() {
    let (target, single) = (Target::new(1, 0), || Call::new("single"));
    assert_refused(rule_on(&target, &Call::new("cleeve")), "“cleave”");
    assert_refused(rule_on(&target, &single().at("knee")), "“knee”");
    assert_refused(rule_on(&target, &single().reply("ouch")), "“ouch”");
    assert_refused(rule_on(&target.triage("poorly"), &single()), "“poorly”");
    assert_refused(rule_on(&Target::new(0, 0), &single()), "at least 1");
    assert!(rule_on(&Target::new(u32::MAX, u32::MAX), &single()).is_ok());
}

#[test]
fn a_backup_is_read_with_its_clocks_run_on() {
    assert_eq!((campaign().name(), campaign().week()), ("Thursday club", 1));
    let bran_at = |now| Campaign::read_backup(BACKUP, now).unwrap().characters()[0].clone();
    assert_eq!(bran_at(WOUNDED_AT).skills, ["Hardy"]);
    assert_eq!(bran_at(WOUNDED_AT).state.triage, "wounded");
    assert!(bran_at(WOUNDED_AT + 15 * 60_000).state.dead_unless_helped);
    assert!(bran_at(i64::MAX).state.dead_unless_helped);
    assert!(Campaign::read_backup(BACKUP, i64::MIN).is_ok());
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let read = |text| Campaign::read_backup(text, WOUNDED_AT);
    assert_refused(read("Name,Player"), "not something that Aon Referee saved");
    assert_refused(read(&BACKUP[..BACKUP.len() - 20]), "cut short");
}

#[test]
fn a_ruling_in_a_campaign_uses_skills_and_changes_nothing() {
    let campaign = campaign();
    for _ in 0..2 {
        let healed = campaign.rule_on("bran", &Call::new("heal")).unwrap();
        assert_eq!((healed.state.triage, healed.state.body), ("fine", 2));
        assert_eq!(campaign.characters()[0].state.triage, "wounded");
    }
}

#[test]
fn a_swap_is_judged_with_every_reason() {
    let campaign = campaign();
    assert!(
        campaign
            .check_swap("Bran", &["iron will"], &[])
            .unwrap()
            .legal
    );
    let refused = (campaign.check_swap("Bran", &["Iron Will"], &["Hardy"])).unwrap();
    assert!(!refused.legal);
    assert_eq!(refused.reasons[0].section, "needs");
    assert!(refused.reasons[0].text.contains("Hardy"));
}

#[test]
fn a_name_must_mean_one_thing() {
    let campaign = campaign();
    assert_refused(campaign.check_swap("Brann", &[], &[]), "mean “Bran”");
    assert_refused(
        campaign.check_swap("Bran", &["Hardly"], &[]),
        "mean “Hardy”",
    );
    assert_refused(
        campaign.check_swap("Wren", &["Hardy"], &[]),
        "More than one",
    );
    assert!(campaign.check_swap("w2", &["Hardy"], &[]).unwrap().legal);
}
