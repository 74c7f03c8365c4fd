use rules_core::scenario::run;

#[test]
fn every_scenario_file_passes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/scenarios");
    let (mut count, mut complaints) = (0, Vec::new());
    for file in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let outcomes = run(&std::fs::read_to_string(file.path()).unwrap());
        let name = file.file_name().into_string().unwrap();
        assert!(!outcomes.is_empty(), "{name} holds no scenario");
        count += outcomes.len();
        complaints.extend(
            outcomes
                .iter()
                .flat_map(|outcome| outcome.complaints(&name)),
        );
    }
    assert!(count > 0);
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

fn complaints(text: &str) -> Vec<String> {
    run(text)
        .iter()
        .flat_map(|outcome| outcome.complaints("f"))
        .collect()
}

#[test]
fn each_failed_expectation_is_told_with_its_line_and_both_values() {
    let text = "\u{feff}# note\r\nscenario One\r\ncharacter Ash\r\nexpect Ash triage=dead body=1/1 skills=A\r\n";
    assert_eq!(
        complaints(text),
        [
            "f:4: Ash triage: expected dead, actual fine (in \"One\")",
            "f:4: Ash skills: expected A, actual none (in \"One\")",
        ]
    );
}

#[test]
fn an_unreadable_line_fails_its_own_scenario_only() {
    for (line, cause) in [
        ("dance Ash", "\"dance\" is not a step"),
        ("call dubble on=Ash", "Did you mean “double”?"),
        ("call mass cleave on=Ash", "no mass cleave"),
        ("call single", "needs on=NAMES"),
        ("call single on=Bea", "no character \"Bea\""),
        ("call single on=Ash at=tail", "\"tail\" is not a location"),
        ("call single on=Ash with=axe", "\"with=\""),
        ("swing Ash head", "\"head\" is not an arm"),
        ("rest Ash now", "\"now\" does not belong"),
        ("time 0:30", "already 1:00"),
        ("time 5", "\"5\" is not a time"),
        ("rule head off", "head cannot be \"off\""),
        ("rule tail legal", "\"tail\" is not a house rule"),
        ("character Ash", "already a character"),
        ("character Bea body=-1", "not a whole number"),
        ("expect Ash", "at least one"),
        ("expect Ash mood=fine", "\"mood\" is not a key"),
    ] {
        let text = format!("scenario A\ncharacter Ash\ntime 1:00\n{line}\nnonsense\nscenario B\n");
        let (outcomes, said) = (run(&text), complaints(&text));
        assert_eq!((outcomes.len(), said.len()), (2, 1), "{line}");
        assert!(
            said[0].starts_with("f:4: cannot read") && said[0].contains(cause),
            "{said:?}"
        );
    }
}

#[test]
fn a_step_before_any_scenario_fails() {
    assert_eq!(complaints("character Ash\nrest Ash\nscenario A").len(), 1);
}
