#pragma once

#include "media/swf/tags.h"
#include "media/swf/timeline.h"

#include <QHash>

namespace latchkey::media::swf {

/// Builds a timeline from the tags that place, move and remove things.
class TimelineReader
{
public:
    explicit TimelineReader(Library &library);

    /// Ignores other tags.
    void read(Tag tag, Reader &reader);
    [[nodiscard]] Timeline finish();

private:
    void placeFirstVersion(Reader &reader);
    void place(Reader &reader, bool extended);
    void show(int depth, std::optional<int> character, const Placement &placement);
    void remove(int depth);
    [[nodiscard]] Instance *instanceAt(int depth);

    Library &m_library;
    Timeline m_timeline;
    QHash<int, size_t> m_instanceAtDepth;
    int m_frame = 0;
};

/// Reads DefineSprite, after the id.
[[nodiscard]] Timeline readSprite(Reader &reader, Library &library);

/// Reads what DefineButton or DefineButton2 shows while the pointer is elsewhere, after the id.
[[nodiscard]] Timeline readButton(Reader &reader, int version, Library &library);

} // namespace latchkey::media::swf
