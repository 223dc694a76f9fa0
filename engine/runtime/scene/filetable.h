#pragma once

#include "scene/pictures.h"

#include <map>
#include <string_view>

namespace latchkey {

/// What an export has worked out about a story's pictures and sounds. With it, a front end can hit test and
/// search for hints before it has any of the files.
struct FileTable
{
    struct Picture
    {
        Pictures::Shape shape;
        std::vector<double> seconds;      ///< For each frame, up to where they end or repeat.
        std::vector<std::uint32_t> cells; ///< Likewise. Frames that look alike share a cell.
        std::uint32_t loopStart = 0;      ///< The frame that follows the last one.
        std::vector<Mask> masks;          ///< For each cell.
        double maskScale = 1; ///< Their pixels for each of the picture's. It is less than 1 for a huge page.

        LATCHKEY_FIELDS(shape, seconds, cells, loopStart, masks, maskScale)
    };

    struct File
    {
        std::string path;
        std::optional<Picture> picture;

        LATCHKEY_FIELDS(path, picture)
    };

    std::vector<File> files;
    std::map<std::string, std::uint32_t> names; ///< Positions in `files`, by the keyOf() of each name.

    LATCHKEY_FIELDS(files, names)

    /// The same for all spellings of a name, in any letter case and with either kind of slash.
    [[nodiscard]] static std::string keyOf(std::string_view name);
    /// The position in `files`, if there is such a file.
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;
};

/// Answers from a FileTable alone.
class TabledPictures final : public Pictures
{
public:
    explicit TabledPictures(FileTable table)
        : m_table(std::move(table))
    {}

    [[nodiscard]] const FileTable &table() const { return m_table; }

    [[nodiscard]] std::optional<Shape> shape(const std::string &name) const override;
    [[nodiscard]] std::optional<Size> size(const std::string &name) const override;
    [[nodiscard]] double frameSeconds(const std::string &name, int frame) const override;
    [[nodiscard]] Mask ink(const Sprite &sprite, const PixelBox &clip) const override;

private:
    [[nodiscard]] const FileTable::Picture *find(const std::string &name) const;

    FileTable m_table;
};

} // namespace latchkey
