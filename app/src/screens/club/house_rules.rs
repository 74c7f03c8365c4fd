//! The campaign's house rules: which are in force, and changing them.

use rules_core::aon::HouseRuleValues;
use rules_core::aon::club::RuleInForce;
use yew::prelude::*;

use crate::routes::{MoreRoute, RulesRoute};
use crate::store::{Aon, use_campaign};
use crate::widgets::aon::use_rules_in_force;
use crate::widgets::{Form, Heading, Link, Section, TextField, use_draft};

/// Where the list divides, and what each part is called.
const PARTS: [(&str, &str); 4] = [
    ("last-hit", "Blows"),
    ("treat-release", "Clocks and care"),
    ("rest-worsens", "Rest and rites"),
    ("slots", "Skills"),
];

#[component]
pub fn HouseRulesScreen() -> Html {
    let (store, rules) = (use_campaign(), use_rules_in_force());
    let starts = |it: &RuleInForce| PARTS.iter().find(|(first, _)| *first == it.rule.name);
    let settings = rules.map(|rules| {
        html! {
            <div class="columns">
                for part in rules.chunk_by(|_, next| starts(next).is_none()) {
                    <Section title={starts(&part[0]).map_or("More", |(_, title)| *title)}>
                        for it in part {
                            { setting(&store, it) }
                        }
                    </Section>
                }
            </div>
        }
    });
    html! {
        <div class="stack">
            <Heading title="House rules" back={MoreRoute::More} />
            <p class="muted">
                { "A change applies from now on, and rewrites nothing. A new length is for clocks \
                   that are set later." }
            </p>
            { settings.unwrap_or_else(|waiting| waiting) }
        </div>
    }
}

fn setting(store: &Aon, it: &RuleInForce) -> Html {
    let choose = |value: &str| {
        let (old, new) = (it.clone(), it.set_to(value));
        store.callback(move |store, _| new.iter().for_each(|new| change(store, &old, new)))
    };
    html! {
        <div class="card setting">
            if let HouseRuleValues::OneOf(values) = it.rule.values {
                <fieldset>
                    <legend>{ it.rule.title }</legend>
                    for &value in values {
                        <label class="toggle">
                            <input type="radio" name={it.rule.name} checked={it.value == value}
                                onchange={choose(value)} />
                            <span>
                                { it.text.meaning(value) }
                                if value == it.rule.default {
                                    <small>{ " Default" }</small>
                                }
                            </span>
                        </label>
                    }
                </fieldset>
            } else {
                <TypedSetting it={it.clone()} />
            }
            <footer>
                if it.is_changed() {
                    <span class="badge warn">{ "House rule" }</span>
                }
                <Link class="authority" to={RulesRoute::aon(&it.text.section)}>
                    { "Read the rule" }
                </Link>
            </footer>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SettingProps {
    it: RuleInForce,
}

#[component]
fn TypedSetting(SettingProps { it }: &SettingProps) -> Html {
    let store = use_campaign();
    let typed = use_draft(&format!("house-rule/{}", it.rule.name), it.value.clone());
    let checked = it.set_to(&typed).map_err(|_| match it.rule.values {
        HouseRuleValues::Time => {
            "Give minutes and seconds, as in 5:00, or hours too, as in 1:00:00."
        }
        _ => "Give a whole number, or “none”.",
    });
    let (error, old) = (typed.error(&checked), it.clone());
    html! {
        <Form onsubmit={typed.submit(checked.ok(), move |new| change(&store, &old, &new))}>
            <div class="with-button">
                <TextField label={it.rule.title} value={typed.to_string()} {error}
                    onchange={typed.whole().setter()} />
                <button type="submit" aria-label={format!("Set: {}", it.rule.title)}>
                    { "Set" }
                </button>
            </div>
            <small>
                if *typed != it.value {
                    <strong>{ format!("Not set yet: it is still {}. ", it.value) }</strong>
                }
                { format!("{} Default: {}.", it.text.about, it.rule.default) }
            </small>
        </Form>
    }
}

fn change(store: &Aon, old: &RuleInForce, new: &RuleInForce) {
    if new.value != old.value {
        let happened = format!("{}: {}", new.rule.title, new.text.meaning(&new.value));
        store.tell(vec![new.fact().into()], happened);
    }
}
