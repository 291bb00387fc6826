//! The bundled stories are compiled in, so a change to one must rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=stories");
    println!("cargo::rerun-if-changed=src/author/starter");
}
