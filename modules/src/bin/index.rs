fn main() {
    const { echeancier::web::Module::of("index") }.install();
}
