#pragma once

#include "media/files/result.h"
#include "verify/proof.h"

namespace latchkey {

/// The puzzles of the proof's walkthrough, each below those that it needs, in Graphviz's DOT.
[[nodiscard]] QByteArray puzzleChartAsDot(const HitMap &hits, const Proof &proof);

/// The locations and the ways between them. The node of the location at index N has the id "locationN".
[[nodiscard]] QByteArray mapAsDot(const Story &story);

/// Runs Graphviz's `dot`, and waits until it is done or \a isCancelled. Any thread may call it.
[[nodiscard]] Result<QByteArray> dotAsSvg(const QByteArray &dot,
                                          const std::function<bool()> &isCancelled = {});

} // namespace latchkey
