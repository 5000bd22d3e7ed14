fn main() {
    const { echeancier::web::Module::of("worksheets") }.install();
}
