//! Reading a spreadsheet of characters, one a row.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::Cells;
use super::change::Change;
use super::columns::{Column, Contents};
use super::headings::Assigned;
use super::lists::Names;
use super::problem::{Cause, Notice, Problem, Problems};
use super::roster_out::app_id;
use super::row::Row;
use super::table::Table;
use super::values::{armour, is_none, is_nothing, whole_number};
use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{Character, ClubFact, Details, Established, NewCharacter};
use crate::aon::combat::{PLAYER_ARMOUR_MAX, PLAYER_BODY_MAX};
use crate::aon::desk::DeskFact;
use crate::aon::skills::{BEFORE_PLAY, SkillSet};
use crate::aon::stored::{DefinitionKind, Physique, SkillCorrection, TimeHeld};
use crate::aon::{CharacterId, SkillId};
use crate::names::{composed, name_key};

#[derive(Clone, Debug, PartialEq)]
pub struct RosterImport {
    pub rows: Vec<RosterRow>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RosterRow {
    /// The character as the spreadsheet has them.
    pub read: NewCharacter,
    /// For one who is already in the campaign, what would change.
    pub edit: Option<Details>,
    /// For one who is already in the campaign, how the spreadsheet disagrees about their skills.
    pub correction: Option<SkillCorrection>,
}

impl RosterRow {
    pub fn change(&self) -> Change {
        match &self.edit {
            None => Change::New,
            Some(details) if *details == Details::default() => Change::Same,
            Some(_) => Change::Changed,
        }
    }

    /// Adds the character, or edits their details.
    pub(super) fn fact(&self) -> Option<ClubFact> {
        (self.change() != Change::Same).then(|| match self.edit.clone() {
            None => ClubFact::Add(Box::new(self.read.clone())),
            Some(details) => ClubFact::Edit {
                who: self.read.who,
                details: Box::new(details),
            },
        })
    }
}

impl RosterImport {
    pub fn facts(&self) -> Vec<Fact> {
        let facts = self.rows.iter().filter_map(RosterRow::fact);
        facts.map(Fact::from).collect()
    }

    /// Sets known characters' skills to the spreadsheet's. These stand apart, to be asked for, since an
    /// old spreadsheet would undo weeks of swaps.
    pub fn corrections(&self) -> Vec<Fact> {
        let correct = |row: &RosterRow| {
            let (who, correction) = (row.read.who, row.correction.clone()?.into());
            Some(
                DeskFact::Correct {
                    who,
                    correction,
                    week: None,
                }
                .into(),
            )
        };
        self.rows.iter().filter_map(correct).collect()
    }
}

/// Reads each column as its heading suggests.
pub fn read_roster(text: &str, campaign: &Campaign) -> Result<RosterImport, Vec<Problem>> {
    read_roster_with(text, &Assigned::new(), campaign)
}

/// A row with a known id or name edits that character. Its empty cells erase nothing.
pub fn read_roster_with(
    text: &str,
    assigned: &Assigned,
    campaign: &Campaign,
) -> Result<RosterImport, Vec<Problem>> {
    let mut problems = Problems::default();
    let mut table = Table::read(text, Contents::Roster, assigned, &mut problems)?;
    let skills = Names::new(DefinitionKind::Skill, &campaign.catalogue.definitions());
    let known = by_name(campaign);
    table.read_groups(Contents::Roster, known.keys().cloned().collect(), true);
    table.drop_repeats(Contents::Roster);
    let identified = by_id(&table.rows, &known, &mut problems);
    let is_renaming = |row: &Row| {
        identified
            .get(&row.number)
            .filter(|it| name_key(&it.1.name) != name_key(row.text(Column::Name)))
    };
    let renamed = BTreeSet::from_iter(table.rows.iter().filter_map(is_renaming).map(|it| it.0));
    let mut first_rows = BTreeMap::<String, usize>::new();
    let (mut rows, mut notices) = (Vec::new(), table.notices);
    for row in &table.rows {
        let problems = &mut problems;
        let mut cells = Cells { row, problems };
        let (mut read, given) = read_row(&mut cells, &skills, campaign);
        let key = name_key(&read.name);
        let own = identified.get(&row.number).map(std::slice::from_ref);
        let mut namesakes = known.get(&key).cloned().unwrap_or_default();
        // Someone whom another row renames has given the name up.
        namesakes.retain(|it| !renamed.contains(&it.0));
        // Namesakes who are both in the campaign are told apart by their players.
        let player = if namesakes.len() > 1 {
            &read.player
        } else {
            ""
        };
        let id = own
            .filter(|_| namesakes.len() > 1)
            .map(|it| app_id(it[0].0));
        let identity = format!("{key}\n{}", id.unwrap_or_else(|| name_key(player)));
        let first = *first_rows.entry(identity).or_insert(row.number);
        if first != row.number && !key.is_empty() {
            cells.refuse(Column::Name, Cause::Repeated(first));
        }
        let mut correction = None;
        let edit = match which(own.unwrap_or(&namesakes), &read.player) {
            Ok(Some((who, character))) => {
                read.who = who;
                notices.extend((character.retired).then(|| Notice::Retired(read.name.clone())));
                correction = disagreement(&read, row, &character.skill_set);
                let name = renamed.contains(&who).then(|| read.name.clone());
                Some(Details {
                    name,
                    ..differences(given, character)
                })
            }
            Ok(None) => {
                read.who = free_id(&read, campaign);
                let filled = read.established.skills.len() + read.backgrounds.len();
                notices.extend(
                    (filled > campaign.skill_rules.slots).then_some(Notice::OverSlots(row.number)),
                );
                None
            }
            Err(cause) => {
                cells.refuse(Column::Name, cause);
                None
            }
        };
        rows.push(RosterRow {
            read,
            edit,
            correction,
        });
    }
    problems.or(RosterImport { rows, notices })
}

type Namesakes<'a> = Vec<(CharacterId, &'a Character)>;

fn by_name(campaign: &Campaign) -> BTreeMap<String, Namesakes<'_>> {
    let mut known: BTreeMap<String, Namesakes> = BTreeMap::new();
    for (&id, character) in campaign.characters.iter() {
        if !character.physique.monster {
            let namesakes = known.entry(name_key(&character.name)).or_default();
            namesakes.push((id, character));
        }
    }
    known
}

/// Whom rows are about by their ids, by row number. A row that was copied to make someone new has
/// the id of the one it came from, which stays with the row that still has their name.
fn by_id<'a>(
    rows: &[Row],
    known: &BTreeMap<String, Namesakes<'a>>,
    problems: &mut Problems,
) -> BTreeMap<usize, (CharacterId, &'a Character)> {
    let mut claims: BTreeMap<&str, Vec<&Row>> = BTreeMap::new();
    rows.iter()
        .for_each(|row| claims.entry(row.text(Column::AppId)).or_default().push(row));
    let mut found = BTreeMap::new();
    for &(who, them) in known.values().flatten() {
        let rows = claims.get(&*app_id(who)).map_or(&[][..], Vec::as_slice);
        let has_name = |row: &&&Row| name_key(row.text(Column::Name)) == name_key(&them.name);
        // The id is astray if the other columns were sorted without it, or the row was typed over.
        let is_astray = |row: &Row| {
            let players = [row.text(Column::Player), &them.player];
            known.contains_key(&name_key(row.text(Column::Name)))
                || !players.into_iter().any(is_nothing)
                    && name_key(players[0]) != name_key(players[1])
        };
        match (rows.iter().find(has_name), rows) {
            (None, [row]) if is_astray(row) => {}
            (Some(row), _) | (None, [row]) => _ = found.insert(row.number, (who, them)),
            (None, [first, second, ..]) => {
                problems.add(second.problem(Column::AppId, Cause::Repeated(first.number)))
            }
            (None, []) => {}
        }
    }
    found
}

/// The one meant: among several, the only one in play, or else the only one with this player.
fn which<'a>(
    namesakes: &[(CharacterId, &'a Character)],
    player: &str,
) -> Result<Option<(CharacterId, &'a Character)>, Cause> {
    let mut left = namesakes.to_vec();
    if left.iter().any(|(_, character)| !character.retired) {
        left.retain(|(_, character)| !character.retired);
    }
    if left.len() > 1 {
        left.retain(|(_, character)| name_key(&character.player) == name_key(player));
        if left.len() != 1 {
            return Err(Cause::SeveralOfThatName);
        }
    }
    Ok(left.pop())
}

/// The character, and which of their details the row gives.
fn read_row(cells: &mut Cells, names: &Names, campaign: &Campaign) -> (NewCharacter, Details) {
    let row = cells.row;
    let is_given = |column| !row.text(column).is_empty();
    let name = cells.name(Column::Name);
    let has_player =
        !is_nothing(row.text(Column::Player)) || is_given(Column::Player) && row.is_exported;
    let player = has_player.then(|| cells.name(Column::Player));
    let mut held: Vec<SkillId> = cells.ids(Column::Skills, names);
    for id in cells.ids(Column::Backgrounds, names) {
        if !held.contains(&id) {
            held.push(id);
        }
    }
    let is_background = |id: &SkillId| campaign.catalogue.skill(id).is_some_and(|it| it.background);
    let (backgrounds, skills) = held.into_iter().partition(is_background);
    let body = cells.value(Column::Body, "a number of body hits from 0 to 4", |text| {
        whole_number(text).filter(|&hits| hits <= PLAYER_BODY_MAX)
    });
    let expected = "none, partial, full, up to 6 hits, or both, as in “full + 1”";
    let armour = cells.value(Column::Armour, expected, |text| {
        armour(text).filter(|&(_, hits)| hits <= PLAYER_ARMOUR_MAX)
    });
    let given = Details {
        name: None,
        player,
        origin: None,
        notes: is_given(Column::Notes).then(|| row.text(Column::Notes).to_owned()),
        body,
        worn: armour.map(|(worn, _)| worn),
        armour: armour.map(|(_, hits)| hits),
    };
    let unskilled = Physique::default();
    let read = NewCharacter {
        who: CharacterId::default(),
        week: campaign.week,
        name,
        player: given.player.clone().unwrap_or_default(),
        notes: given.notes.clone().unwrap_or_default(),
        origin: Default::default(),
        physique: Physique {
            body: body.unwrap_or(unskilled.body),
            worn: given.worn.unwrap_or_default(),
            armour: given.armour.unwrap_or_default(),
            ..unskilled
        },
        backgrounds,
        established: Established {
            skills,
            earned: cells.times(Column::Earned, names),
        },
    };
    (read, given)
}

fn differences(given: Details, old: &Character) -> Details {
    let is_new = |text: &str, old: &str| {
        !is_nothing(text) && composed(text) != composed(old.trim()).replace("\r\n", "\n")
    };
    Details {
        name: None,
        origin: None,
        player: given.player.filter(|text| is_new(text, &old.player)),
        notes: given.notes.filter(|text| is_new(text, &old.notes)),
        body: given.body.filter(|&hits| hits != old.physique.body),
        worn: given.worn.filter(|&worn| worn != old.physique.worn),
        armour: given.armour.filter(|&hits| hits != old.physique.armour),
    }
}

/// A skill that the row leaves out is taken to have been a slip, and goes with its cost and its
/// bars, unless a swap took it or the row lists it under Earned.
fn disagreement(read: &NewCharacter, row: &Row, skill_set: &SkillSet) -> Option<SkillCorrection> {
    let mut correction = SkillCorrection::default();
    let was_really_held = |id: &SkillId| {
        let slotted = (skill_set.slots.iter()).map(|slot| (&slot.skill, slot.taken_in));
        let paid = skill_set.ledger.iter().map(|paid| (&paid.skill, paid.week));
        (slotted.chain(paid)).any(|(skill, week)| skill == id && week != BEFORE_PLAY)
            || (read.established.earned.iter()).any(|time| time.skill == *id)
    };
    let slotted: Vec<SkillId> = skill_set.skills().cloned().collect();
    let lists = [
        (Column::Skills, &read.established.skills, &slotted),
        (
            Column::Backgrounds,
            &read.backgrounds,
            &skill_set.backgrounds,
        ),
    ];
    for (_, listed, held) in lists
        .into_iter()
        .filter(|it| !it.1.is_empty() || is_none(row.text(it.0)))
    {
        let gained = listed.iter().filter(|id| !held.contains(id));
        correction.hold.extend(gained.cloned());
        for id in held.iter().filter(|id| !listed.contains(id)) {
            if was_really_held(id) {
                correction.release.push(id.clone());
            } else {
                correction.forget.push(id.clone());
            }
        }
    }
    let is_new =
        |time: &&TimeHeld| skill_set.ever_held.get(&time.skill) != Some(&time.interactives);
    correction
        .earned
        .extend(read.established.earned.iter().filter(is_new).cloned());
    (correction != SkillCorrection::default()).then_some(correction)
}

/// Made from the names, so that two referees who import one spreadsheet and then merge have each
/// character once. Ids are public, and must not give away a player's name.
fn free_id(character: &NewCharacter, campaign: &Campaign) -> CharacterId {
    let names = [name_key(&character.name), name_key(&character.player)].join("\n");
    let mut id = campaign.keys.private_digest(&names);
    while campaign.character(CharacterId(id)).is_some() {
        id = id.wrapping_add(1);
    }
    CharacterId(id)
}
