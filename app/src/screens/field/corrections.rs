//! Setting any one value by hand. The log shows each as a correction.

use rules_core::aon::campaign::{Correction, FieldFact};
use rules_core::aon::combat::{Fighter, Harm, Location, Timer};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Span;
use yew::prelude::*;

use crate::route::Route;
use crate::store::Aon;
use crate::widgets::fate::tell;
use crate::widgets::fighter::{clocks, triage};
use crate::widgets::{
    button, edit, form, heading, row_words, rows, section, select_field, submit, tag, text,
    text_field,
};

#[derive(Properties, PartialEq)]
pub struct CorrectionsProps {
    pub store: Aon,
    pub who: CharacterId,
}

#[derive(Clone, Default)]
struct ClockDraft {
    timer: usize,
    left: String,
    error: Option<&'static str>,
}

#[component]
pub fn Corrections(CorrectionsProps { store, who }: &CorrectionsProps) -> Html {
    let (who, draft) = (*who, use_state(ClockDraft::default));
    let Some(them) = store.field.fighter(who) else {
        return Html::default();
    };
    let correct = Callback::from({
        let store = store.clone();
        move |value| tell(&store, vec![FieldFact::Correct(who, value)])
    });
    let parts = vec![
        heading(
            &format!("Correct {}", store.name_of(who)),
            Some(Route::Home),
        ),
        triage(them),
        text(
            "p",
            "muted",
            "Each sets one value and nothing else. Triage is set on the pad.",
        ),
        counts(store, them, &correct),
        section("Locations", vec![locations(them, &correct)]),
        section(
            "Clocks",
            vec![clocks(store, who, &[]), clock_form(&draft, &correct)],
        ),
    ];
    tag("div", "stack narrow", parts)
}

fn counts(store: &Aon, them: &Fighter, correct: &Callback<Correction>) -> Html {
    let stepper = |name: &str, left: u32, most: u32, value: &dyn Fn(u32) -> Correction| {
        let step = |sign: &str, way: &str, to: Option<u32>| {
            let onclick = to.map(value).map(|to| correct.reform(move |_| to.clone()));
            let (label, disabled) = (format!("{name}: one {way}"), to.is_none());
            html! {
                <button type="button" aria-label={label} {disabled} {onclick}>{ sign }</button>
            }
        };
        let steps = [
            step("−", "fewer", left.checked_sub(1)),
            step("+", "more", (left < most).then(|| left + 1)),
        ];
        tag(
            "li",
            "row",
            [&[row_words(name, &format!("{left} of {most}"))], &steps[..]].concat(),
        )
    };
    let mut each = vec![
        stepper(
            "Body hits",
            them.body,
            them.profile.body_max,
            &Correction::Body,
        ),
        stepper(
            "Armour hits",
            them.armour,
            them.profile.armour_max,
            &Correction::Armour,
        ),
    ];
    for slotted in &them.profile.abilities {
        let name = store.catalogue.skill_name(&slotted.skill);
        let uses = |left| Correction::UsesLeft(slotted.skill.clone(), left);
        each.extend(
            them.uses(slotted)
                .map(|(left, most)| stepper(name, left, most, &uses)),
        );
    }
    rows(each)
}

fn locations(them: &Fighter, correct: &Callback<Correction>) -> Html {
    let each = Location::ALL.iter().map(|&at| {
        let harms = &Harm::WORDS[..if at.is_arm() { 4 } else { 3 }];
        let set = correct.reform(move |index| {
            Correction::Harm(at, *Harm::ALL.get(index).unwrap_or(&Harm::Sound))
        });
        let name = words::location(at);
        select_field(
            &(name[..1].to_uppercase() + &name[1..]),
            harms,
            them.harm(at) as usize,
            set,
        )
    });
    tag("div", "fields", each.collect())
}

fn clock_form(draft: &UseStateHandle<ClockDraft>, correct: &Callback<Correction>) -> Html {
    let timer = *Timer::ALL.get(draft.timer).unwrap_or(&Timer::Injury);
    let names: Vec<_> = Timer::ALL
        .iter()
        .map(|&timer| words::timer(timer))
        .collect();
    let end = button(
        "End it",
        "",
        correct.reform(move |_| Correction::Clock(timer, None)),
    );
    let correct = correct.clone();
    let set = edit(draft, move |draft, ()| match Span::parse(&draft.left) {
        Some(left) => correct.emit(Correction::Clock(timer, Some(left))),
        None => draft.error = Some("Write minutes and seconds, such as 2:30."),
    });
    let typing = edit(draft, |draft, left| {
        (draft.left, draft.error) = (left, None)
    });
    let fields = vec![
        select_field(
            "Clock",
            &names,
            draft.timer,
            edit(draft, |draft, timer| draft.timer = timer),
        ),
        text_field("Time left", &draft.left, draft.error, typing),
    ];
    form(
        set,
        vec![
            tag("div", "fields", fields),
            tag("div", "actions", vec![end, submit("Set the clock")]),
        ],
    )
}
