//! Structs and enums.

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Field, ItemEnum, ItemStruct, Variant, parse_quote};

use crate::typescript;

pub(crate) fn record(mut item: ItemStruct, is_options: bool, is_strict: bool) -> TokenStream {
    let fields: String = item.fields.iter().map(|field| member(field, is_options)).collect();
    let declaration = declare(&item.attrs, format!("interface {} {{\n{fields}}}", item.ident));
    for field in &mut item.fields {
        if matches!(typescript::split(&field.ty).0.as_str(), "Option" | "Vec" | "Tags") {
            field.attrs.push(parse_quote!(#[serde(default)]));
            field.attrs.push(parse_quote!(#[cfg_attr(not(target_family = "wasm"), uniffi(default))]));
        }
    }
    let serialize = (!is_options).then(|| quote!(serde::Serialize));
    let strictness = is_strict.then(|| quote!(deny_unknown_fields));
    let expecting = format!("a {}", item.ident);
    quote! {
        #[derive(serde::Deserialize, #serialize)]
        #[serde(expecting = #expecting, #strictness)]
        #[cfg_attr(target_family = "wasm", serde(rename_all = "camelCase"))]
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Record))]
        #item
        #declaration
    }
}

/// An enum without fields is a string in JavaScript. Any other is an object that its `kind` tells apart.
pub(crate) fn choice(item: ItemEnum) -> TokenStream {
    let has_fields = item.variants.iter().any(|variant| !variant.fields.is_empty());
    let case = |variant: &Variant| {
        let name = variant.ident.to_string().to_snake_case();
        let fields: String = variant.fields.iter().map(|field| member(field, false)).collect();
        let form = if has_fields { format!("{{\n    kind: {name:?};\n{fields}  }}") } else { format!("{name:?}") };
        format!("\n{}  | {form}", typescript::comment(&variant.attrs, "  "))
    };
    let cases: String = item.variants.iter().map(case).collect();
    let declaration = declare(&item.attrs, format!("type {} ={cases};", item.ident));
    let tag = has_fields.then(|| quote!(tag = "kind"));
    quote! {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case", #tag)]
        #[cfg_attr(target_family = "wasm", serde(rename_all_fields = "camelCase"))]
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Enum))]
        #item
        #declaration
    }
}

pub(crate) fn object(item: ItemStruct, has_text: bool, is_text_json: bool, is_data: bool) -> TokenStream {
    let name = &item.ident;
    let kind = if is_data { quote!(uniffi::Record) } else { quote!(uniffi::Object) };
    let kotlin_text = has_text.then(|| quote!(#[cfg_attr(not(target_family = "wasm"), uniffi::export(Display))]));
    let js_json = is_text_json.then(|| {
        quote! {
            /// The same text, for `JSON.stringify`.
            #[wasm_bindgen(js_name = toJSON)]
            pub fn js_to_json(&self) -> String {
                self.to_string()
            }
        }
    });
    let js_text = has_text.then(|| {
        quote! {
            #[cfg(target_family = "wasm")]
            #[wasm_bindgen::prelude::wasm_bindgen]
            impl #name {
                /// The text that it can be made from again.
                #[wasm_bindgen(js_name = toString)]
                pub fn js_to_string(&self) -> String {
                    self.to_string()
                }

                #js_json
            }
        }
    });
    quote! {
        #[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
        #[cfg_attr(not(target_family = "wasm"), derive(#kind))]
        #kotlin_text
        #item
        #js_text
    }
}

fn member(field: &Field, may_be_absent: bool) -> String {
    let name = typescript::name(field.ident.as_ref().expect("the fields of a value have names"));
    let comment = typescript::comment(&field.attrs, "    ");
    match typescript::inside("Option", &field.ty) {
        Some(_) if may_be_absent => format!("{comment}    {name}?: {} | undefined;\n", typescript::input(&field.ty)),
        _ => format!("{comment}    {name}: {};\n", typescript::output(&field.ty)),
    }
}

fn declare(attributes: &[Attribute], declaration: String) -> TokenStream {
    let text = format!("{}export {declaration}", typescript::comment(attributes, ""));
    quote! {
        #[cfg(target_family = "wasm")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const _: &str = #text;
    }
}
