//! Finds what a sample leaves out. Serde's derives tell a deserializer every variant and field
//! that they know, so one that takes notes needs no list of types.

use std::any::type_name;
use std::cell::RefCell;
use std::collections::BTreeSet;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, EnumAccess, Error as _, IntoDeserializer, VariantAccess,
    Visitor,
};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::{Error, Value};

/// The shapes that `T` and all that it holds can take, and that none of the samples has: a
/// variant, a field filled in, or a list, text, flag or option left blank.
pub fn shapes_left_out<T: DeserializeOwned>(samples: &[Value]) -> Vec<String> {
    let notes = Notes::default();
    for value in samples {
        T::deserialize(notes.reader(value, None)).unwrap();
    }
    let (possible, seen) = (notes.possible.take(), notes.seen.take());
    possible.difference(&seen).cloned().collect()
}

#[derive(Default)]
struct Notes {
    possible: RefCell<BTreeSet<String>>,
    seen: RefCell<BTreeSet<String>>,
}

impl Notes {
    fn note(&self, shape: String, is_seen: bool) {
        if is_seen {
            self.seen.borrow_mut().insert(shape.clone());
        }
        self.possible.borrow_mut().insert(shape);
    }

    fn reader<'a>(&'a self, value: &'a Value, place: Option<String>) -> Reader<'a> {
        Reader {
            value,
            place,
            notes: self,
        }
    }
}

struct Reader<'a> {
    value: &'a Value,
    /// The field that holds the value.
    place: Option<String>,
    notes: &'a Notes,
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Array(all) => all.is_empty(),
        Value::String(text) => text.is_empty(),
        Value::Bool(true) | Value::Number(_) | Value::Object(_) => false,
    }
}

impl<'a> Reader<'a> {
    fn could_be_blank(&self) {
        if let Some(field) = &self.place {
            self.notes
                .note(format!("{field} blank"), is_blank(self.value));
        }
    }

    fn fields<V: Visitor<'a>>(
        &self,
        owner: &str,
        known: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        for field in known {
            let is_filled = !is_blank(&self.value[field]);
            self.notes
                .note(format!("{owner}.{field} filled"), is_filled);
            if !is_filled {
                self.notes.note(format!("{owner}.{field} blank"), true);
            }
        }
        let given = self.value.as_object().into_iter().flatten();
        visitor.visit_map(MapDeserializer::new(given.map(|(field, value)| {
            let place = format!("{owner}.{field}");
            (field.as_str(), self.notes.reader(value, Some(place)))
        })))
    }
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Array(all) => {
                let readers = all.iter().map(|value| self.notes.reader(value, None));
                visitor.visit_seq(SeqDeserializer::new(readers))
            }
            Value::Object(_) => Err(Error::custom("a map would hide its shapes")),
            plain => plain.deserialize_any(visitor),
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(type_name::<V::Value>(), fields, visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (name, value) = match self.value.as_object().and_then(|it| it.iter().next()) {
            Some((name, value)) => (name.as_str(), value),
            None => (self.value.as_str().unwrap_or_default(), &Value::Null),
        };
        let place = |variant| format!("{}::{variant}", type_name::<V::Value>());
        for &variant in variants {
            self.notes.note(place(variant), variant == name);
        }
        visitor.visit_enum(Variant {
            name,
            place: place(name),
            content: self.notes.reader(value, None),
        })
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.could_be_blank();
        match self.value {
            Value::Null => visitor.visit_none(),
            some => visitor.visit_some(self.notes.reader(some, None)),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.could_be_blank();
        self.deserialize_any(visitor)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Error> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Variant<'a> {
    name: &'a str,
    place: String,
    content: Reader<'a>,
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        let name = IntoDeserializer::<Error>::into_deserializer(self.name);
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'a> VariantAccess<'a> for Variant<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.content)
    }

    fn tuple_variant<V: Visitor<'a>>(self, parts: usize, visitor: V) -> Result<V::Value, Error> {
        let is_whole = self.content.value.as_array().map(Vec::len) == Some(parts);
        let shape = format!("{} with {parts} parts", self.place);
        self.content.notes.note(shape, is_whole);
        self.content.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.content.fields(&self.place, fields, visitor)
    }
}
