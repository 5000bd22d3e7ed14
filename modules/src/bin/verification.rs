fn main() {
    const { echeancier::web::Module::of("verification") }.install();
}
