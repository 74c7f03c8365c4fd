//! The Field of Remembrance: the confirmed dead.

use super::{Chronicle, ChronicleFact, MomentKind};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Fact};
use crate::limits::{PastLimit, checked_note};
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq)]
pub struct Memorial {
    pub who: CharacterId,
    pub joined: Timestamp,
    pub died: Timestamp,
    /// In a referee's words, or else from the record.
    pub fell: String,
    pub epitaph: String,
    /// Who had bought it.
    pub soul: Option<String>,
}

impl Memorial {
    /// The facts for what has been changed, which may be none.
    ///
    /// # Errors
    /// If either is too long.
    pub fn edits(&self, fell: &str, epitaph: &str) -> Result<Vec<Fact>, PastLimit> {
        let (fell, epitaph) = (checked_note(fell.trim())?, checked_note(epitaph.trim())?);
        let facts = [
            (fell != self.fell).then(|| ChronicleFact::Fell(self.who, fell.into())),
            (epitaph != self.epitaph).then(|| ChronicleFact::Epitaph(self.who, epitaph.into())),
        ];
        Ok(facts.into_iter().flatten().map(Fact::from).collect())
    }
}

impl Chronicle {
    /// The last to die comes first. `campaign` is the state now.
    pub fn memorials(&self, campaign: &Campaign) -> Vec<Memorial> {
        let deaths = (self.moments.iter().rev()).filter(|it| it.kind == MomentKind::Death);
        let memorials = deaths.filter_map(|death| {
            let who = death.who?;
            let first = self.moments.iter().find(|it| it.who == death.who)?;
            let (mut fell, mut epitaph) = ("", "");
            for inscription in &self.inscriptions {
                match inscription {
                    ChronicleFact::Fell(whose, how) if *whose == who => fell = how,
                    ChronicleFact::Epitaph(whose, text) if *whose == who => epitaph = text,
                    _ => {}
                }
            }
            Some(Memorial {
                who,
                joined: first.at,
                died: death.at,
                fell: if fell.is_empty() { &death.words } else { fell }.into(),
                epitaph: epitaph.into(),
                soul: campaign.soul_owner(who).map(Into::into),
            })
        });
        memorials.collect()
    }
}
