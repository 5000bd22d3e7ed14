fn main() {
    const { echeancier::web::Module::of("variates") }.install();
}
