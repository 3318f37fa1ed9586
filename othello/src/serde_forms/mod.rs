//! The forms that serde gives the crate's values. They are the JSON that every language reads and writes.
//!
//! What a caller sends, such as a request, may have no unknown key. What the engine reports may gain keys, so a
//! reader passes over those, and over keys that follow from the others.

/// Writes `$value` as the `$form` that it makes, and reads it back through a check.
macro_rules! serde_as {
    ($value:ty: $form:ty, |$this:ident| $write:expr, |$read:pat_param| $check:expr) => {
        serde_as!($value, |$this| $write);
        serde_as!($value: $form, |$read| $check);
    };
    ($value:ty, |$this:ident| $write:expr) => {
        impl serde::Serialize for $value {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                serde::Serialize::serialize(&$write, serializer)
            }
        }
    };
    ($value:ty: $form:ty, |$read:pat_param| $check:expr) => {
        impl<'de> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<$value, D::Error> {
                let $read = <$form as serde::Deserialize>::deserialize(deserializer)?;
                let checked: Result<$value, _> = $check;
                checked.map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Gives an enum without data the names of its variants in snake case.
macro_rules! serde_as_name {
    ($value:ident: $($variant:ident),+) => {
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename_all = "snake_case")]
            enum Name {
                $($variant,)+
            }

            serde_as!(
                $value: Name,
                |value| match value { $($value::$variant => Name::$variant,)+ },
                |name| Ok::<_, &str>(match name { $(Name::$variant => $value::$variant,)+ })
            );
        };
    };
}

#[cfg(feature = "alloc")]
mod errors;
mod events;
mod requests;
#[cfg(feature = "alloc")]
mod reviews;
#[cfg(feature = "alloc")]
mod searches;
mod state;
mod text;
