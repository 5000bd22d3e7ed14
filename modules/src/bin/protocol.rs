fn main() {
    const { echeancier::web::Module::of("protocol") }.install();
}
