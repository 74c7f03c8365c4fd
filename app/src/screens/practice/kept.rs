//! What Ask and Practice keep while other screens show, since each reason links away to the rule book.

use std::cell::RefCell;
use std::rc::Rc;

use rules_core::aon::practice::{Ask, Drill};
use rules_core::aon::stored::Triage;
use rules_core::journal::JournalId;
use yew::prelude::*;

use crate::routes::RulesRoute;

#[derive(Clone, PartialEq)]
pub struct Round {
    pub drill: Drill,
    pub answer: Option<Triage>,
}

/// Whom a question is about, and the game as it then was.
pub type Subject = (RulesRoute, Option<(JournalId, u32)>);

/// Empty until they are used, so that a launch does not pose a question.
#[derive(Default)]
pub struct Kept {
    pub round: RefCell<Option<Round>>,
    pub ask: RefCell<Option<(Subject, Rc<RefCell<Ask>>)>>,
}

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[hook]
pub fn use_kept() -> Rc<Kept> {
    use_context().expect("`App` provides what practice keeps")
}

#[derive(Properties, PartialEq)]
pub struct PracticeProviderProps {
    pub children: Html,
}

#[component]
pub fn PracticeProvider(PracticeProviderProps { children }: &PracticeProviderProps) -> Html {
    let context = use_memo((), |()| Kept::default());
    html! { <ContextProvider<Rc<Kept>> {context}>{ children.clone() }</ContextProvider<Rc<Kept>>> }
}
