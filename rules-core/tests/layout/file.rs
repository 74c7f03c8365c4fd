//! What one source file imports, declares and names.

use std::path::PathBuf;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{ImplItem, Item, ItemImpl, UseTree, Visibility};

/// A module's path from the crate's root, or a path as it is written.
pub type Names = Vec<String>;

pub struct File {
    /// From `src`.
    pub path: PathBuf,
    pub imports: Vec<Import>,
    /// Without unit tests.
    pub parts: Vec<Part>,
}

pub struct Import {
    /// `*` for a glob, whose path is then the module's.
    pub name: String,
    pub path: Names,
    pub is_reexport: bool,
}

/// An item, or one member of an `impl`.
pub struct Part {
    pub role: Role,
    pub mentions: Mentions,
}

pub enum Role {
    Declares(Names),
    Member {
        /// Every name in the type that it belongs to.
        of: Vec<Names>,
        implements: Option<Names>,
        /// `None` for an associated type or constant.
        method: Option<String>,
    },
}

/// The names in some code, macros' arguments included.
#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Names>,
    pub methods: Vec<String>,
}

impl File {
    pub fn parse(path: PathBuf, text: &str) -> Self {
        let (mut parts, mut imports) = (Vec::new(), Vec::new());
        for item in syn::parse_file(text).unwrap().items {
            match item {
                Item::Use(it) => {
                    let is_reexport = !matches!(it.vis, Visibility::Inherited);
                    flatten(&it.tree, Vec::new(), is_reexport, &mut imports);
                }
                Item::Mod(it) if it.ident == "tests" || it.content.is_none() => {}
                Item::Impl(it) => parts.extend(members_of(&it)),
                item => parts.push(Part {
                    role: Role::Declares(names_of(&item)),
                    mentions: Mentions::of(item),
                }),
            }
        }
        Self {
            path,
            imports,
            parts,
        }
    }

    pub fn declares(&self, name: &String) -> bool {
        (self.parts.iter()).any(|it| matches!(&it.role, Role::Declares(all) if all.contains(name)))
    }

    /// Every path in its code, and every import but re-exports.
    pub fn paths(&self) -> impl Iterator<Item = &Names> {
        let imports = self.imports.iter().filter(|it| !it.is_reexport);
        let written = self.parts.iter().flat_map(|it| &it.mentions.paths);
        imports.map(|it| &it.path).chain(written)
    }
}

fn members_of(block: &ItemImpl) -> impl Iterator<Item = Part> {
    let names = |path: &syn::Path| {
        path.segments
            .iter()
            .map(|it| it.ident.to_string())
            .collect()
    };
    block.items.iter().map(move |member| {
        let role = Role::Member {
            of: Mentions::of(&block.self_ty).paths,
            implements: block.trait_.as_ref().map(|(_, path, _)| names(path)),
            method: match member {
                ImplItem::Fn(it) => Some(it.sig.ident.to_string()),
                _ => None,
            },
        };
        Part {
            role,
            mentions: Mentions::of(member),
        }
    })
}

/// A macro's use is taken to declare every type that it names.
fn names_of(item: &Item) -> Names {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Macro(syn::ItemMacro {
            ident: Some(name), ..
        }) => name,
        item => {
            let mut names = Mentions::of(item).paths.concat();
            names.retain(|name| name.starts_with(char::is_uppercase));
            return names;
        }
    };
    vec![name.to_string()]
}

fn flatten(tree: &UseTree, mut path: Names, is_reexport: bool, into: &mut Vec<Import>) {
    let (last, alias) = match tree {
        UseTree::Path(it) => {
            path.push(it.ident.to_string());
            return flatten(&it.tree, path, is_reexport, into);
        }
        UseTree::Group(group) => {
            let each = group.items.iter();
            return each.for_each(|tree| flatten(tree, path.clone(), is_reexport, into));
        }
        UseTree::Name(it) => (it.ident.to_string(), None),
        UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
        UseTree::Glob(_) => ("self".into(), Some("*".into())),
    };
    path.extend((last != "self").then_some(last));
    into.push(Import {
        name: alias.unwrap_or_else(|| path[path.len() - 1].clone()),
        path,
        is_reexport,
    });
}

impl Mentions {
    fn of(code: impl ToTokens) -> Self {
        let mut mentions = Self::default();
        mentions.read(code.into_token_stream());
        mentions
    }

    /// A format string can name a constant, and serde's attributes a path.
    fn read_text(&mut self, text: &str) {
        let names = text.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
        for name in names.filter(|it| it.contains("::") || text.contains(&format!("{{{it}"))) {
            let path: Names = name
                .split("::")
                .map(|it| it.split(':').take(1).collect())
                .collect();
            self.methods.extend(path[1..].last().cloned());
            self.paths.push(path);
        }
    }

    fn read(&mut self, tokens: TokenStream) {
        let (mut before, mut follows_a_name) = (String::new(), false);
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let may_be_called = match tokens.peek() {
                Some(TokenTree::Group(it)) => it.delimiter() == Delimiter::Parenthesis,
                Some(TokenTree::Punct(it)) => it.as_char() == ':',
                _ => false,
            };
            match &token {
                TokenTree::Punct(it) => {
                    before.push(it.as_char());
                    continue;
                }
                TokenTree::Group(group) if group.to_string().starts_with("[doc") => {}
                TokenTree::Group(group) => self.read(group.stream()),
                TokenTree::Literal(text) => self.read_text(&text.to_string()),
                TokenTree::Ident(name) if before.ends_with("::") => {
                    let path = self
                        .paths
                        .last_mut()
                        .filter(|_| follows_a_name && before == "::");
                    let owner = path.as_ref().and_then(|it| it.last());
                    if owner.is_none_or(|it| it.starts_with(char::is_uppercase)) {
                        self.methods.push(name.to_string());
                    }
                    if let Some(path) = path {
                        path.push(name.to_string());
                    }
                }
                TokenTree::Ident(name) if before.ends_with('.') && !before.ends_with("..") => {
                    self.methods.extend(may_be_called.then(|| name.to_string()));
                }
                TokenTree::Ident(name) => self.paths.push(vec![name.to_string()]),
            }
            follows_a_name = matches!(token, TokenTree::Ident(_));
            before.clear();
        }
    }
}
