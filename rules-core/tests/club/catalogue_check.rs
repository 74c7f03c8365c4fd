use rules_core::aon::skills::Catalogue;
use rules_core::aon::skills::words::catalogue_fault;
use rules_core::aon::stored::Definition;
use serde_json::{Value, json};

/// Each skill is named after its id, unless it has a name.
fn skills(skills: Value) -> Vec<Definition> {
    let skill = |fields: &Value| {
        let mut fields = fields.clone();
        if fields["name"].is_null() {
            fields["name"] = fields["id"].clone();
        }
        serde_json::from_value(json!({ "skill": fields })).unwrap()
    };
    skills.as_array().unwrap().iter().map(skill).collect()
}

fn faults(definitions: Value) -> Vec<String> {
    let vow = json!({"stricture": {"id": "vow", "name": "Vow", "tier": 1}});
    let catalogue = Catalogue::default()
        .with(&[serde_json::from_value(vow).unwrap()])
        .with(&skills(definitions));
    let words = |fault| catalogue_fault(fault, &catalogue);
    catalogue.faults().iter().map(words).collect()
}

#[test]
fn unknown_references_are_named() {
    let found = faults(json!([{"id": "A", "tree": "t", "needs": [["x"]], "breaks": ["s"]}]));
    assert_eq!(
        found,
        [
            "A names a tree that is not in the catalogue, “t”, under tree.",
            "A names a skill that is not in the catalogue, “x”, under needs.",
            "A names a stricture that is not in the catalogue, “s”, under breaks.",
        ]
    );
}

#[test]
fn a_cycle_is_named_once_and_a_diamond_is_not_one() {
    let found = faults(json!([
        {"id": "A", "needs": [["B", "D"]]},
        {"id": "B", "time": [{"skill": "C", "interactives": 1}]},
        {"id": "C", "needs": [["A"]]},
        {"id": "D"},
        {"id": "E", "needs": [["D"]]},
        {"id": "F", "needs": [["D"], ["E"]]},
    ]));
    let circle = "These go round in a circle: A needs B needs C needs A. Remove one link.";
    assert_eq!(found, [circle]);
}

#[test]
fn each_contradiction_is_found() {
    let time = |count| json!([{"skill": "B", "interactives": count}]);
    for (a, b, said) in [
        (json!({"needs": [["A"]]}), json!({}), "names itself"),
        (json!({"excludes": ["A"]}), json!({}), "names itself"),
        (json!({"needs": [[]]}), json!({}), "no skill in it"),
        (
            json!({"needs": [["B"]]}),
            json!({"excludes": ["A"]}),
            "keeps them apart",
        ),
        (
            json!({"needs": [["B"]], "bars": ["B"]}),
            json!({}),
            "keeps them apart",
        ),
        (
            json!({"needs": [["B"], ["C"]]}),
            json!({"bars": ["C"]}),
            "both B and C",
        ),
        (
            json!({"time": time(1)}),
            json!({"bars": ["A"]}),
            "which bars it",
        ),
        (json!({"time": time(0)}), json!({}), "at least 1"),
        (
            json!({"strictures": ["vow"], "breaks": ["vow"]}),
            json!({}),
            "its own stricture",
        ),
        (
            json!({"needs": [["B"]], "breaks": ["vow"]}),
            json!({"strictures": ["vow"]}),
            "it needs",
        ),
        (
            json!({"needs": [["B"]]}),
            json!({"background": true}),
            "is a background",
        ),
        (json!({"with": ["B"]}), json!({}), "not a background"),
        (
            json!({"background": true, "grants": {"body": 1}}),
            json!({}),
            "can have no",
        ),
        (json!({"name": "n".repeat(81)}), json!({}), "at most 80"),
        (
            json!({"flavour": "n".repeat(10_001)}),
            json!({}),
            "at most 10,000",
        ),
    ] {
        let mut all = json!([a, b, {}]);
        for (place, id) in ["A", "B", "C"].iter().enumerate() {
            all[place]["id"] = json!(id);
        }
        let found = faults(all);
        assert!(
            found.len() == 1 && found[0].contains(said),
            "{said}: {found:?}"
        );
    }
}

#[test]
fn excluding_only_one_of_two_ways_in_is_sound() {
    let a = json!({"id": "A", "needs": [["B", "C"]], "excludes": ["B"]});
    assert_eq!(faults(json!([a, {"id": "B"}, {"id": "C"}])), [""; 0]);
}

#[test]
fn an_edit_answers_for_its_own_faults_and_those_it_causes_but_not_for_old_ones() {
    let old = json!([{"id": "A", "needs": [["B"]]}, {"id": "B"}, {"id": "C", "bars": ["gone"]}]);
    let catalogue = Catalogue::default().with(&skills(old));
    let at_fault = |edit: Value| -> Vec<String> {
        let faults = catalogue.faults_after(&skills(json!([edit])));
        faults.into_iter().map(|fault| fault.id).collect()
    };
    assert_eq!(at_fault(json!({"id": "B", "flavour": "New"})), [""; 0]);
    assert_eq!(at_fault(json!({"id": "B", "excludes": ["A"]})), ["A"]);
    assert_eq!(at_fault(json!({"id": "B", "name": " a"})), ["B"]);
    assert_eq!(at_fault(json!({"id": "C", "bars": ["gone"]})), ["C"]);
}

#[test]
fn a_cycle_as_long_as_the_limit_is_found() {
    let link =
        |n: usize| json!({"id": format!("s{n}"), "needs": [[format!("s{}", (n + 1) % 2000)]]});
    assert_eq!(faults((0..2000).map(link).collect()).len(), 1);
}
