#pragma once

#include "media/files/files.h"
#include "media/painting/sharedcache.h"
#include "media/picture.h"
#include "scene/pictures.h"

#include <QFont>

namespace latchkey {

/// A story's pictures, each loaded from its files when it is first needed. Any number of threads may use it.
/// It needs a QGuiApplication.
class StoryPictures final : public Pictures
{
public:
    /// trim() forgets all pictures if their area is more than \a keptPixels.
    explicit StoryPictures(std::shared_ptr<const Files> files, qsizetype keptPixels = 32'000'000);

    /// Reads further pictures from \a files, in which those that it knows must be unchanged. No other thread
    /// may be using it.
    void setFiles(std::shared_ptr<const Files> files) { m_files = std::move(files); }

    /// Null if \a name is empty or cannot be loaded.
    [[nodiscard]] std::shared_ptr<const Picture> picture(const std::string &name) const;
    /// The font file of the story, or else the system's family, that \a name names.
    [[nodiscard]] QFont font(const std::string &name) const;
    /// Why pictures could not be loaded, in the order of their names.
    [[nodiscard]] QStringList failures() const;

    [[nodiscard]] std::optional<Shape> shape(const std::string &name) const override;
    [[nodiscard]] std::optional<Size> size(const std::string &name) const override;
    [[nodiscard]] double frameSeconds(const std::string &name, int frame) const override;
    [[nodiscard]] Mask ink(const Sprite &sprite, const PixelBox &clip) const override;
    void trim() const override;

private:
    using Loaded = Result<std::shared_ptr<const Picture>>;

    [[nodiscard]] Loaded load(const QString &name) const;

    std::shared_ptr<const Files> m_files;
    qsizetype m_keptPixels;
    SharedCache<Loaded> m_pictures;
    SharedCache<std::optional<Size>> m_sizes;
    SharedCache<QFont> m_fonts;
};

using StoryPicturesPtr = std::shared_ptr<const StoryPictures>;

} // namespace latchkey
