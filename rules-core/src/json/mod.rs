//! Reading JSON with little code to download.
//!
//! `serde_json` compiles its parser into every type that it reads, along with a loop over that
//! type's field names. Here it parses once, into a plain tree, and each struct is handed its fields
//! in order. Missing, unknown and reordered fields are read as `serde_json` reads them. A type read
//! here cannot use `alias` or `flatten` on a field, or numbers as map keys.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};

/// Bounds the memory that the tree can take.
const VALUES_MAX: usize = 2_000_000;

pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    T::deserialize(&parse(text)?).map_err(Error::explained)
}

enum Node<'a> {
    Null,
    Bool(bool),
    Whole(i128),
    Fraction(f64),
    Text(Cow<'a, str>),
    List(Vec<Node<'a>>),
    /// Each key, followed by its value.
    Object(Vec<Node<'a>>),
}

#[inline(never)]
fn parse(text: &str) -> Result<Node<'_>, serde_json::Error> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let tree = Builder(&Cell::new(0)).deserialize(&mut parser)?;
    parser.end().map(|()| tree)
}

/// Builds a tree, and counts its values.
#[derive(Clone, Copy)]
struct Builder<'c>(&'c Cell<usize>);

impl<'a> DeserializeSeed<'a> for Builder<'_> {
    type Value = Node<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, parser: D) -> Result<Node<'a>, D::Error> {
        if self.0.replace(self.0.get() + 1) >= VALUES_MAX {
            return Err(D::Error::custom("more than 2,000,000 values in one record"));
        }
        parser.deserialize_any(self)
    }
}

macro_rules! leaves {
    ($($visit:ident($($value:ident: $type:ty)?) => $node:expr;)+) => {$(
        fn $visit<E>(self $(, $value: $type)?) -> Result<Node<'a>, E> {
            Ok($node)
        }
    )+};
}

impl<'a> Visitor<'a> for Builder<'_> {
    type Value = Node<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("JSON")
    }

    leaves! {
        visit_unit() => Node::Null;
        visit_bool(value: bool) => Node::Bool(value);
        visit_i64(value: i64) => Node::Whole(value.into());
        visit_u64(value: u64) => Node::Whole(value.into());
        visit_f64(value: f64) => Node::Fraction(value);
        visit_borrowed_str(value: &'a str) => Node::Text(value.into());
        visit_str(value: &str) => Node::Text(value.to_owned().into());
    }

    fn visit_seq<A: de::SeqAccess<'a>>(self, mut list: A) -> Result<Node<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: de::MapAccess<'a>>(self, mut object: A) -> Result<Node<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some((key, value)) = object.next_entry_seed(self, self)? {
            items.push(key);
            items.push(value);
        }
        Ok(Node::Object(items))
    }
}

/// `None` is a null where a value belongs. Every field left to its default raises one, so it
/// costs nothing to make.
#[derive(Debug, thiserror::Error)]
#[error("unreadable JSON")]
struct Error(Option<serde_json::Error>);

impl Error {
    fn explained(self) -> serde_json::Error {
        self.0
            .unwrap_or_else(|| de::Error::custom("a value is null"))
    }
}

impl de::Error for Error {
    #[inline(never)]
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self(Some(de::Error::custom(cause)))
    }

    // Naming the value that was found would bring in the code that prints floats.
    fn invalid_type(_: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::custom(format_args!("invalid type, expected {wanted}"))
    }

    fn invalid_value(_: de::Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::custom(format_args!("invalid value, expected {wanted}"))
    }
}

type Read<T> = Result<T, Error>;

impl<'a> Node<'a> {
    fn not(&self, wanted: &str) -> Error {
        match self {
            Self::Null => Error(None),
            _ => Error::custom(format_args!("invalid type, expected {wanted}")),
        }
    }

    #[inline(never)]
    fn whole<N: TryFrom<i128>>(&self) -> Read<N> {
        match *self {
            Self::Whole(number) => number
                .try_into()
                .map_err(|_| Error::custom("number out of range")),
            _ => Err(self.not("a whole number")),
        }
    }

    #[inline(never)]
    fn text(&self) -> Read<&str> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.not("text")),
        }
    }

    /// The items of a list or, given a struct's field names, the values of an object.
    #[inline(never)]
    fn items(&'a self, fields: Option<&'static [&'static str]>) -> Read<Items<'a>> {
        match (self, fields) {
            (Self::List(nodes), _) => Ok(Items::of(nodes, None)),
            (Self::Object(nodes), Some(_)) => Ok(Items::of(nodes, fields)),
            (_, Some(_)) => Err(self.not("an object")),
            (_, None) => Err(self.not("a list")),
        }
    }

    #[inline(never)]
    fn variant(&'a self) -> Read<(&'a str, &'a Self)> {
        match self {
            Self::Text(name) => Ok((name, &Self::Null)),
            Self::Object(nodes) if nodes.len() == 2 => Ok((nodes[0].text()?, &nodes[1])),
            _ => Err(self.not("a name, or an object with one key")),
        }
    }

    fn visit_items<V: Visitor<'a>>(
        &'a self,
        fields: Option<&'static [&'static str]>,
        visitor: V,
    ) -> Read<V::Value> {
        let mut items = self.items(fields)?;
        match visitor.visit_seq(&mut items) {
            Ok(value) => items.end().map(|()| value),
            Err(error) => Err(items.missing.map_or(error, Error::missing_field)),
        }
    }
}

struct Items<'a> {
    nodes: &'a [Node<'a>],
    /// The fields still to be given, if the nodes are an object's.
    fields: Option<&'static [&'static str]>,
    /// The field last asked for, if the object lacks it.
    missing: Option<&'static str>,
}

impl<'a> Items<'a> {
    fn of(nodes: &'a [Node<'a>], fields: Option<&'static [&'static str]>) -> Self {
        Self {
            nodes,
            fields,
            missing: None,
        }
    }

    #[inline(never)]
    fn take(&mut self) -> Option<&'a Node<'a>> {
        let Some(fields) = &mut self.fields else {
            return self.nodes.split_off_first();
        };
        let name = *fields.split_off_first()?;
        let mut pairs = self.nodes.chunks_exact(2);
        let found = pairs.find(|pair| matches!(&pair[0], Node::Text(key) if key == name));
        self.missing = found.is_none().then_some(name);
        Some(found.map_or(&Node::Null, |pair| &pair[1]))
    }

    #[inline(never)]
    fn end(&self) -> Read<()> {
        match self.fields.map_or(self.nodes.len(), <[_]>::len) {
            0 => Ok(()),
            _ => Err(Error::custom("too many items")),
        }
    }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    /// A missing field is offered as null, which suits an `Option`. For any other type the struct
    /// is told that there is none, and takes its default or fails.
    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(node) = self.take() else {
            return Ok(None);
        };
        match seed.deserialize(node) {
            Ok(value) => Ok(Some(value)),
            Err(_) if self.missing.is_some() => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl<'a> de::MapAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(self.take().unwrap_or(&Node::Null))
    }
}

impl<'a> de::EnumAccess<'a> for &'a Node<'a> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Self)> {
        let (name, content) = Node::variant(self)?;
        Ok((
            seed.deserialize(BorrowedStrDeserializer::new(name))?,
            content,
        ))
    }
}

impl<'a> de::VariantAccess<'a> for &'a Node<'a> {
    type Error = Error;

    fn unit_variant(self) -> Read<()> {
        match self {
            Node::Null => Ok(()),
            _ => Err(self.not("nothing")),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.visit_items(None, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        self.visit_items(Some(fields), visitor)
    }
}

/// Each method calls only the one visit that its type can take, so that no other is compiled.
macro_rules! reads {
    ($node:ident, $visitor:ident; $($method:ident($($name:tt: $type:ty),*) => $read:expr;)+) => {$(
        fn $method<V: Visitor<'a>>(self, $($name: $type,)* $visitor: V) -> Read<V::Value> {
            let $node = self;
            $read
        }
    )+};
}

impl<'a> de::Deserializer<'a> for &'a Node<'a> {
    type Error = Error;

    reads! {
        node, visitor;
        deserialize_u8() => visitor.visit_u8(node.whole()?);
        deserialize_u16() => visitor.visit_u16(node.whole()?);
        deserialize_u32() => visitor.visit_u32(node.whole()?);
        deserialize_u64() => visitor.visit_u64(node.whole()?);
        deserialize_i32() => visitor.visit_i32(node.whole()?);
        deserialize_i64() => visitor.visit_i64(node.whole()?);
        deserialize_str() => visitor.visit_borrowed_str(node.text()?);
        deserialize_string() => visitor.visit_borrowed_str(node.text()?);
        deserialize_bool() => match *node {
            Node::Bool(value) => visitor.visit_bool(value),
            _ => Err(node.not("true or false")),
        };
        deserialize_option() => match node {
            Node::Null => visitor.visit_none(),
            _ => visitor.visit_some(node),
        };
        deserialize_newtype_struct(_: &str) => visitor.visit_newtype_struct(node);
        deserialize_seq() => node.visit_items(None, visitor);
        deserialize_tuple(_: usize) => node.visit_items(None, visitor);
        deserialize_tuple_struct(_: &str, _: usize) => node.visit_items(None, visitor);
        deserialize_struct(_: &str, fields: &'static [&'static str]) => {
            node.visit_items(Some(fields), visitor)
        };
        deserialize_enum(_: &str, _: &[&str]) => visitor.visit_enum(node);
        deserialize_any() => match node {
            Node::Null => visitor.visit_unit(),
            Node::Bool(value) => visitor.visit_bool(*value),
            Node::Whole(..0) => visitor.visit_i64(node.whole()?),
            Node::Whole(_) => visitor.visit_u64(node.whole()?),
            Node::Fraction(value) => visitor.visit_f64(*value),
            Node::Text(text) => visitor.visit_borrowed_str(text),
            Node::List(_) => node.visit_items(None, visitor),
            Node::Object(nodes) => visitor.visit_map(Items::of(nodes, None)),
        };
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 f32 f64 char bytes byte_buf unit unit_struct map identifier ignored_any
    }
}

#[cfg(test)]
mod tests;
