fn main() {
    const { echeancier::web::Module::of("world-views") }.install();
}
