//! Reading a spreadsheet of definitions, one to a row, into a catalogue.

use super::additions_in::{ABILITY_COLUMNS, AdditionNames};
use super::catalogue_items::{identify, names_in_use};
use super::cells::Cells;
use super::change::Change;
use super::choices::ImportChoices;
use super::columns::{Column, Contents};
use super::lists::Names;
use super::problem::{Cause, Notice, Problem, Problems};
use super::row::Row;
use super::table::Table;
use super::values::{is_free, is_nothing, is_points, pieces};
use crate::aon::TreeId;
use crate::aon::skills::words::catalogue_fault;
use crate::aon::skills::{Catalogue, Category, Flaw};
use crate::aon::stored::{Definition, DefinitionKind, Emblem, Skill};
use crate::limits::{PastLimit, SKILLS_MAX};
use crate::names::{free_id, name_key};

const EMBLEMS: &str = "sword, eye, phial, flame, antlers, moon, wave, star, tower or leaf";

#[derive(Clone, Debug, PartialEq)]
pub struct CatalogueImport {
    /// One for each row, then the trees that only the Tree column names.
    pub items: Vec<(Change, Definition)>,
    pub notices: Vec<Notice>,
    /// Whether some skills are in groups that could be their trees.
    pub has_groups: bool,
}

impl CatalogueImport {
    /// The definitions to record.
    pub fn changes(&self) -> Vec<Definition> {
        let changed = (self.items.iter()).filter(|(change, _)| *change != Change::Same);
        changed.map(|(_, item)| item.clone()).collect()
    }

    /// Definitions that retire whatever the spreadsheet leaves out.
    pub fn retiring_the_rest(&self, catalogue: &Catalogue) -> Vec<Definition> {
        let mut rest = catalogue.definitions();
        rest.retain(|old| {
            let is_kept = self.items.iter().any(|(_, item)| is_or_uses(item, old));
            !is_kept && !old.is_retired()
        });
        rest.iter_mut().for_each(|item| item.set_retired(true));
        rest
    }
}

fn is_or_uses(item: &Definition, other: &Definition) -> bool {
    match (item, other) {
        (Definition::Skill(skill), Definition::Tree(tree)) => skill.tree.as_ref() == Some(&tree.id),
        (Definition::Skill(skill), Definition::Stricture(it)) => skill.strictures.contains(&it.id),
        _ => item.kind() == other.kind() && item.id() == other.id(),
    }
}

/// Reads each column as its heading suggests.
pub fn read_catalogue(text: &str, catalogue: &Catalogue) -> Result<CatalogueImport, Vec<Problem>> {
    read_catalogue_with(text, &ImportChoices::default(), catalogue)
}

/// A row replaces the item with its id, or else its name. What has no column is kept.
pub fn read_catalogue_with(
    text: &str,
    choices: &ImportChoices,
    catalogue: &Catalogue,
) -> Result<CatalogueImport, Vec<Problem>> {
    let mut problems = Problems::default();
    let mut table = Table::read(text, Contents::Catalogue, &choices.assigned, &mut problems)?;
    let is_of_skills = choices.list_of.is_none_or(|it| it == Category::Skill);
    let known = catalogue
        .skills
        .values()
        .map(|it| name_key(&it.name))
        .collect();
    let has_groups =
        is_of_skills && table.read_groups(Contents::Catalogue, known, !choices.ignores_groups);
    table.drop_repeats(Contents::Catalogue);
    let mut items = identify(&table.rows, choices.list_of, catalogue, &mut problems);
    let skills = items
        .iter()
        .filter(|item| item.kind() == DefinitionKind::Skill);
    if skills.count() > SKILLS_MAX {
        return Err(vec![Cause::Limit(PastLimit::Skills).into()]);
    }
    let mut reader = Reader::new((&table.rows, &items), catalogue, &mut table.notices);
    for (row, item) in table.rows.iter_mut().zip(&mut items) {
        if !row.is_exported {
            row.cells.retain(|column, text| {
                !(matches!(column, Column::Cost | Column::Soul | Column::Price) && is_free(text))
            });
        }
        let mut columns = table.columns.clone();
        if row.cells.contains_key(&Column::Tree) && !columns.contains(&Column::Tree) {
            columns.push(Column::Tree);
        }
        for column in columns_of_points(row) {
            columns.retain(|&other| other != column);
            let notice = Notice::PointCosts(column.word().into());
            if !table.notices.contains(&notice) {
                table.notices.push(notice);
            }
        }
        let problems = &mut problems;
        reader.fill(item, &columns, &mut Cells { row, problems });
    }
    items.append(&mut reader.new_trees);
    problems.or(())?;
    check(&items, &table.rows, catalogue)?;
    let compared = |item: Definition| match catalogue.definition(item.kind(), item.id()) {
        None => (Change::New, item),
        Some(old) if old == item => (Change::Same, item),
        Some(_) => (Change::Changed, item),
    };
    Ok(CatalogueImport {
        items: items.into_iter().map(compared).collect(),
        notices: table.notices,
        has_groups,
    })
}

/// The row's cells that hold a cost in points or money, where Aon expects a lasting harm or a price.
fn columns_of_points(row: &Row) -> Vec<Column> {
    let mut found = vec![Column::Cost, Column::Price];
    found.retain(|&column| !row.is_exported && is_points(row.text(column)));
    found
}

/// Runs the catalogue's own check, and places each fault at its row.
fn check(items: &[Definition], rows: &[Row], old: &Catalogue) -> Result<(), Vec<Problem>> {
    let mut problems = Problems::default();
    let after = old.with(items);
    for fault in old.faults_after(items) {
        if problems.is_full() {
            break;
        }
        let is_at_fault = |item: &Definition| {
            let in_ring = |ring: &[crate::aon::SkillId]| ring.contains(&item.id().into());
            item.kind() == fault.kind
                && (item.id() == fault.id || matches!(&fault.flaw, Flaw::Cycle(r) if in_ring(r)))
        };
        let row = (items.iter().position(is_at_fault)).and_then(|place| rows.get(place));
        let cause = Cause::Catalogue(catalogue_fault(&fault, &after));
        problems.add(match (row, Column::from_word(fault.part.word())) {
            (Some(row), Some(column)) => row.problem(column, cause),
            _ => cause.into(),
        });
    }
    problems.or(())
}

struct Reader {
    skills: Names,
    strictures: Names,
    additions: AdditionNames,
    /// The trees that the catalogue has or that have rows.
    trees: Names,
    tree_ids: Vec<String>,
    new_trees: Vec<Definition>,
    new_tree_names: Names,
}

impl Reader {
    fn new(rows: (&[Row], &[Definition]), old: &Catalogue, notices: &mut Vec<Notice>) -> Self {
        let mut names = |kind| names_in_use(kind, rows, old, notices);
        let trees = old.with(rows.1).trees;
        Self {
            skills: names(DefinitionKind::Skill),
            strictures: names(DefinitionKind::Stricture),
            trees: names(DefinitionKind::Tree),
            additions: AdditionNames {
                keywords: [DefinitionKind::Call, DefinitionKind::Flavour].map(&mut names),
                statuses: names(DefinitionKind::Status),
                monster_abilities: names(DefinitionKind::MonsterAbility),
            },
            tree_ids: trees.iter().map(|tree| tree.id.to_string()).collect(),
            new_trees: Vec::new(),
            new_tree_names: Names::new(DefinitionKind::Tree, &[]),
        }
    }

    fn fill(&mut self, item: &mut Definition, columns: &[Column], cells: &mut Cells) {
        for &column in columns {
            if !self.fill_cell(item, column, cells) && !is_nothing(cells.row.text(column)) {
                cells.refuse(column, Cause::NotForKind(item.category().word()));
            }
        }
        if let Definition::Skill(skill) = item {
            skill.tidy();
            skill.grants.ability =
                self.additions
                    .ability(skill.grants.ability.as_ref(), columns, cells);
        } else if let Definition::MonsterAbility(it) = item {
            it.ability = self
                .additions
                .ability(Some(&it.ability), columns, cells)
                .unwrap_or_default();
        }
    }

    /// Tells whether this kind of definition has such a column.
    fn fill_cell(&mut self, item: &mut Definition, column: Column, cells: &mut Cells) -> bool {
        match (column, item) {
            (Column::Kind | Column::Name | Column::Id | Column::Timestamp, _) => {}
            (Column::Mechanics, item) => item.set_text(cells.row.text(column).to_owned()),
            (Column::Retired, item) => item.set_retired(cells.yes(column)),
            (Column::Tier, Definition::Stricture(stricture)) => {
                let tier = cells.number(column).unwrap_or(1);
                stricture.tier = tier.try_into().unwrap_or(u8::MAX);
            }
            (_, Definition::Skill(_) | Definition::MonsterAbility(_))
                if ABILITY_COLUMNS.contains(&column) => {}
            (_, Definition::Skill(skill)) => return self.fill_skill(skill, column, cells),
            (_, Definition::Monster(monster)) => {
                return self
                    .additions
                    .fill_monster(&mut monster.physique, column, cells);
            }
            (Column::BuildSkills, Definition::Build(it)) => {
                it.skills = cells.ids(column, &self.skills)
            }
            (Column::With, Definition::Build(it)) => {
                it.backgrounds = cells.ids(column, &self.skills)
            }
            (Column::BuildLeadsTo, Definition::Build(it)) => {
                it.leads_to = cells.ids(column, &self.skills)
            }
            (Column::Emblem, Definition::Tree(tree)) => {
                tree.emblem = cells.value(column, EMBLEMS, Emblem::from_word);
            }
            (_, Definition::Status(status)) => {
                return self.additions.fill_status(status, column, cells);
            }
            (_, Definition::Call(call)) => return self.additions.fill_call(call, column, cells),
            (Column::Makes, Definition::Item(item)) => {
                item.makes = cells.keywords(column, &self.additions.keywords)
            }
            (_, Definition::Item(item)) => {
                return self.additions.fill_grants(&mut item.grants, column, cells);
            }
            _ => return false,
        }
        true
    }

    fn fill_skill(&mut self, skill: &mut Skill, column: Column, cells: &mut Cells) -> bool {
        let text = cells.row.text(column);
        let said = Some(text.to_owned()).filter(|text| !is_nothing(text));
        let grants = &mut skill.grants;
        match column {
            Column::Tree => skill.tree = self.tree(cells),
            Column::Flavour => text.clone_into(&mut skill.flavour),
            Column::Needs => skill.needs = cells.groups(column, &self.skills),
            Column::With => skill.with = cells.ids(column, &self.skills),
            Column::Time => skill.time = cells.times(column, &self.skills),
            Column::Excludes => skill.excludes = cells.ids(column, &self.skills),
            Column::Bars => skill.bars = cells.ids(column, &self.skills),
            Column::Cost => skill.cost.get_or_insert_default().harm = said.unwrap_or_default(),
            Column::CostBody => {
                skill.cost.get_or_insert_default().body = cells.number(column).unwrap_or(0);
            }
            Column::Soul => skill.cost.get_or_insert_default().soul = said,
            Column::Strictures => skill.strictures = cells.ids(column, &self.strictures),
            Column::Breaks => skill.breaks = cells.ids(column, &self.strictures),
            Column::Training => grants.training = pieces(text).map(str::to_owned).collect(),
            _ => return self.additions.fill_grants(grants, column, cells),
        }
        true
    }

    /// A tree needs no row of its own, unless its name looks like a slip for another's.
    fn tree(&mut self, cells: &mut Cells) -> Option<TreeId> {
        let name = cells.row.text(Column::Tree);
        // A full stop after its name, in some rows, does not make a second tree.
        let bare = name.trim_end_matches('.');
        let new = [name, bare, &format!("{bare}.")].map(|it| self.new_tree_names.id(it));
        if let Some(id) = self.trees.id(name).or(new.into_iter().flatten().next()) {
            return Some(id.into());
        }
        if is_nothing(name) || cells.problems.is_full() {
            return None;
        }
        if let slip @ Cause::Unknown {
            nearest: Some(_), ..
        } = self.trees.unknown(name)
            && !cells.row.has_groups_tree
        {
            cells.refuse(Column::Tree, slip);
            return None;
        }
        let id = free_id(name, |id| self.tree_ids.iter().any(|taken| taken == id));
        let mut tree = Definition::blank(DefinitionKind::Tree, &id);
        tree.set_name(cells.name(Column::Tree));
        self.new_tree_names.add(&tree);
        self.new_trees.push(tree);
        self.tree_ids.push(id.clone());
        Some(id.as_str().into())
    }
}
