//! Functions and methods.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, FnArg, Ident, ImplItem, ItemFn, ItemImpl, Pat, ReturnType, Signature, Type, parse_quote};

use crate::typescript::{self, inside};

pub(crate) fn function(item: ItemFn) -> TokenStream {
    let (defaults, wrapper) = (kotlin_defaults(&item.sig), js_wrapper(&item.attrs, &item.sig, quote!()));
    quote! {
        #[cfg_attr(not(target_family = "wasm"), uniffi::export(#defaults))]
        #item
        #[cfg(target_family = "wasm")]
        #wrapper
    }
}

pub(crate) fn methods(item: ItemImpl) -> TokenStream {
    let (mut for_kotlin, mut wrappers, owner) = (item.clone(), Vec::new(), &item.self_ty);
    for method in &mut for_kotlin.items {
        let ImplItem::Fn(method) = method else { continue };
        wrappers.push(js_wrapper(&method.attrs, &method.sig, quote!(#owner::)));
        let kind = if method.sig.receiver().is_some() { quote!(method) } else { quote!(constructor) };
        let defaults = kotlin_defaults(&method.sig);
        method.attrs.push(parse_quote!(#[uniffi::#kind(#defaults)]));
    }
    quote! {
        #[cfg(not(target_family = "wasm"))]
        #[uniffi::export]
        #for_kotlin

        #[cfg(target_family = "wasm")]
        #item

        #[cfg(target_family = "wasm")]
        const _: () = {
            use wasm_bindgen::prelude::wasm_bindgen;

            #[wasm_bindgen]
            impl #owner {
                #(#wrappers)*
            }
        };
    }
}

fn parameters(signature: &Signature) -> impl Iterator<Item = (&Ident, &Type)> {
    signature.inputs.iter().filter_map(|input| {
        let FnArg::Typed(typed) = input else { return None };
        let Pat::Ident(pattern) = &*typed.pat else { panic!("an exported parameter needs a plain name") };
        Some((&pattern.ident, &*typed.ty))
    })
}

fn kotlin_defaults(signature: &Signature) -> TokenStream {
    let optional: Vec<_> = parameters(signature).filter_map(|(name, of)| inside("Option", of).map(|_| name)).collect();
    if optional.is_empty() { quote!() } else { quote!(default(#(#optional = None),*)) }
}

/// Arguments arrive unchecked and are read here, because an exception out of wasm-bindgen's own conversions would
/// skip Rust's destructors.
fn js_wrapper(attributes: &[Attribute], signature: &Signature, path: TokenStream) -> TokenStream {
    let (rust_name, js_name) = (&signature.ident, typescript::name(&signature.ident));
    let (declared, passed): (Vec<_>, Vec<_>) = parameters(signature).map(js_parameter).unzip();
    let (receiver, this) = signature.receiver().map(|_| (quote!(&self,), quote!(self,))).unzip();
    let returned = match &signature.output {
        ReturnType::Type(_, returned) => (**returned).clone(),
        ReturnType::Default => parse_quote!(()),
    };
    let question = inside("Result", &returned).map(|_| quote!(?));
    let call = quote!(#path #rust_name(#this #(#passed),*) #question);
    let (settings, result, body) = match typescript::output(&returned).as_str() {
        "Self" if rust_name == "new" => (quote!(constructor), quote!(Self), quote!(Ok(#call))),
        "Self" => (quote!(js_name = #js_name), quote!(Self), quote!(Ok(#call))),
        "void" => (quote!(js_name = #js_name), quote!(()), quote!(#call; Ok(()))),
        written => (
            quote!(js_name = #js_name, unchecked_return_type = #written),
            quote!(wasm_bindgen::JsValue),
            quote!(Ok(crate::js::write(&#call))),
        ),
    };
    let attribute = if path.is_empty() { quote!(wasm_bindgen::prelude::wasm_bindgen) } else { quote!(wasm_bindgen) };
    let (wrapper, declared) = (format_ident!("js_{rust_name}"), declared.into_iter().flatten());
    quote! {
        #(#attributes)*
        #[#attribute(#settings)]
        pub fn #wrapper(#receiver #(#declared),*) -> ::core::result::Result<#result, wasm_bindgen::JsValue> {
            #body
        }
    }
}

/// How the wrapper declares a parameter, if JavaScript sees it, and how it passes it on.
fn js_parameter((name, of): (&Ident, &Type)) -> (Option<TokenStream>, TokenStream) {
    let (js_name, written, optional) = (typescript::name(name), typescript::input(of), inside("Option", of));
    let kind = if optional.is_some() { quote!(unchecked_optional_param_type) } else { quote!(unchecked_param_type) };
    match optional.and_then(|inner| inside("Arc", inner)) {
        Some(_) => (None, quote!(crate::js::Supplied::supply())),
        None if typescript::is_bytes(of) => (Some(quote!(#name: #of)), quote!(#name)),
        None => (
            Some(quote!(#[wasm_bindgen(js_name = #js_name, #kind = #written)] #name: wasm_bindgen::JsValue)),
            quote!(crate::js::read(#js_name, &#name)?),
        ),
    }
}
