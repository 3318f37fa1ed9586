// swift-tools-version:5.9
// The package wraps libothello, which the app links: see docs/embedding.md.

import PackageDescription

let package = Package(
    name: "Othello",
    platforms: [.iOS(.v13), .macOS(.v10_15)],
    products: [.library(name: "Othello", targets: ["Othello"])],
    targets: [
        .systemLibrary(name: "COthello", path: "include", pkgConfig: "othello"),
        .target(name: "Othello", dependencies: ["COthello"], path: "othello-ffi/swift/Sources"),
        .executableTarget(name: "play", dependencies: ["Othello"], path: "othello-ffi/examples/swift"),
        .testTarget(name: "OthelloTests", dependencies: ["Othello"], path: "othello-ffi/swift/Tests"),
    ]
)
