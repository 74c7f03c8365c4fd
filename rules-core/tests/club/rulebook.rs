use rules_core::aon::campaign::Campaign;
use rules_core::aon::{HouseRuleValues, combat, skills};
use rules_core::rulebook::{Block, HouseRuleText, PAGES, Page, runs};

fn aon() -> Page {
    Page::read(include_str!("../../data/rules/aon.md"))
}

#[test]
fn on_each_page_links_lead_to_sections_and_tables_are_square() {
    for name in PAGES {
        let path = format!("{}/data/rules/{name}.md", env!("CARGO_MANIFEST_DIR"));
        let markdown = std::fs::read_to_string(path).unwrap();
        let page = Page::read(&markdown);
        assert!(
            !page.sections.is_empty() && !page.opening.blocks.is_empty(),
            "{name}"
        );
        for link in markdown.lines().flat_map(runs).filter_map(|run| run.link) {
            assert!(
                page.sections.iter().any(|it| it.id == link),
                "{name}: {link}"
            );
        }
        for block in page.sections.iter().flat_map(|section| &section.blocks) {
            if let Block::Table(rows) = block {
                assert!(
                    rows.iter().all(|row| row.len() == rows[0].len()),
                    "{rows:?}"
                );
            }
        }
    }
}

#[test]
fn every_house_rule_has_words_for_each_value_and_a_section() {
    let texts: Vec<HouseRuleText> =
        serde_json::from_str(include_str!("../../data/house-rules.json")).unwrap();
    let rules = [combat::HOUSE_RULES, skills::HOUSE_RULES].concat();
    assert_eq!(texts.len(), rules.len());
    for rule in rules {
        let text = texts
            .iter()
            .find(|text| text.name == rule.name)
            .expect(rule.name);
        let described: Vec<&str> = text.values.iter().map(|(value, _)| &**value).collect();
        match rule.values {
            HouseRuleValues::OneOf(values) => assert_eq!(described, values),
            _ => assert!(described.is_empty() && !text.about.is_empty()),
        }
        assert!(aon().sections.iter().any(|it| it.id == text.section));
        assert_eq!(
            Campaign::default().house_rule(rule.name).unwrap().1,
            rule.default
        );
    }
}

#[test]
fn every_section_that_a_ruling_links_to_exists() {
    for id in combat::Section::WORDS {
        assert!(aon().sections.iter().any(|it| it.id == *id), "{id}");
    }
}
