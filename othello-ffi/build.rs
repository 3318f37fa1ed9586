//! Names the shared library, so that a program finds it on its search path and not where it was built.
//!
//! The 1 in the name is the version of the ABI. It rises only when a built program would have to be built again.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libothello.1.dylib");
        // install.sh puts a longer name in its place.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-headerpad_max_install_names");
        link_beside("libothello.dylib", "libothello.1.dylib")?;
    } else if target("OS") == "android" {
        // An app's package holds only libraries whose names end in `.so`.
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libothello.so");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libothello.so.1");
        link_beside("libothello.so", "libothello.so.1")?;
    }
    Ok(())
}

/// Cargo writes the library under its plain name alone, so a program could link in target/ but not run there.
#[cfg(unix)]
fn link_beside(library: &str, link: &str) -> io::Result<()> {
    let out = std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let Some(build) = out.ancestors().find(|folder| folder.ends_with("build")) else { return Ok(()) };
    match std::os::unix::fs::symlink(library, build.with_file_name(link)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        result => result,
    }
}

#[cfg(not(unix))]
fn link_beside(_library: &str, _link: &str) -> io::Result<()> {
    Ok(())
}
