fn main() {
    const { echeancier::web::Module::BOOK }.install();
}
