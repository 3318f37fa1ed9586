//! Rust's types and comments as TypeScript writes them.

use heck::ToLowerCamelCase;
use syn::{Attribute, Expr, ExprLit, GenericArgument, Ident, Lit, PathArguments, Type, ext::IdentExt};

/// A type's name and its argument, as `Vec` and `Move` of `Vec<Move>`.
pub(crate) fn split(of: &Type) -> (String, Option<&Type>) {
    let Type::Path(path) = of else { return ("void".into(), None) };
    let last = path.path.segments.last().expect("a path has a segment");
    let PathArguments::AngleBracketed(brackets) = &last.arguments else { return (last.ident.to_string(), None) };
    let argument = brackets.args.iter().find_map(|argument| match argument {
        GenericArgument::Type(inner) => Some(inner),
        _ => None,
    });
    (last.ident.to_string(), argument)
}

/// The `T` of `wrapper<T>`.
pub(crate) fn inside<'a>(wrapper: &str, of: &'a Type) -> Option<&'a Type> {
    let (name, argument) = split(of);
    argument.filter(|_| name == wrapper)
}

pub(crate) fn is_bytes(of: &Type) -> bool {
    inside("Vec", of).is_some_and(|item| split(item).0 == "u8")
}

/// The type of a result or a field.
pub(crate) fn output(of: &Type) -> String {
    written(of, false)
}

/// The type of an argument, which may take more forms.
pub(crate) fn input(of: &Type) -> String {
    written(of, true)
}

fn written(of: &Type, is_input: bool) -> String {
    let (name, argument) = split(of);
    match (name.as_str(), argument.map(|argument| written(argument, is_input))) {
        _ if is_bytes(of) => "Uint8Array".into(),
        ("Option", Some(inner)) => format!("{inner} | null"),
        ("Vec", Some(item)) if item.contains('|') => format!("({item})[]"),
        ("Vec", Some(item)) => format!("{item}[]"),
        ("Result", Some(inner)) => inner,
        ("i32" | "i64" | "f64", _) => "number".into(),
        ("bool", _) => "boolean".into(),
        ("Position", _) if is_input => "PositionLike".into(),
        ("GameRecord", _) if is_input => "Partial<GameRecord>".into(),
        ("GameLike", _) => "string | Partial<GameRecord>".into(),
        ("Deal", _) => "Seed | boolean".into(),
        ("String" | "Position", _) => "string".into(),
        _ => name,
    }
}

pub(crate) fn name(rust: &Ident) -> String {
    rust.unraw().to_string().to_lower_camel_case()
}

/// A doc comment with its line break, or nothing.
pub(crate) fn comment(attributes: &[Attribute], indent: &str) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) if attribute.path().is_ident("doc") => Some(text.value()),
        _ => None,
    };
    let text: String = attributes.iter().filter_map(line).collect();
    if text.is_empty() { text } else { format!("{indent}/**{text} */\n") }
}
