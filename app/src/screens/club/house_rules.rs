//! The campaign's house rules: which are in force, and changing them.

use rules_core::aon::campaign::{Campaign, ClubFact};
use rules_core::aon::{HouseRule, HouseRuleValues};
use rules_core::rulebook::HouseRuleText;
use yew::prelude::*;

use super::ScreenProps;
use crate::route::Route;
use crate::screens::InCampaign;
use crate::store::Aon;
use crate::widgets::{form, heading, link, section, tag, text, text_field, use_data};

/// Where the list divides, and what each part is called.
const PARTS: [(&str, &str); 4] = [
    ("last-hit", "Blows"),
    ("treat-release", "Clocks and care"),
    ("rest-worsens", "Rest and rites"),
    ("slots", "Skills"),
];

#[derive(Clone, PartialEq)]
pub struct InForce {
    pub rule: &'static HouseRule,
    pub text: HouseRuleText,
    pub value: String,
}

impl InForce {
    pub fn is_changed(&self) -> bool {
        self.value != self.rule.default
    }

    pub fn in_words(&self) -> String {
        let title = self.rule.title;
        match self.text.values.is_empty() {
            true => format!(
                "{title}: {}, in place of {}.",
                self.value, self.rule.default
            ),
            false => format!("{title}: {}", self.text.meaning(&self.value)),
        }
    }

    /// Records a new value, or says that the rule cannot take it.
    fn set(&self, store: &Aon, typed: &str) -> bool {
        let name = self.rule.name;
        let fact = |value| {
            vec![
                ClubFact::HouseRule {
                    name: name.into(),
                    value,
                }
                .into(),
            ]
        };
        let (after, refusals) = store.book().preview(&fact(typed.into()));
        let Some((_, value)) = after.house_rule(name).filter(|_| refusals.is_empty()) else {
            return false;
        };
        if value != self.value {
            let happened = format!("{}: {}", self.rule.title, self.text.meaning(&value));
            store.tell(fact(value), happened);
        }
        true
    }
}

/// Every house rule with its words and value or, until they are fetched, what to show.
#[hook]
pub fn use_rules_in_force(campaign: Option<&Campaign>) -> Result<Vec<InForce>, Html> {
    let json = use_data("house-rules.json")?;
    let texts: Vec<HouseRuleText> = serde_json::from_str(&json).unwrap_or_default();
    let in_force = |text: HouseRuleText| {
        let (rule, value) = campaign?.house_rule(&text.name)?;
        Some(InForce { rule, text, value })
    };
    Ok(texts.into_iter().filter_map(in_force).collect())
}

pub fn view((store, route): InCampaign) -> Html {
    html! { <HouseRules {store} {route} /> }
}

#[component]
fn HouseRules(ScreenProps { store, .. }: &ScreenProps) -> Html {
    let rules = use_rules_in_force(Some(store));
    let settings = rules.map(|rules| {
        let starts = |rule: &InForce| PARTS.iter().find(|(first, _)| *first == rule.rule.name);
        let parts = rules
            .chunk_by(|_, next| starts(next).is_none())
            .map(|part| {
                let title = starts(&part[0]).map_or("More", |(_, title)| title);
                section(
                    title,
                    part.iter().map(|rule| setting(store, rule)).collect(),
                )
            });
        tag("div", "columns", parts.collect())
    });
    let about = "A change applies from now on, and rewrites nothing. A new length is for clocks \
        that are set later.";
    let settings = settings.unwrap_or_else(|waiting| waiting);
    tag(
        "div",
        "stack",
        vec![
            heading("House rules", Some(Route::More)),
            text("p", "muted", about),
            settings,
        ],
    )
}

fn setting(store: &Aon, it: &InForce) -> Html {
    let control = match it.rule.values {
        HouseRuleValues::OneOf(values) => {
            let mut parts = vec![text("legend", "", it.rule.title)];
            parts.extend(values.iter().map(|value| option(store, it, value)));
            tag("fieldset", "", parts)
        }
        _ => html! { <TypedSetting store={store.clone()} it={it.clone()} /> },
    };
    let badge = it
        .is_changed()
        .then(|| text("span", "badge warn", "House rule"));
    let rule = link("Read the rule", "authority", &Route::rule(&it.text.section));
    tag(
        "div",
        "card setting",
        vec![
            control,
            tag("footer", "", vec![badge.unwrap_or_default(), rule]),
        ],
    )
}

fn option(store: &Aon, it: &InForce, value: &'static str) -> Html {
    let (chosen, store) = (it.clone(), store.clone());
    let onchange = move |_| _ = chosen.set(&store, value);
    let radio =
        html! { <input type="radio" name={it.rule.name} checked={it.value == value} {onchange} /> };
    let usual = (value == it.rule.default).then(|| text("small", "", " Default"));
    let words = tag(
        "span",
        "",
        vec![it.text.meaning(value).into(), usual.unwrap_or_default()],
    );
    tag("label", "toggle", vec![radio, words])
}

#[derive(Properties, PartialEq)]
struct TypedSettingProps {
    store: Aon,
    it: InForce,
}

#[component]
fn TypedSetting(TypedSettingProps { store, it }: &TypedSettingProps) -> Html {
    // What is typed and not yet set, and whether it was refused.
    let typed = use_state(|| (None::<String>, false));
    let value = typed.0.clone().unwrap_or_else(|| it.value.clone());
    let error = typed.1.then_some(match it.rule.values {
        HouseRuleValues::Time => {
            "Give minutes and seconds, as in 5:00, or hours too, as in 1:00:00."
        }
        _ => "Give a whole number, or “none”.",
    });
    let setter = typed.setter();
    let field = text_field(
        it.rule.title,
        &value,
        error,
        (move |text| setter.set((Some(text), false))).into(),
    );
    let label = format!("Set: {}", it.rule.title);
    let set = html! { <button type="submit" aria-label={label}>{ "Set" }</button> };
    let about = text(
        "small",
        "",
        &format!("{} Default: {}.", it.text.about, it.rule.default),
    );
    let (store, it) = (store.clone(), it.clone());
    let onsubmit = move |()| match it.set(&store, &value) {
        true => typed.set((None, false)),
        false => typed.set((Some(value.clone()), true)),
    };
    form(
        onsubmit.into(),
        vec![tag("div", "with-button", vec![field, set]), about],
    )
}
