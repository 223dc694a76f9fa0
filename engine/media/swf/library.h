#pragma once

#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/swf/font.h"
#include "media/swf/tags.h"

#include <set>
#include <unordered_map>

namespace latchkey::media::swf {

/// What a file can hold that is not drawn.
enum class Omission {
    Damage,
    Video,
    Imports,
    ScalingGrid,
    BevelFilter,
    GradientGlowFilter,
    ConvolutionFilter
};

/// What the readers of one file's tags share.
struct Library
{
    int version = 0;
    Reading reading = Reading::Whole;
    TagWalker walker;
    PixelBudget pixels;
    QByteArray jpegTables;
    QHash<int, QImage> bitmaps;
    std::unordered_map<int, Font> fonts;
    std::set<Omission> omissions;

    [[nodiscard]] const Font *font(int id) const
    {
        const auto found = fonts.find(id);
        return found == fonts.end() ? nullptr : &found->second;
    }

    [[nodiscard]] QString decoded(QByteArrayView text) const
    {
        return version >= 6 ? QString::fromUtf8(text) : QString::fromLatin1(text);
    }
};

} // namespace latchkey::media::swf
