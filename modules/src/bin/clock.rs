fn main() {
    const { echeancier::web::Module::of("clock") }.install();
}
