fn main() {
    const { echeancier::web::Module::of("event-list") }.install();
}
