//! What the report says.

use super::duel::{FOE_BODY, FOES};
use super::{Fairness, Reach, Weighed};
use crate::aon::adventures::FIGHTS;
use crate::aon::skills::{Catalogue, words};
use crate::phrases::listed;

/// Less than this many points may be the dice.
const NOTICEABLE: u32 = 3;

pub const UNMEASURED: &str = "The fight cannot measure healing, in a fight or between fights; uses that \
    must last a day; range, shields and weapons; calls that do no damage, such as strikedown; mass calls; \
    time spent unable to use a power; or anything that only a skill's text says. A skill that changes \
    nothing here may still be the best in a real game.";

pub fn standard_fight() -> String {
    let calls = listed(FOES.map(|it| it.word().to_owned()).into(), "and");
    format!(
        "One unarmoured mortal, with all that the skill needs, fights four foes of {FOE_BODY} hits, who \
         call {calls}. Each is fought {FIGHTS} times with the skill and {FIGHTS} without, by your \
         house rules and your rating's odds. The mortal always makes their strongest call, whatever \
         its price."
    )
}

impl Fairness {
    /// Each kind of thing to look at that there is, with its lines.
    pub fn concerns(&self, catalogue: &Catalogue) -> Vec<(&'static str, Vec<String>)> {
        let those = |line: &dyn Fn(&Weighed) -> Option<String>| {
            Vec::from_iter(self.0.iter().filter_map(line))
        };
        let named = |is_one: &dyn Fn(&Weighed) -> bool| {
            let names = those(&|it| is_one(it).then(|| it.skill.name.clone()));
            Vec::from_iter((!names.is_empty()).then(|| listed(names, "and")))
        };
        let beaten = |it: &Weighed| {
            let better = words::names(catalogue, &it.beaten_by, "and");
            (!better.is_empty()).then(|| format!("{}, by {better}", it.skill.name))
        };
        let mut all = vec![
            (
                "No newcomer can reach",
                named(&|it| it.reach == Reach::Never),
            ),
            (
                "Too tangled to tell whether it can be reached",
                named(&|it| it.reach == Reach::Unknown),
            ),
            ("Beaten by another skill, on numbers alone", those(&beaten)),
            ("Nobody has taken", named(&|it| it.is_untaken)),
        ];
        all.retain(|it| !it.1.is_empty());
        all
    }
}

impl Weighed {
    /// Who holds it, how soon it comes, its cost and the fight, each with its label.
    pub fn terms(&self, catalogue: &Catalogue) -> [(&'static str, String); 4] {
        let soonest = match self.reach {
            Reach::InWeek(week) if self.is_soonest => format!("Week {week}"),
            Reach::InWeek(week) => format!("By week {week}"),
            Reach::Unknown => "Too tangled to tell".into(),
            Reach::Never => "Never".into(),
        };
        let on_the_way = match words::names(catalogue, &self.paid_on_the_way, "and") {
            none if none.is_empty() => none,
            names => format!("On the way: the costs of {names}"),
        };
        let mut costs = vec![words::burden(catalogue, &self.skill), on_the_way];
        costs.retain(|it| !it.is_empty());
        let fight = match self.wins {
            None => "Not fought".into(),
            Some((without, with)) if without.abs_diff(with) < NOTICEABLE => "No change".into(),
            Some((without, with)) => {
                format!(
                    "{:+}: wins {with}%, from {without}%",
                    i64::from(with) - i64::from(without)
                )
            }
        };
        [
            ("Held by", self.holders.to_string()),
            ("Soonest", soonest),
            ("Standard fight", fight),
            (
                "Costs",
                if costs.is_empty() {
                    "A slot".into()
                } else {
                    costs.join(". ")
                },
            ),
        ]
    }
}
