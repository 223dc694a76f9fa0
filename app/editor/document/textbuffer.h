#pragma once

#include "format/tree/source.h"

namespace latchkey::editor {

/// The text of one file, with its own line ends, beside what the disk last held. Cheap to copy.
struct TextBuffer
{
    QString text;
    QString savedText;
    Encoding savedEncoding;
    /// The file's bytes are not in its encoding, so that writing the text would lose some.
    bool damaged = false;
    bool missing = false;

    [[nodiscard]] static TextBuffer of(const Source &source);

    [[nodiscard]] bool isModified() const { return text != savedText; }
    /// That of the file, unless the author has typed another into the XML declaration.
    [[nodiscard]] Encoding encoding() const;
    [[nodiscard]] Result<QByteArray> bytes() const { return encoding().encode(text); }
};

} // namespace latchkey::editor
