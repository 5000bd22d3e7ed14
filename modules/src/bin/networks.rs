fn main() {
    const { echeancier::web::Module::of("networks") }.install();
}
