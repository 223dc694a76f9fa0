#pragma once

#include "format/loadedstory.h"
#include "game/stage.h"
#include "verify/hits/hitmap.h"
#include "verify/proof.h"

#include <QCache>

namespace latchkey {

/// Draws silhouettes as Stage hits things. What it has drawn holds for any story with the same files.
class StageSilhouettes final : public Silhouettes
{
public:
    explicit StageSilhouettes(std::shared_ptr<const Files> files);

    [[nodiscard]] std::optional<Size> pictureSize(const std::string &name) override;
    [[nodiscard]] Extent extent(const World &world, ThingId thing) override;
    [[nodiscard]] Silhouette silhouette(const World &world, ThingId thing, const PixelBox &clip) override;

    /// Reads further pictures from \a files, in which those that it knows must be unchanged.
    void setFiles(std::shared_ptr<const Files> files) { m_files = std::move(files); }

private:
    [[nodiscard]] const Stage &stage();
    [[nodiscard]] Silhouette draw(const std::string &name, const Stage::Figure &figure, const PixelBox &clip);

    std::shared_ptr<const Files> m_files;
    Stage m_stage;
    std::map<std::string, std::optional<Size>> m_sizes;
    QCache<QString, Silhouette> m_drawn;
};

/// The pixels of \a clip at which \a frame of \a figure is hit.
[[nodiscard]] Mask pixelsOf(const Stage::Figure &figure, const PixelBox &clip, int frame = 0);
/// The same for an outline.
[[nodiscard]] Mask pixelsOf(const QPolygonF &outline, const PixelBox &clip);
/// The whole pixels that hold \a rectangle.
[[nodiscard]] PixelBox pixelsAround(const QRectF &rectangle);

/// For \a story and its own pictures. It must outlive the map.
[[nodiscard]] HitMap hitMapOf(const LoadedStory &story);
/// Proves \a story with its own pictures.
[[nodiscard]] Proof prove(const LoadedStory &story, const ProofOptions &options = {});

} // namespace latchkey
