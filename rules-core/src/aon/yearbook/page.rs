//! What the yearbook says, and what it leaves out.

use super::markup::Markup;
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::chronicle::{Chronicle, Memorial, Moment, MomentKind, Page, PageId};
use crate::aon::club::{Character, words::origin};
use crate::aon::skills::words::{emblem_path, names};
use crate::journal::Replay;
use crate::phrases::{counted, listed};
use crate::time::Timestamp;

const HEAD: &str = "<!doctype html>\n<html lang=\"en-GB\">\n<meta charset=\"utf-8\">\n\
    <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";

/// What goes in besides what anyone may read. Keys, and notes on characters and adventures, never do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct YearbookChoices {
    pub write_ups: bool,
    pub players_names: bool,
    pub downtime: bool,
}

pub struct Yearbook<'a> {
    campaign: Campaign,
    chronicle: Chronicle,
    choices: YearbookChoices,
    date: &'a dyn Fn(Timestamp) -> String,
}

impl<'a> Yearbook<'a> {
    /// `replay` is of a whole season. `date` writes a day as the phone does.
    pub fn of(
        replay: &Replay<Campaign>,
        now: Timestamp,
        choices: YearbookChoices,
        date: &'a dyn Fn(Timestamp) -> String,
    ) -> Self {
        let (chronicle, campaign) = Chronicle::read(replay, now, choices.players_names);
        Self {
            campaign,
            chronicle,
            choices,
            date,
        }
    }

    /// The whole file. It loads nothing, and has no script.
    pub fn page(&self, season: &str) -> String {
        let (campaign, mut sessions) = (&self.campaign, self.chronicle.pages(&self.campaign));
        sessions.retain(|it| matches!(it.id, PageId::Session(_)));
        sessions.reverse();
        let mut dead = self.chronicle.memorials(campaign);
        dead.retain(|it| !campaign.is_at_rest(it.who));
        dead.reverse();
        let mut people = [campaign.people(), campaign.retired()].concat();
        people.retain(|it| !campaign.is_confirmed_dead(it.0));
        let figures = [
            (sessions.len(), "session", "sessions"),
            (self.chronicle.adventures.len(), "adventure", "adventures"),
            (people.len(), "who lived", "who lived"),
            (dead.len(), "who fell", "who fell"),
        ];
        let figures = figures
            .iter()
            .filter(|it| it.0 > 0)
            .map(|&(count, one, many)| Markup::text("li", counted(count, one, many)));
        let span = sessions
            .first()
            .zip(sessions.last())
            .map(|(first, last)| self.span(first.at, last.at));
        let cover = [
            Markup::text("p class=\"over\"", "The yearbook of"),
            Markup::text("h1", &campaign.name),
            Markup::text("p class=\"season\"", season),
            Markup::text("p class=\"dates\"", span.unwrap_or_default()),
            Markup::element("ul class=\"figures\"", figures),
        ];
        let main = [
            part(
                "Sessions",
                Markup::element(
                    "ol class=\"sessions\"",
                    sessions.iter().map(|it| self.session(it)),
                ),
            ),
            part(
                "Adventures",
                Markup::element("ul class=\"adventures\"", self.adventures()),
            ),
            part(
                "Characters",
                Markup::element(
                    "ul class=\"people\"",
                    people.iter().map(|it| self.person(it.0, it.1)),
                ),
            ),
            part(
                "The Field of Remembrance",
                Markup::element("ol class=\"stones\"", dead.iter().map(|it| self.stone(it))),
            ),
        ];
        Markup::from_iter([
            Markup::own(&[HEAD]),
            Markup::text("title", format!("{} {season}", campaign.name).trim_end()),
            Markup::own(&["<style>\n", include_str!("style.css"), "</style>\n"]),
            Markup::element("header", cover),
            Markup::element("main", main),
            Markup::text("footer", "Nothing is gained without a loss."),
        ])
        .into_string()
    }

    fn span(&self, from: Timestamp, to: Timestamp) -> String {
        match [from, to].map(self.date) {
            [from, to] if from == to => from,
            [from, to] => format!("{from} – {to}"),
        }
    }

    fn session(&self, page: &Page) -> Markup {
        // Those who crewed or refereed go by their own names.
        let people = page
            .people
            .iter()
            .filter(|it| self.choices.players_names || it.0 == "Played");
        let is_public = |it: &&Moment| {
            matches!(
                it.kind,
                MomentKind::Adventure | MomentKind::Escape | MomentKind::Death
            )
        };
        let moments = page
            .moments
            .iter()
            .filter(is_public)
            .map(|it| match it.kind {
                MomentKind::Death => Markup::text("li class=\"grave\"", &it.words),
                _ => Markup::text("li", &it.words),
            });
        Markup::element(
            "li",
            [
                Markup::text(
                    "p class=\"dates\"",
                    format!("{} · week {}", (self.date)(page.at), page.week),
                ),
                Markup::text("h3", &page.title),
                Markup::text(
                    "p class=\"written\"",
                    if self.choices.write_ups {
                        &page.notes
                    } else {
                        ""
                    },
                ),
                people
                    .map(|(part, names)| {
                        Markup::text("p class=\"aside\"", format!("{part}: {names}"))
                    })
                    .collect(),
                Markup::element("ul", moments),
            ],
        )
    }

    fn adventures(&self) -> impl Iterator<Item = Markup> {
        self.chronicle.adventures.iter().filter_map(|(id, begun)| {
            let mut days = Vec::from_iter(begun.iter().copied().map(self.date));
            days.dedup();
            Some(Markup::element(
                "li",
                [
                    Markup::text("h3", &self.campaign.adventures.get(*id)?.name),
                    Markup::text("p class=\"dates\"", listed(days, "and")),
                ],
            ))
        })
    }

    fn person(&self, who: CharacterId, them: &Character) -> Markup {
        let (catalogue, skills) = (
            &self.campaign.catalogue,
            Vec::from_iter(them.skill_set.skills().cloned()),
        );
        let emblem = catalogue.main_emblem(&skills).map(|it| {
            Markup::own(&[
                "<svg class=\"",
                it.word(),
                "\" viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"",
                emblem_path(it),
                "\"/></svg>",
            ])
        });
        let sessions = self
            .chronicle
            .sessions
            .iter()
            .filter(|it| it.was_played_by(who))
            .count();
        let about = [
            (!them.origin.is_unsaid()).then(|| origin(them.origin).to_owned()),
            (sessions > 0).then(|| counted(sessions, "session", "sessions")),
            them.retired.then(|| "Retired".into()),
        ];
        Markup::element(
            "li",
            [
                emblem.unwrap_or_default(),
                Markup::text("h3", self.campaign.name_of(who)),
                Markup::text(
                    "p class=\"dates\"",
                    Vec::from_iter(about.into_iter().flatten()).join(" · "),
                ),
                Markup::text("p", names(catalogue, &skills, "and")),
                self.private_lines(who),
            ],
        )
    }

    fn stone(&self, it: &Memorial) -> Markup {
        Markup::element(
            "li",
            [
                Markup::text("h3", &it.name),
                Markup::text("p class=\"dates\"", self.span(it.joined, it.died)),
                Markup::text("p class=\"epitaph\"", &it.epitaph),
                Markup::text("p class=\"aside\"", self.unlabelled(&it.fell)),
                self.private_lines(it.who),
            ],
        )
    }

    /// The words on a stone begin as the chronicle's, which tells namesakes apart by their players.
    fn unlabelled(&self, words: &str) -> String {
        let everyone = self.campaign.characters.values();
        let hidden = everyone.filter(|_| !self.choices.players_names);
        hidden.fold(words.into(), |words, it| {
            words.replace(&format!(" ({})", it.player), "")
        })
    }

    /// Those that were asked for.
    fn private_lines(&self, who: CharacterId) -> Markup {
        let player = self.campaign.character(who).map(|it| &it.player);
        let player = player.filter(|it| self.choices.players_names && !it.is_empty());
        let moments = self
            .chronicle
            .moments
            .iter()
            .filter(|_| self.choices.downtime);
        let downtime = moments.filter(|it| it.who == Some(who) && it.kind == MomentKind::Downtime);
        let played_by =
            player.map(|it| Markup::text("p class=\"aside\"", format!("Played by {it}")));
        played_by
            .into_iter()
            .chain(downtime.map(|it| Markup::text("p class=\"written\"", &it.words)))
            .collect()
    }
}

/// A part with nothing in it is left out, title and all.
fn part(title: &'static str, list: Markup) -> Markup {
    match list.is_empty() {
        true => list,
        false => Markup::element("section", [Markup::text("h2", title), list]),
    }
}
