#include "editor/document/textbuffer.h"

namespace latchkey::editor {

TextBuffer TextBuffer::of(const Source &source)
{
    return {source.text(), source.text(), source.encoding(), source.fault() || source.misdeclaration()};
}

Encoding TextBuffer::encoding() const
{
    constexpr qsizetype declarationLength = 4096;
    const bool toldByTheBytes = savedEncoding.byteOrderMark || savedEncoding.name.startsWith("UTF-16")
                                || savedEncoding.name.startsWith("UTF-32");
    return toldByTheBytes ? savedEncoding : Encoding::of(text.left(declarationLength).toLatin1());
}

} // namespace latchkey::editor
