fn main() {
    const { echeancier::web::Module::of("lattice") }.install();
}
