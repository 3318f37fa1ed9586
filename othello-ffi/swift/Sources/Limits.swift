/// A search ends at the first of these that it meets. With none, it solves the position.
public struct Limits: Hashable, Sendable, Codable {
    private let depth: Int?, nodes: Int?, milliseconds: Int?
    private let softMilliseconds: Int?, clock: TimeControl?, winDrawLoss: Bool

    /// A limit below 1 counts as 1.
    ///
    /// - Parameters:
    ///   - depth: The most discs to look ahead.
    ///   - nodes: The most positions to visit.
    ///   - milliseconds: The most time to take.
    ///   - softMilliseconds: After this long, the search finishes the stage that it is in.
    ///   - clock: The mover's time for the rest of the game, and its increment. The engine decides what to spend.
    ///   - winDrawLoss: Stops once the winner is proven, which takes less work than the exact margin.
    public init(
        depth: Int? = nil, nodes: Int? = nil, milliseconds: Int? = nil, softMilliseconds: Int? = nil,
        clock: TimeControl? = nil, winDrawLoss: Bool = false
    ) {
        (self.depth, self.nodes, self.milliseconds) = (depth, nodes, milliseconds)
        (self.softMilliseconds, self.clock, self.winDrawLoss) = (softMilliseconds, clock, winDrawLoss)
    }

    var searchOptions: othello_search_options {
        var options = othello_search_options()
        options.size = sizeField(of: options)
        (options.depth, options.nodes, options.milliseconds) = (limit(depth), limit(nodes), limit(milliseconds))
        options.win_draw_loss = winDrawLoss ? 1 : 0
        options.has_clock = clock == nil ? 0 : 1
        options.soft_milliseconds = limit(softMilliseconds)
        options.remaining_milliseconds = limit(clock?.milliseconds)
        options.increment_milliseconds = UInt32(clamping: clock?.increment ?? 0)
        return options
    }

    /// In C, 0 is no limit.
    private func limit<T: FixedWidthInteger>(_ value: Int?) -> T { T(clamping: value.map { max($0, 1) } ?? 0) }
}
