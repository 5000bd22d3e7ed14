fn main() {
    const { echeancier::web::Module::of("introduction") }.install();
}
