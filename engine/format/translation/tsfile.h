#pragma once

#include "format/tree/diagnostic.h"

namespace latchkey {

/// The parts of a Qt Linguist file that a story's translation uses.
struct TsFile
{
    struct Location
    {
        QString file;
        int line = 0;
    };

    struct Message
    {
        QString source;
        QString translation;
        QString type; ///< Empty if finished; else "unfinished" or "vanished".
        QString translatorComment;
        std::vector<Location> locations;
        int line = 0; ///< Of the translation, in the file that was read.
    };

    QString language;
    QString sourceLanguage;
    std::vector<Message> messages;

    [[nodiscard]] static tl::expected<TsFile, Diagnostic> read(const Source &source);
    [[nodiscard]] QByteArray toXml() const;
};

} // namespace latchkey
