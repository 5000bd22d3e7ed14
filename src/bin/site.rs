//! Writes the book's pages. Trunk runs it after each build.

fn main() -> std::io::Result<()> {
    #[cfg(not(target_arch = "wasm32"))]
    {
        let folder = |variable| std::env::var_os(variable).map(std::path::PathBuf::from);
        let site = folder("TRUNK_STAGING_DIR").ok_or_else(|| std::io::Error::other("run this through Trunk"))?;
        echeancier::site::write(&site, folder("PAGE_MODULES").as_deref())?;
    }
    Ok(())
}
