fn main() {
    const { echeancier::web::Module::of("activity-cycles") }.install();
}
