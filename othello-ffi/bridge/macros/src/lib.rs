//! Three attributes that hand an item of the bridge to wasm-bindgen in a WebAssembly build, and to UniFFI in any other.
//!
//! They hold the conventions, so that the bridge is plain Rust: names are camelCase, a trailing `Option` may be left
//! out, and a function named `new` is the constructor.

mod functions;
mod typescript;
mod values;

use proc_macro::TokenStream;
use quote::quote;
use syn::{Ident, Item, ItemStruct, Token, parse_macro_input, punctuated::Punctuated};

/// A struct or enum that is copied across: a plain object or string in JavaScript, and a data class or enum in Kotlin.
/// With `options`, a struct is only taken in, and TypeScript lets its `Option`s be left out. With that or `strict`, an
/// unknown key is refused.
#[proc_macro_attribute]
pub fn value(flags: TokenStream, item: TokenStream) -> TokenStream {
    let flags = parse_macro_input!(flags with Punctuated::<Ident, Token![,]>::parse_terminated);
    let has = |name: &str| flags.iter().any(|flag| flag == name);
    match parse_macro_input!(item) {
        Item::Struct(item) => values::record(item, has("options"), has("options") || has("strict")),
        Item::Enum(item) => values::choice(item),
        _ => quote!(compile_error!("a value is a struct or an enum");),
    }
    .into()
}

/// A struct that stays in Rust, behind a class. With `text`, its `Display` is the class's `toString`, and with
/// `json` its JSON too. With `data`, Kotlin gets a data class, which has nothing to close.
#[proc_macro_attribute]
pub fn object(flags: TokenStream, item: TokenStream) -> TokenStream {
    let flags = parse_macro_input!(flags with Punctuated::<Ident, Token![,]>::parse_terminated);
    let has = |name: &str| flags.iter().any(|flag| flag == name);
    values::object(parse_macro_input!(item as ItemStruct), has("text"), has("json"), has("data")).into()
}

/// A function, or all those of an `impl` block. One that returns `Self` gives JavaScript an instance of the class,
/// and any other a plain value.
#[proc_macro_attribute]
pub fn export(_: TokenStream, item: TokenStream) -> TokenStream {
    match parse_macro_input!(item) {
        Item::Fn(item) => functions::function(item),
        Item::Impl(item) => functions::methods(item),
        _ => quote!(compile_error!("only functions and impl blocks are exported");),
    }
    .into()
}
