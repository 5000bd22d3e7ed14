fn main() {
    const { echeancier::web::Module::of("period") }.install();
}
