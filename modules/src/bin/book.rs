fn main() {
    echeancier::web::Module::BOOK.install();
}
