fn main() {
    const { echeancier::web::Module::of("intervals") }.install();
}
