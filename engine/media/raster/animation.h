#pragma once

#include <QImage>

#include <chrono>
#include <functional>

namespace latchkey::media {

struct Frame
{
    QImage image; ///< The whole canvas, premultiplied or opaque.
    std::chrono::milliseconds duration{};
};

/// The frames of a file, before any is decoded.
struct Animation
{
    int frameCount = 1;
    int repeats = 0;             ///< How often it plays again; negative for ever.
    std::function<Frame()> next; ///< Gives a null image where the file is damaged.
};

} // namespace latchkey::media
