//! Writes the book's pages. Trunk runs it after each build.

fn main() -> std::io::Result<()> {
    #[cfg(not(target_arch = "wasm32"))]
    {
        let folder =
            std::env::var_os("TRUNK_STAGING_DIR").ok_or_else(|| std::io::Error::other("run this through Trunk"))?;
        echeancier::site::write(folder.as_ref())?;
    }
    Ok(())
}
