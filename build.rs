//! Sets `cfg(corpus)` when `KZDEM_CORPUS` names a folder, so that without one the tests on real demos are ignored.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(corpus)");
    println!("cargo::rerun-if-env-changed=KZDEM_CORPUS");
    if std::env::var_os("KZDEM_CORPUS").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=corpus");
    }
}
