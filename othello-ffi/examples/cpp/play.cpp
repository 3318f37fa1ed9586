// Play Black against a tier: `play [TIER]`. Type a square, `undo`, or nothing to take a hint.

#include <chrono>
#include <iostream>
#include <othello.hpp>
#include <string>

using namespace std::chrono_literals;

static void draw(const othello::Position &position) {
    std::cout << "\n  a b c d e f g h";
    const std::string squares = position.to_string();
    for (int square = 0; square < 64; square++) {
        if (square % 8 == 0) std::cout << '\n' << square / 8 + 1;
        std::cout << ' ' << squares[square];
    }
    std::cout << '\n';
}

static void persons_turn(othello::Match &match) {
    draw(match.position());
    std::cout << "Your move: " << std::flush;
    std::string line;
    std::getline(std::cin, line);
    try {
        if (line == "undo") return match.take_back();
        match.play(line.empty() ? match.hint() : othello::parse_move(line));
    } catch (const othello::Error &refusal) {
        std::cout << "Refused: " << refusal.what() << ".\n";
    }
}

// The tier thinks on its own thread, so this one stays free to draw.
static void computers_turn(othello::Match &match, const othello::Request &request) {
    othello::Thinking thinking(request);
    while (!thinking.wait_for(500ms)) std::cout << "Thinking...\n";
    const othello::Move move = thinking.wait();
    match.accept(request, move);
    std::cout << "White plays " << othello::move_name(move) << ".\n";
}

int main(int argc, char **argv) try {
    auto match = othello::Match::against(othello::parse_tier(argc > 1 ? argv[1] : "club"), othello::Color::black);
    while (!match.position().is_game_over()) {
        if (const auto request = match.request()) {
            computers_turn(match, *request);
        } else {
            persons_turn(match);
        }
    }
    draw(match.position());
    const auto state = match.state();
    std::cout << "Game over: " << state.discs[OTHELLO_BLACK] << '-' << state.discs[OTHELLO_WHITE] << '\n';
} catch (const othello::Error &error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
}
