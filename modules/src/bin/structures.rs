fn main() {
    const { echeancier::web::Module::of("structures") }.install();
}
