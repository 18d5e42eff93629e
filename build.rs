//! The texts are compiled in by a macro that does not tell Cargo about its files.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
