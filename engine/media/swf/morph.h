#pragma once

#include "media/swf/shape.h"

namespace latchkey::media::swf {

/// A shape that turns into another.
class Morph
{
public:
    static constexpr int lastRatio = 65'535;

    /// Reads DefineMorphShape or DefineMorphShape2, after the id.
    Morph(Reader &reader, int version, Library &library);

    [[nodiscard]] SharedShape at(int ratio) const;
    [[nodiscard]] qsizetype parts() const;

private:
    Outline m_start;
    Outline m_end; ///< Has as many edges and styles.
};

} // namespace latchkey::media::swf
