//! Names the shared library, so that a program finds it on its search path and not where it was built.

use std::env;

fn main() {
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libothello.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libothello.so");
    }
    println!("cargo::rustc-check-cfg=cfg(matches_only)");
    println!("cargo::rerun-if-changed=build.rs");
}
