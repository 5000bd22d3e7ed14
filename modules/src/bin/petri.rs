fn main() {
    const { echeancier::web::Module::of("petri") }.install();
}
