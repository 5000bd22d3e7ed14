fn main() {
    const { echeancier::web::Module::of("warm-up") }.install();
}
