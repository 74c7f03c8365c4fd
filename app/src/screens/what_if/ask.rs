//! Ask: any state and any call, touching no campaign.

use std::cell::RefCell;

use rules_core::aon::combat::{BaseCall, Call, Location, Reply, Triage};
use rules_core::aon::practice::{Happening, Situation};
use rules_core::aon::profile::Worn;
use rules_core::aon::words;
use yew::prelude::*;

use super::{RulesProps, explanation, outcome, use_kept};
use crate::route::Route;
use crate::widgets::{
    chip, edit, group, heading, section, select_field, tag, text, text_field, toggle,
};

const COUNTS: [&str; 7] = ["0", "1", "2", "3", "4", "5", "6"];

#[derive(Clone)]
struct Question {
    state: Situation,
    call: String,
    at: Location,
    reply: Option<Reply>,
}

impl Default for Question {
    fn default() -> Self {
        let state = Situation {
            body_max: 1,
            body: 0,
            worn: Worn::None,
            armour: 0,
            triage: Triage::Fine,
            hurt_at: Location::Torso,
            treated: false,
            then: Happening::Rest,
        };
        Self {
            state,
            call: "single".into(),
            at: Location::Torso,
            reply: None,
        }
    }
}

type Asking = UseStateHandle<Question>;

thread_local! {
    static QUESTION: RefCell<Option<Question>> = const { RefCell::new(None) };
}

#[component]
pub fn Ask(&RulesProps { rules }: &RulesProps) -> Html {
    let asking = use_kept(&QUESTION, Question::default);
    let call = Call::parse(&asking.call);
    let played = call.as_ref().ok().map(|&call| {
        let treated = asking.state.treated && can_be_treated(asking.state.triage);
        let then = Happening::Call(call, asking.at, asking.reply);
        Situation {
            then,
            treated,
            ..asking.state
        }
        .play(rules)
    });
    let error = call.as_ref().err().map(words::call_error);
    let answer = played.as_ref().map_or_else(
        || text("p", "muted", "No ruling until the call can be read."),
        outcome,
    );
    let why = played
        .as_ref()
        .map(|played| section("Why", vec![explanation(played)]));
    let columns = vec![
        section("The character", character(&asking)),
        section("The call", the_call(&asking, call.ok(), error.as_deref())),
        why.unwrap_or_default(),
    ];
    let parts = vec![
        heading("Ask", Some(Route::Rules)),
        tag("div", "columns", columns),
        tag(
            "div",
            "dock",
            vec![html! { <div role="status" aria-label="Ruling">{ answer }</div> }],
        ),
    ];
    tag("div", "stack", parts)
}

fn can_be_treated(triage: Triage) -> bool {
    matches!(triage, Triage::Incapacitated | Triage::Dying)
}

fn list(
    asking: &Asking,
    label: &str,
    options: &[&str],
    chosen: usize,
    set: fn(&mut Question, usize),
) -> Html {
    let (last, options): (_, Vec<_>) = (
        options.len() - 1,
        options.iter().map(|it| it.replace('-', " ")).collect(),
    );
    let options: Vec<_> = options.iter().map(String::as_str).collect();
    select_field(
        label,
        &options,
        chosen.min(last),
        edit(asking, move |it, index: usize| set(it, index.min(last))),
    )
}

fn character(asking: &Asking) -> Vec<Html> {
    let state = asking.state;
    let mut lists = vec![
        list(
            asking,
            "Triage",
            Triage::WORDS,
            state.triage as usize,
            |it, index| it.state.triage = Triage::ALL[index],
        ),
        list(
            asking,
            "Most body hits",
            &COUNTS[..5],
            state.body_max as usize,
            |it, count| it.state.body_max = count as u32,
        ),
        list(
            asking,
            "Armour worn",
            Worn::WORDS,
            state.worn as usize,
            |it, index| {
                (it.state.worn, it.state.armour) = (Worn::ALL[index], Worn::ALL[index].hits());
            },
        ),
        list(
            asking,
            "Armour hits left",
            &COUNTS,
            state.armour as usize,
            |it, count| it.state.armour = count as u32,
        ),
    ];
    let counts = &COUNTS[..=state.body_max as usize];
    let body = (state.triage != Triage::Fine).then(|| {
        list(
            asking,
            "Body hits left",
            counts,
            state.body as usize,
            |it, count| it.state.body = count as u32,
        )
    });
    let hurt_at = state.triage.is_injured().then(|| {
        list(
            asking,
            "Injured at",
            Location::WORDS,
            state.hurt_at as usize,
            |it, index| it.state.hurt_at = Location::ALL[index],
        )
    });
    lists.extend([body, hurt_at].map(Option::unwrap_or_default));
    let treated = can_be_treated(state.triage).then(|| {
        toggle(
            "Under treatment",
            state.treated,
            edit(asking, |it, treated| it.state.treated = treated),
        )
    });
    vec![tag("div", "fields", lists), treated.unwrap_or_default()]
}

fn the_call(asking: &Asking, call: Option<Call>, error: Option<&str>) -> Vec<Html> {
    let replies = [&["none"], Reply::WORDS].concat();
    let reply = asking.reply.map_or(0, |reply| reply as usize + 1);
    let reply = list(asking, "Reply", &replies, reply, |it, index| {
        it.reply = Reply::ALL.get(index.wrapping_sub(1)).copied()
    });
    let at = call.is_none_or(Call::is_aimed).then(|| {
        list(
            asking,
            "Lands on",
            Location::WORDS,
            asking.at as usize,
            |it, index| it.at = Location::ALL[index],
        )
    });
    let lists = vec![reply, at.unwrap_or_default()];
    let calls = BaseCall::ALL.iter().map(|&base| {
        let pick = edit(asking, move |it, _| it.call = base.to_string());
        chip(
            base.word(),
            call.is_some_and(|call| call.base() == base),
            pick,
        )
    });
    vec![
        text_field(
            "Call",
            &asking.call,
            error,
            edit(asking, |it, typed| it.call = typed),
        ),
        tag("div", "fields", lists),
        group("Or pick one", calls.collect()),
    ]
}
