fn main() {
    const { echeancier::web::Module::of("randomness") }.install();
}
