//! The sheets behind the pad's "mass" and "more".

use rules_core::aon::combat::{BaseCall, Call, Flavour, Reply};
use rules_core::aon::{CharacterId, words};
use rules_core::time::Span;
use yew::prelude::*;

use super::entering::{Details, Extra};
use super::{COMMON_CALLS, Context, Tap};
use crate::widgets::{
    button, chip, dock, edit, form, group, select_field, sheet, tag, text, text_field,
};

crate::part!(VIEW, game: fn(Context) -> Html = |context| html! { <Extras {context} /> });

const EARLIER: [i64; 4] = [60, 120, 300, 600];

#[derive(Properties, PartialEq)]
struct ExtrasProps {
    context: Context,
}

#[derive(Clone, Default)]
struct Draft {
    targets: Vec<CharacterId>,
    typed: String,
    error: Option<String>,
}

#[component]
fn Extras(ExtrasProps { context }: &ExtrasProps) -> Html {
    let draft = use_state(|| Draft {
        targets: vec![context.pad.who],
        ..Draft::default()
    });
    let (title, mut parts) = match context.pad.extra {
        Some(Extra::Mass) => ("Mass call", mass(context, &draft)),
        _ => ("More", more(context, &draft)),
    };
    parts.push(dock(vec![button(
        "Back to the pad",
        "primary",
        context.on(Tap::Show(None)),
    )]));
    sheet(
        title,
        context.send.reform(|()| Tap::Show(None)),
        tag("div", "stack", parts),
    )
}

fn mass(context: &Context, draft: &UseStateHandle<Draft>) -> Vec<Html> {
    let store = &context.store;
    let mut reached = store.on_field_who(&|them| !them.is_dead());
    reached.retain(|&who| Some(who) != context.pad.details.by);
    let people = reached.iter().map(|&who| {
        let toggle = edit(draft, move |draft, _| match draft.targets.contains(&who) {
            true => draft.targets.retain(|&other| other != who),
            false => draft.targets.push(who),
        });
        chip(store.name_of(who), draft.targets.contains(&who), toggle)
    });
    let people = group("Who was within 5 m, in the caller's arc?", people.collect());
    reached.retain(|who| draft.targets.contains(who));
    if reached.is_empty() {
        return vec![people, text("p", "muted", "Pick at least one target.")];
    }
    let calls = (BaseCall::ALL
        .iter()
        .filter_map(|&base| Call::new(true, None, base).ok()))
    .map(|call| {
        button(
            call.base().word(),
            "",
            context.on(Tap::CallOn(call, reached.clone())),
        )
    });
    vec![people, group("Then the call", calls.collect())]
}

fn more(context: &Context, draft: &UseStateHandle<Draft>) -> Vec<Html> {
    let rare = (BaseCall::ALL
        .iter()
        .filter(|base| !COMMON_CALLS.contains(base)))
    .map(|&base| button(base.word(), "", context.on(Tap::Call(base.into()))));
    let mut parts = details(context);

    let send = context.send.clone();
    let read = edit(draft, move |draft, ()| match Call::parse(&draft.typed) {
        Ok(call) => send.emit(Tap::Call(call)),
        Err(error) => draft.error = Some(words::call_error(&error)),
    });
    let typing = edit(draft, |draft, typed| {
        (draft.typed, draft.error) = (typed, None)
    });
    parts.push(form(
        read,
        vec![text_field(
            "Type another call",
            &draft.typed,
            draft.error.as_deref(),
            typing,
        )],
    ));
    parts.push(group("Or pick one", rare.collect()));
    parts.push(crate::screens::desk::STRICTURES.show((context.store.clone(), context.pad.who)));
    parts
}

/// The optional parts of the next entry. Tapping a chosen one again clears it.
fn details(context: &Context) -> Vec<Html> {
    let (store, now) = (&context.store, context.pad.details);
    let set = |details| context.on(Tap::Details(details));
    let callers = store.on_field();
    let names: Vec<_> = ["Not named"]
        .into_iter()
        .chain(callers.iter().map(|&who| store.name_of(who)))
        .collect();
    let caller = callers
        .iter()
        .position(|&who| Some(who) == now.by)
        .map_or(0, |index| index + 1);
    let on_caller = context.send.reform(move |index: usize| {
        Tap::Details(Details {
            by: callers.get(index.wrapping_sub(1)).copied(),
            ..now
        })
    });
    let flavours = [&["None"], Flavour::WORDS].concat();
    let on_flavour = context.send.reform(move |index: usize| {
        Tap::Details(Details {
            flavour: Flavour::ALL.get(index.wrapping_sub(1)).copied(),
            ..now
        })
    });
    let replies = Reply::ALL.iter().map(|&reply| {
        let chosen = now.reply == Some(reply);
        chip(
            reply.word(),
            chosen,
            set(Details {
                reply: (!chosen).then_some(reply),
                ..now
            }),
        )
    });
    let earlier = EARLIER.map(Span::seconds).map(|ago| {
        let chosen = now.ago == ago;
        chip(
            &ago.to_string(),
            chosen,
            set(Details {
                ago: if chosen { Span::ZERO } else { ago },
                ..now
            }),
        )
    });
    let flavour = now.flavour.map_or(0, |flavour| flavour as usize + 1);
    let lists = vec![
        select_field("Caller", &names, caller, on_caller),
        select_field("Flavour", &flavours, flavour, on_flavour),
    ];
    vec![
        tag("div", "fields", lists),
        group("Reply", replies.collect()),
        group("It happened this long ago", earlier.into()),
    ]
}
